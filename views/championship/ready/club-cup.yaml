version: 3
name: A plain club cup
rules:
  - { rule: places, points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1] }
  - { rule: bonus, for: fastest_lap, points: 1 }
  - { rule: drop, worst: 1, from: 4, keep: [disqualified], tables: [drivers] }
