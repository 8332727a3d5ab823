Track map: コースマップ
Within a second: 1秒以内
About to be lapped: まもなく周回遅れ
Stopped: 停止車両
Where it would rejoin: コース復帰位置の予測
"Cars on the track: {n}": コース上の車両：{n}台
Battles: バトル
None: なし
by: 後方から
In the pits: ピット内
The field: 全車
If it stopped now: 今ピットインした場合
A stop costs {seconds} s.: ピットロスは{seconds}秒です。
A stop costs {seconds} s, going by the stops so far.: これまでの実績では、ピットロスは{seconds}秒です。
"{seconds} s behind {number}": "{number}号車の{seconds}秒後方"
"{seconds} s ahead of {number}": "{number}号車の{seconds}秒前方"
There is no map for this sport.: この競技にマップはありません。
No car is known to be on the track.: コース上に確認できる車両はありません。
Places are estimated from the timing loops.: 位置は計測ループからの推定です。
Places are from GPS; those with a dashed rim are estimated.: 位置はGPSによります。破線の縁は推定位置です。
Places are from GPS.: 位置はGPSによります。
The outline was learnt from a lap of GPS.: コース図は1周分のGPSデータから作成しました。
The ring stands for one lap.: 円は1周を表します。
