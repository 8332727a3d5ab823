Meeting: Evento
Overview: Resumen
Timetable: Horario
Entry list: Lista de inscritos
Notice board: Tablón de anuncios
Poster: Cartel
On now: En curso
Up next: A continuación
"{n} min": "{n} min"
Add to your calendar: Añadir a tu calendario
Times are those at the track ({zone}).: Las horas son las del circuito ({zone}).
Bulletin {number}: Complemento {number}
Decision {number}: Decisión {number}
"Withdrawn: {time}": "Retirado: {time}"
No driver was found.: No se ha encontrado ningún piloto.
There are more. Search to find them.: Hay más. Usa la búsqueda para encontrarlos.
Supported by: Con el apoyo de
Scan for times, results and notices.: Escanea para ver tiempos, resultados y avisos.
Meetings: Eventos
Coming: Próximamente
There is no such meeting.: Ese evento no existe.
No longer valid: Ya no válidos
