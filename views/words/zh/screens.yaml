Ahead: 前车
Behind: 后车
closing {s} s a lap: 每圈缩小{s}秒
opening {s} s a lap: 每圈拉大{s}秒
steady: 持平
The cost of a stop is not known yet.: 进站损失时间尚不明确。
"A stop now ({s} s): P{position}": 此刻进站（{s}秒）：P{position}
overall: 全场
in {class}: "{class}组"
Set up a scoreboard: 设置成绩屏
Bibs to keep in view: 始终显示的号码
Their places and neighbours: 其名次及前后对手
In their class: 本组别内
Among all: 全场
Final lap|{n} laps to go: 剩余{n}圈
This session has not begun. The timing will appear here when it does.: 本环节尚未开始。开始后将在此显示计时。
Leader: 领先
Winner: 冠军
Timing tower: 排名条
Full timing: 完整计时
Set up a pit-wall screen: 设置指挥台屏幕
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: 所有设置都包含在屏幕的网址中。可将其加入书签或设为浏览器主页。
Your cars, by number: 本队车号
Leaders always shown: 始终显示前几名
Rows a page: 每页行数
as fit: 自动
Seconds a page: 每页秒数
Theme: 主题
Columns (with none ticked, those that suit the session): 显示列（不勾选则按环节自动选择）
Open the screen: 打开屏幕
position: 名次
number: 号码
name: 姓名
short name: 简称
state: 状态
remark: 备注
drivers: 车手
team: 车队
make: 车型
class: 组别
class position: 组内名次
class gap: 组内差距
gained: 名次升降
grid: 发车位
laps: 圈数
total time: 总时间
gap: 差距
interval: 间隔
sectors: 计时段
last lap: 上一圈
best lap: 最快圈
ideal lap: 理想圈
parts: 排位赛阶段
speeds: 速度
tyre: 轮胎
stops: 进站次数
stint: 赛段
run time: 滑行时间
penalty: 罚时
splits: 分段成绩
Channels: 频道
Main: 主频道
