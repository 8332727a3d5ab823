version: 1
name: Formula 1 2021
points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1]
fastest_lap: 1
fastest_lap_within: 10
sprint: [3, 2, 1]
rounds: 22
calendar:
  - round: 12
    factor: 0.5
    fastest_lap: 0
results: ../../../../../../shared/seasons/f1-2021/results.csv
