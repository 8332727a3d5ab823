# Two heats and a final at each meeting. The figures are an example.
version: 3
name: Karting, with two heats and a final
races: 3
rules:
  - { rule: places, points: [20, 17, 15, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1] }
  - { rule: places, points: [40, 34, 30, 26, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2], race: 3 }
  - { rule: classified, percent: 0 }
  - { rule: drop, worst: 1, from: 4, keep: [disqualified] }
  - { rule: ties, by: places }
  - { rule: ties, by: last_race }
  - { rule: tables, show: [drivers] }
