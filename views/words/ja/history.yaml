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
Driver, meeting, circuit or car: ドライバー、大会、サーキット、車両
Year: 年
Session: セッション
Nothing was found.: 見つかりませんでした。
Facts: レースデータ
Milestones: 記録
First win: 初優勝
First podium: 初表彰台
"Wins here: {n}": このコースで{n}勝目
"Wins in a row here: {n}": このコースで{n}連勝
Lap record: コースレコード
The record was {time}.: 従来のレコードは{time}。
Laps led: リードラップ
"Lead changes: {n}": トップ交代：{n}
Neutralised: 中立化
Most places gained: 最多ポジションアップ
Not every lap was heard, so some are left out.: 受信できなかったラップは含まれていません。
"{car} sets a lap record, {time}.": "{car}がコースレコードを更新、{time}。"
