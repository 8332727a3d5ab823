Track map: Circuitkaart
Within a second: Binnen een seconde
About to be lapped: Bijna op een ronde gezet
Stopped: Stilgevallen
Where it would rejoin: Waar hij zou terugkomen
"Cars on the track: {n}": "Auto’s op de baan: {n}"
Battles: Duels
None: Geen
by: door
In the pits: In de pits
The field: Het veld
If it stopped now: Bij een stop nu
A stop costs {seconds} s.: Een stop kost {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Een stop kost {seconds} s, afgaand op de stops tot nu toe.
"{seconds} s behind {number}": "{seconds} s achter {number}"
"{seconds} s ahead of {number}": "{seconds} s voor {number}"
There is no map for this sport.: Voor deze sport is er geen kaart.
No car is known to be on the track.: Voor zover bekend is er geen auto op de baan.
Places are estimated from the timing loops.: De locaties zijn geschat op basis van de meetlussen.
Places are from GPS; those with a dashed rim are estimated.: De locaties komen van gps; die met een stippelrand zijn geschat.
Places are from GPS.: De locaties komen van gps.
The outline was learnt from a lap of GPS.: De baanvorm komt uit een ronde met gps.
The ring stands for one lap.: De ring stelt één ronde voor.
