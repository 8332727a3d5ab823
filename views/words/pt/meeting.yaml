Meeting: Evento
Overview: Visão geral
Timetable: Programação
Entry list: Lista de inscritos
Notice board: Quadro de avisos
Poster: Cartaz
On now: Agora
Up next: A seguir
"{n} min": "{n} min"
Add to your calendar: Adicionar à sua agenda
Times are those at the track ({zone}).: Os horários são os do autódromo ({zone}).
Bulletin {number}: Adendo {number}
Decision {number}: Decisão {number}
"Withdrawn: {time}": "Retirado: {time}"
No driver was found.: Nenhum piloto encontrado.
There are more. Search to find them.: Há mais. Use a busca para encontrá-los.
Supported by: Apoio
Scan for times, results and notices.: Escaneie para ver tempos, resultados e avisos.
Meetings: Eventos
Coming: Em breve
There is no such meeting.: Esse evento não existe.
No longer valid: Não mais válidos
