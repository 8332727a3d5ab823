Ahead: À frente
Behind: Atrás
closing {s} s a lap: cai {s} s/volta
opening {s} s a lap: sobe {s} s/volta
steady: estável
The cost of a stop is not known yet.: O custo de uma parada ainda não é conhecido.
"A stop now ({s} s): P{position}": "Parar agora ({s} s): P{position}"
overall: na geral
in {class}: na {class}
Set up a scoreboard: Configurar um placar
Bibs to keep in view: Números sempre visíveis
Their places and neighbours: Suas posições e vizinhos
In their class: Na categoria
Among all: Na geral
Final lap|{n} laps to go:
  one: Falta {n} volta
  other: Faltam {n} voltas
This session has not begun. The timing will appear here when it does.: Esta sessão ainda não começou. Os tempos aparecerão aqui quando começar.
Leader: Líder
Winner: Vencedor
Timing tower: Torre de tempos
Full timing: Todos os tempos
Set up a pit-wall screen: Configurar uma tela para a mureta dos boxes
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: O endereço da tela guarda todas as escolhas. Salve-o nos favoritos ou use-o como página inicial do navegador.
Your cars, by number: Seus carros, por número
Leaders always shown: Líderes sempre visíveis
Rows a page: Linhas por página
as fit: auto
Seconds a page: Segundos por página
Theme: Tema
Columns (with none ticked, those that suit the session): Colunas (sem nenhuma marcada, as adequadas à sessão)
Open the screen: Abrir a tela
position: posição
number: número
name: nome
short name: sigla
state: estado
remark: observação
drivers: pilotos
team: equipe
make: marca
class: categoria
class position: posição na categoria
class gap: diferença na categoria
gained: posições ganhas
grid: grid
laps: voltas
total time: tempo total
gap: diferença
interval: intervalo
sectors: setores
last lap: última volta
best lap: melhor volta
ideal lap: volta ideal
parts: fases
speeds: velocidades
tyre: pneu
stops: paradas
stint: stint
run time: tempo da descida
penalty: penalidade
splits: parciais
Channels: Canais
Main: Principal
