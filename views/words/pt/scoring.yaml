Cars: Carros
cancelled round: etapa cancelada
other points: outros pontos
deduction: dedução
rivals beaten: rivais superados
pole: pole
fastest lap: volta mais rápida
most laps led: mais voltas lideradas
class record: recorde da categoria
starting: largar
finishing: terminar
not finishing: abandono
each rival beaten: cada rival superado
"{place} of {n} starter|{place} of {n} starters":
  one: posição {place} de {n} participante
  other: posição {place} de {n} participantes
disqualified: desclassificado
not classified: não classificado
dropped: descartado
With {n} or more starters, places pay {scale}.: Com {n} ou mais participantes, as posições valem {scale}.
Places pay {scale}.: As posições valem {scale}.
"Bonus for {feat}: {points}.": "Bônus por {feat}: {points}."
At most {points}.: No máximo {points}.
The time to beat is {time}.: O tempo a bater é {time}.
Only down to place {place}.: Só até a posição {place}.
If it is equalled, the better placed takes it.: Em caso de empate, fica com o mais bem colocado.
Points are multiplied by {times}.: Os pontos são multiplicados por {times}.
Cancelled.: Cancelada.
All who entered score {points}.: Todos os inscritos marcam {points}.
"Best races that count: {n}.": "Melhores corridas que contam: {n}."
"Best rounds that count: {n}.": "Melhores etapas que contam: {n}."
"Worst races that are dropped: {n}.": "Piores corridas descartadas: {n}."
"Worst rounds that are dropped: {n}.": "Piores etapas descartadas: {n}."
This holds where {n} or more are run.: Vale se forem disputadas {n} ou mais.
A disqualification cannot be dropped.: Uma desclassificação não pode ser descartada.
The last round cannot be dropped.: A última etapa não pode ser descartada.
A tie goes to more wins, then more second places, and so on.: O desempate é por vitórias, depois por segundos lugares, e assim por diante.
A tie goes to more wins, then more second places, and so on, among the results that count.: O desempate é por vitórias, depois por segundos lugares, e assim por diante, entre os resultados que contam.
A tie goes to the better place in the last race.: O desempate é pela melhor posição na última corrida.
A tie goes to whoever had the points first.: O desempate favorece quem chegou primeiro aos pontos.
Those who are level on points share the position.: Os empatados em pontos dividem a posição.
"Guests, who do not score: {names}.": "Convidados, que não pontuam: {names}."
The others move up, for bonuses too.: Os demais sobem, também para os bônus.
The others move up.: Os demais sobem.
The others do not move up.: Os demais não sobem.
"Excluded from the standings: {names}.": "Excluídos da classificação: {names}."
"Cars that score for a team or make in each race: {n}.": "Carros que pontuam por equipe ou marca em cada corrida: {n}."
A car that stopped keeps its place.: Um carro que parou mantém a posição.
A car needs {percent}% of the overall winner's laps.: Um carro precisa de {percent}% das voltas do vencedor geral.
A car needs {percent}% of the winner's laps.: Um carro precisa de {percent}% das voltas do vencedor.
Points are scored within each class.: Os pontos são dados dentro de cada categoria.
"Standings: {names}.": "Classificações: {names}."
Sprint: Sprint
The season so far: A temporada até agora
How points are scored: Como se pontua
