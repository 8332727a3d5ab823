Cars: 車両
cancelled round: 中止ラウンド
other points: その他のポイント
deduction: 減点
rivals beaten: 上回った台数
pole: ポール
fastest lap: ファステストラップ
most laps led: 最多リードラップ
class record: クラスレコード
starting: 出走
finishing: 完走
not finishing: リタイア
each rival beaten: 上回った1台ごと
"{place} of {n} starter|{place} of {n} starters": 出走{n}台中{place}位
disqualified: 失格
not classified: 順位なし
dropped: 無効
With {n} or more starters, places pay {scale}.: 出走{n}台以上の場合、配点は {scale}。
Places pay {scale}.: 順位の配点は {scale}。
"Bonus for {feat}: {points}.": ボーナス（{feat}）：{points}。
At most {points}.: 最大{points}。
The time to beat is {time}.: 基準タイムは {time}。
Only down to place {place}.: "{place}位まで。"
If it is equalled, the better placed takes it.: 同記録の場合は上位者が獲得。
Points are multiplied by {times}.: ポイントは{times}倍。
Cancelled.: 中止。
All who entered score {points}.: エントリーした全員に{points}。
"Best races that count: {n}.": 有効レース数：上位{n}。
"Best rounds that count: {n}.": 有効ラウンド数：上位{n}。
"Worst races that are dropped: {n}.": 除外するレース数：下位{n}。
"Worst rounds that are dropped: {n}.": 除外するラウンド数：下位{n}。
This holds where {n} or more are run.: "{n}戦以上開催の場合に適用。"
A disqualification cannot be dropped.: 失格は除外できません。
The last round cannot be dropped.: 最終ラウンドは除外できません。
A tie goes to more wins, then more second places, and so on.: 同点の場合は優勝回数、次に2位の回数の順で決定。
A tie goes to more wins, then more second places, and so on, among the results that count.: 同点の場合は有効な結果のうち優勝回数、次に2位の回数の順で決定。
A tie goes to the better place in the last race.: 同点の場合は最終レースの順位で決定。
A tie goes to whoever had the points first.: 同点の場合は先にそのポイントに達した者が上位。
Those who are level on points share the position.: 同点の場合は同順位。
"Guests, who do not score: {names}.": ポイント対象外のゲスト：{names}。
The others move up, for bonuses too.: 他の選手はボーナスも含めて繰り上がります。
The others move up.: 他の選手は繰り上がります。
The others do not move up.: 他の選手は繰り上がりません。
"Excluded from the standings: {names}.": ランキングから除外：{names}。
"Cars that score for a team or make in each race: {n}.": 各レースでチームまたはメーカーの得点となる台数：{n}。
A car that stopped keeps its place.: 停止した車両も順位を保持します。
A car needs {percent}% of the overall winner's laps.: 総合優勝車の周回数の{percent}%が必要です。
A car needs {percent}% of the winner's laps.: 優勝車の周回数の{percent}%が必要です。
Points are scored within each class.: ポイントはクラスごとに与えられます。
"Standings: {names}.": ランキング：{names}。
Sprint: スプリント
The season so far: シーズンの推移
How points are scored: ポイントの付け方
