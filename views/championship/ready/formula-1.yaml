# Formula 1's points since 2025, for a race that runs at least three quarters of its distance.
version: 3
name: Formula 1
rules:
  - { rule: places, points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1] }
  - { rule: places, points: [8, 7, 6, 5, 4, 3, 2, 1], in: sprint }
  - { rule: classified, percent: 90 }
  - { rule: tables, show: [drivers, teams] }
