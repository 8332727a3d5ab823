version: 1
name: Formula 1 2026
points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1]
sprint: [8, 7, 6, 5, 4, 3, 2, 1]
classified_percent: 90
calendar:
  - event: Australian Grand Prix
  - event: Chinese Grand Prix
    sprint: true
drivers:
  - { name: carlos-sainz-jr, also: Carlos Sainz }
results: ../../../../../../shared/seasons/f1-2026-rounds-1-2/results.csv
