# After the class scoring in Motorsport UK's National Competition Rules of 2026. Check it against your own regulations.
version: 3
name: Motorsport UK's class scoring
rules:
  - { rule: classes }
  - { rule: places, points: [4, 3, 2, 1], starters: 4 }
  - { rule: places, points: [3, 2, 1], starters: 3 }
  - { rule: places, points: [2, 1], starters: 2 }
  - { rule: places, points: [1] }
  - { rule: bonus, for: fastest_lap, points: 1 }
  - { rule: drop, worst: 1 }
  - { rule: drop, worst: 2, from: 7 }
  - { rule: ties, by: counted_places }
  - { rule: ties, by: places }
  - { rule: tables, show: [drivers] }
