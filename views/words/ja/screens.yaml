Ahead: 前方
Behind: 後方
closing {s} s a lap: 毎周{s}秒縮小
opening {s} s a lap: 毎周{s}秒拡大
steady: 変化なし
The cost of a stop is not known yet.: ピットロスはまだ不明です。
"A stop now ({s} s): P{position}": 今ピットイン（{s}秒）：P{position}
overall: 総合
in {class}: "{class}クラス"
Set up a scoreboard: 速報ボードの設定
Bibs to keep in view: 常に表示する番号
Their places and neighbours: 順位と前後の表示
In their class: クラス内
Among all: 総合
Final lap|{n} laps to go: 残り{n}周
This session has not begun. The timing will appear here when it does.: このセッションはまだ始まっていません。開始するとここにタイムが表示されます。
Leader: トップ
Winner: 優勝
Timing tower: タイミングタワー
Full timing: すべてのタイム
Set up a pit-wall screen: ピットウォール画面の設定
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: 設定はすべて画面のアドレスに含まれます。ブックマークするか、ブラウザの起動ページにしてください。
Your cars, by number: 自チームの車番
Leaders always shown: 常に表示する上位の数
Rows a page: 1ページの行数
as fit: 自動
Seconds a page: 1ページの秒数
Theme: テーマ
Columns (with none ticked, those that suit the session): 表示項目（未選択ならセッションに合わせて自動）
Open the screen: 画面を開く
position: 順位
number: 番号
name: 名前
short name: 略称
state: 状態
remark: 備考
drivers: ドライバー
team: チーム
make: 車種
class: クラス
class position: クラス順位
class gap: クラストップ差
gained: 順位変動
grid: グリッド
laps: 周回数
total time: トータルタイム
gap: トップ差
interval: 前車差
sectors: セクター
last lap: ラストラップ
best lap: ベストラップ
ideal lap: 理論ベスト
parts: 予選パート
speeds: 速度
tyre: タイヤ
stops: ピット回数
stint: スティント（連続周回）
run time: ランタイム
penalty: ペナルティ
splits: ラップ
Channels: チャンネル
Main: メイン
