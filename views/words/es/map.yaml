Track map: Mapa del circuito
Within a second: A menos de un segundo
About to be lapped: A punto de ser doblados
Stopped: Detenido
Where it would rejoin: Dónde volvería a pista
"Cars on the track: {n}": "Coches en pista: {n}"
Battles: Luchas
None: Nada
by: por
In the pits: En boxes
The field: Los participantes
If it stopped now: Si parara ahora
A stop costs {seconds} s.: Una parada cuesta {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Una parada cuesta {seconds} s, según las paradas hechas hasta ahora.
"{seconds} s behind {number}": "{seconds} s detrás del {number}"
"{seconds} s ahead of {number}": "{seconds} s delante del {number}"
There is no map for this sport.: No hay mapa para este deporte.
No car is known to be on the track.: No consta ningún coche en pista.
Places are estimated from the timing loops.: Las ubicaciones se estiman con los lazos de cronometraje.
Places are from GPS; those with a dashed rim are estimated.: Las ubicaciones son del GPS; las de borde discontinuo son estimadas.
Places are from GPS.: Las ubicaciones son del GPS.
The outline was learnt from a lap of GPS.: El trazado procede de una vuelta con GPS.
The ring stands for one lap.: El anillo representa una vuelta.
