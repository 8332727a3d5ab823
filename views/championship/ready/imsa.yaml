# The points of the IMSA WeatherTech championship in 2024, for up to 40 cars. Make one championship for each class.
version: 3
name: IMSA
rules:
  - rule: places
    points: [350, 320, 300, 280, 260, 250, 240, 230, 220, 210, 200, 190, 180, 170, 160, 150, 140, 130, 120, 110, 100, 90, 80, 70, 60, 50, 40, 30, 20, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]
  - rule: places
    in: qualifying
    points: [35, 32, 30, 28, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - { rule: classified, percent: 0 }
  - { rule: tables, show: [drivers, entries] }
