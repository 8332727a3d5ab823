Track map: Mapa da pista
Within a second: A menos de um segundo
About to be lapped: Prestes a levar uma volta
Stopped: Parado
Where it would rejoin: Onde voltaria à pista
"Cars on the track: {n}": "Carros na pista: {n}"
Battles: Disputas
None: Nada
by: de
In the pits: Nos boxes
The field: O pelotão
If it stopped now: Se parasse agora
A stop costs {seconds} s.: Uma parada custa {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Uma parada custa {seconds} s, pelas paradas feitas até agora.
"{seconds} s behind {number}": "{seconds} s atrás do {number}"
"{seconds} s ahead of {number}": "{seconds} s à frente do {number}"
There is no map for this sport.: Não há mapa para este esporte.
No car is known to be on the track.: Não há registro de carros na pista.
Places are estimated from the timing loops.: As localizações são estimadas pelos sensores de cronometragem.
Places are from GPS; those with a dashed rim are estimated.: As localizações vêm do GPS; as de borda tracejada são estimadas.
Places are from GPS.: As localizações vêm do GPS.
The outline was learnt from a lap of GPS.: O traçado vem de uma volta com GPS.
The ring stands for one lap.: O anel representa uma volta.
