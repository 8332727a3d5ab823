Track map: 赛道图
Within a second: 一秒以内
About to be lapped: 即将被套圈
Stopped: 已停车
Where it would rejoin: 预计出站位置
"Cars on the track: {n}": 赛道上的赛车：{n}辆
Battles: 争夺
None: 无
by: 后方是
In the pits: 在维修区
The field: 全部赛车
If it stopped now: 若此刻进站
A stop costs {seconds} s.: 进站一次损失{seconds}秒。
A stop costs {seconds} s, going by the stops so far.: 按此前的进站计算，进站一次损失{seconds}秒。
"{seconds} s behind {number}": 落后{number}号车{seconds}秒
"{seconds} s ahead of {number}": 领先{number}号车{seconds}秒
There is no map for this sport.: 该项目没有赛道图。
No car is known to be on the track.: 未发现赛道上有赛车。
Places are estimated from the timing loops.: 位置根据计时线圈估算。
Places are from GPS; those with a dashed rim are estimated.: 位置来自GPS；虚线边框的为估算位置。
Places are from GPS.: 位置来自GPS。
The outline was learnt from a lap of GPS.: 赛道轮廓由一圈GPS数据生成。
The ring stands for one lap.: 圆环代表一圈。
