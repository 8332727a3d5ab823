Dead heat: 并列
By the standings: 按积分榜
By ballot: 抽签
Seed {seed}: 随机种子 {seed}
Sum of laps and times: 圈数与时间之和
Sum of points: 积分之和
Groups in turn: 各组交替
Entered by hand: 手动录入
Ties decided by {session}: 同分按{session}决定
Counted back to lap {lap}: 成绩回溯至第 {lap} 圈
