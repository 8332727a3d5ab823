Dead heat: 同着
By the standings: ランキング順
By ballot: 抽選
Seed {seed}: シード値 {seed}
Sum of laps and times: 周回数とタイムの合計
Sum of points: ポイントの合計
Groups in turn: グループ交互
Entered by hand: 手入力
Ties decided by {session}: 同点は{session}で決定
Counted back to lap {lap}: "{lap}周終了時点の結果"
