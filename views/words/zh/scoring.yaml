Cars: 赛车
cancelled round: 取消的分站
other points: 其他积分
deduction: 扣分
rivals beaten: 击败的对手
pole: 杆位
fastest lap: 最快圈
most laps led: 领跑圈数最多
class record: 组别纪录
starting: 发车
finishing: 完赛
not finishing: 退赛
each rival beaten: 每击败一名对手
"{place} of {n} starter|{place} of {n} starters": "{n}辆发车中第{place}名"
disqualified: 取消资格
not classified: 无名次
dropped: 不计入
With {n} or more starters, places pay {scale}.: 发车不少于{n}辆时，名次积分为 {scale}。
Places pay {scale}.: 名次积分为 {scale}。
"Bonus for {feat}: {points}.": 奖励分（{feat}）：{points}。
At most {points}.: 最多{points}。
The time to beat is {time}.: 须快于 {time}。
Only down to place {place}.: 仅限前{place}名。
If it is equalled, the better placed takes it.: 成绩相同时归名次较高者。
Points are multiplied by {times}.: 积分乘以{times}。
Cancelled.: 已取消。
All who entered score {points}.: 所有报名者得{points}分。
"Best races that count: {n}.": 计入最好的比赛场数：{n}。
"Best rounds that count: {n}.": 计入最好的分站数：{n}。
"Worst races that are dropped: {n}.": 去除最差的比赛场数：{n}。
"Worst rounds that are dropped: {n}.": 去除最差的分站数：{n}。
This holds where {n} or more are run.: 举行不少于{n}场时适用。
A disqualification cannot be dropped.: 取消资格的成绩不可去除。
The last round cannot be dropped.: 最后一站不可去除。
A tie goes to more wins, then more second places, and so on.: 同分时依次比较冠军次数、亚军次数，依此类推。
A tie goes to more wins, then more second places, and so on, among the results that count.: 同分时在计入的成绩中依次比较冠军次数、亚军次数，依此类推。
A tie goes to the better place in the last race.: 同分时以最后一场比赛的名次为准。
A tie goes to whoever had the points first.: 同分时先达到该积分者在前。
Those who are level on points share the position.: 同分者名次并列。
"Guests, who do not score: {names}.": 不计分的客串车手：{names}。
The others move up, for bonuses too.: 其他车手名次递补，奖励分亦然。
The others move up.: 其他车手名次递补。
The others do not move up.: 其他车手名次不递补。
"Excluded from the standings: {names}.": 从积分榜除名：{names}。
"Cars that score for a team or make in each race: {n}.": 每场为车队或厂商得分的赛车数：{n}。
A car that stopped keeps its place.: 中途停车的赛车保留名次。
A car needs {percent}% of the overall winner's laps.: 赛车须完成全场冠军圈数的{percent}%。
A car needs {percent}% of the winner's laps.: 赛车须完成冠军圈数的{percent}%。
Points are scored within each class.: 各组别分别计分。
"Standings: {names}.": 积分榜：{names}。
Sprint: 冲刺赛
The season so far: 赛季走势
How points are scored: 计分方法
