Circuits: 赛道
Circuit: 赛道
All results: 全部成绩
Lap records: 单圈纪录
Earlier records: 历史纪录
Earlier results: 更早的成绩
Starts: 出赛
Podiums: 领奖台
Poles: 杆位
Pole: 杆位
Fastest laps: 最快圈
Consistency: 稳定性
Counted in class, over races.: 按组别统计，仅计正赛。
Consistency is how far a clean lap usually lies from the usual one.: 稳定性指干净圈与典型圈速之间的通常差距。
Seasons: 赛季
Two laps side by side: 两圈对比
Driver, meeting, circuit or car: 车手、赛事、赛道或赛车
Year: 年份
Session: 场次
Nothing was found.: 未找到任何内容。
Facts: 数据要点
Milestones: 里程碑
First win: 首胜
First podium: 首次登上领奖台
"Wins here: {n}": 在此赛道第{n}胜
"Wins in a row here: {n}": 在此赛道{n}连胜
Lap record: 单圈纪录
The record was {time}.: 原纪录为{time}。
Laps led: 领跑圈数
"Lead changes: {n}": 领先易主：{n}
Neutralised: 比赛中和
Most places gained: 名次提升最多
Not every lap was heard, so some are left out.: 部分圈次未收到，因此未计入。
"{car} sets a lap record, {time}.": "{car} 创造单圈纪录，{time}。"
