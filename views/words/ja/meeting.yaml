Meeting: 大会
Overview: 概要
Timetable: タイムスケジュール
Entry list: エントリーリスト
Notice board: 公式掲示板
Poster: ポスター
On now: 進行中
Up next: 次の予定
"{n} min": "{n}分"
Add to your calendar: カレンダーに追加
Times are those at the track ({zone}).: 時刻は現地時間（{zone}）です。
Bulletin {number}: 公式通知 No.{number}
Decision {number}: 裁定 No.{number}
"Withdrawn: {time}": 撤回：{time}
No driver was found.: ドライバーが見つかりません。
There are more. Search to find them.: 他にもあります。検索してください。
Supported by: 協賛
Scan for times, results and notices.: スキャンしてタイム、リザルト、公式通知を確認。
Meetings: 大会一覧
Coming: 開催予定
There is no such meeting.: その大会はありません。
No longer valid: 無効になった書類
