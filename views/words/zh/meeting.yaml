Meeting: 赛事
Overview: 概览
Timetable: 赛程
Entry list: 参赛名单
Notice board: 公告栏
Poster: 海报
On now: 正在进行
Up next: 接下来
"{n} min": "{n}分钟"
Add to your calendar: 添加到日历
Times are those at the track ({zone}).: 时间为赛场当地时间（{zone}）。
Bulletin {number}: 第{number}号公告
Decision {number}: 第{number}号决定
"Withdrawn: {time}": 已撤回：{time}
No driver was found.: 未找到车手。
There are more. Search to find them.: 还有更多，请搜索查找。
Supported by: 赞助商
Scan for times, results and notices.: 扫码查看计时、成绩和公告。
Meetings: 赛事日历
Coming: 即将举行
There is no such meeting.: 没有这场赛事。
No longer valid: 已失效
