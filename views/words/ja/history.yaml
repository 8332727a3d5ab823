Circuits: サーキット
Circuit: サーキット
All results: 全リザルト
Lap records: コースレコード
Earlier records: 過去のレコード
Earlier results: 以前のリザルト
Starts: 出走
Podiums: 表彰台
Poles: ポール
Pole: ポール
Fastest laps: 最速ラップ
Consistency: 安定度
Counted in class, over races.: クラス内、決勝レースのみの集計です。
Consistency is how far a clean lap usually lies from the usual one.: 安定度は、クリーンなラップと標準的なラップとの通常の差です。
Seasons: シーズン
Two laps side by side: 2つのラップを比較
Cars: 車両
Driver, meeting, circuit or car: ドライバー、大会、サーキット、車両
Year: 年
Session: セッション
Nothing was found.: 見つかりませんでした。
