version: 2
name: Club Cup
points: [ 10, 8, 6, 5, 4, 3, 2, 1 ]
fastest_lap: 1
later_races:
  - points: [ 5, 4, 3, 2, 1 ]
rounds: 4
calendar:
  - round: 1
    session: 2025-05-03-race-1
    later_races:
      - session: 2025-05-03-race-2
  - round: 2
    session: 2025-06-07-race-1
    later_races:
      - session: 2025-06-07-race-2
extras:
  - { round: 1, driver: Driver Twenty, points: 2.5 }
results:
  - round: 1
    copy_of: 2025-05-03-race-1
    cars:
      - { position: 1, driver: Driver Twenty, team: Team Coral, make: Boreal RS, fastest_lap: true }
      - { position: 2, driver: Driver Sixteen, team: Copper Racing, make: Boreal RS }
      - { position: 3, driver: Driver Three, team: Scarlet Racing, make: Aster GT }
      - { position: 4, driver: Driver One, team: Cobalt Motorsport, make: Aster GT }
      - { position: 5, driver: Driver Nine, team: Silver Works, make: Aster GT }
      - { position: 6, driver: Driver Eleven, team: Team Violet, make: Aster GT }
      - { position: 7, driver: Driver Two, team: Cobalt Motorsport, make: Boreal RS }
      - { position: 8, driver: Driver Twelve, team: Team Violet, make: Boreal RS }
      - { position: 9, driver: Driver Seventeen, team: Lime Motorsport, make: Aster GT, pole: true }
      - { position: 10, driver: Driver Ten, team: Silver Works, make: Boreal RS }
      - { position: 11, driver: Driver Twenty-Two, team: Slate Racing, make: Boreal RS }
      - { position: 12, driver: Driver Five, team: Team Amber, make: Aster GT }
      - { position: 13, driver: Driver Nineteen, team: Team Coral, make: Aster GT }
      - { position: 14, driver: Driver Eight, team: Jade Engineering, make: Boreal RS }
      - { position: 15, driver: Driver Fourteen, team: Azure Autosport, make: Boreal RS }
      - { position: 16, driver: Driver Six, team: Team Amber, make: Boreal RS }
      - { position: 17, driver: Driver Eighteen, team: Lime Motorsport, make: Boreal RS }
      - { position: 18, driver: Driver Thirteen, team: Azure Autosport, make: Aster GT }
      - { position: 19, driver: Driver Twenty-One, team: Slate Racing, make: Aster GT }
      - { position: 20, driver: Driver Seven, team: Jade Engineering, make: Aster GT }
      - { position: 21, driver: Driver Four, team: Scarlet Racing, make: Boreal RS }
      - { driver: Driver Fifteen, team: Copper Racing, make: Aster GT }
  - round: 1
    race: 2
    copy_of: 2025-05-03-race-2
    cars:
      - { position: 1, driver: Driver Seventeen, team: Lime Motorsport, make: Aster GT, pole: true }
      - { position: 2, driver: Driver Six, team: Team Amber, make: Boreal RS }
      - { position: 3, driver: Driver Seven, team: Jade Engineering, make: Aster GT, fastest_lap: true }
      - { position: 4, driver: Driver Twenty, team: Team Coral, make: Boreal RS }
      - { position: 5, driver: Driver Fifteen, team: Copper Racing, make: Aster GT }
      - { position: 6, driver: Driver Three, team: Scarlet Racing, make: Aster GT }
      - { position: 7, driver: Driver Five, team: Team Amber, make: Aster GT }
      - { position: 8, driver: Driver Sixteen, team: Copper Racing, make: Boreal RS }
      - { position: 9, driver: Driver Eight, team: Jade Engineering, make: Boreal RS }
      - { position: 10, driver: Driver Four, team: Scarlet Racing, make: Boreal RS }
      - { position: 11, driver: Driver Twenty-Two, team: Slate Racing, make: Boreal RS }
      - { position: 12, driver: Driver Two, team: Cobalt Motorsport, make: Boreal RS }
      - { position: 13, driver: Driver Eighteen, team: Lime Motorsport, make: Boreal RS }
      - { driver: Driver Nine, team: Silver Works, make: Aster GT }
      - { position: 14, driver: Driver Eleven, team: Team Violet, make: Aster GT }
      - { position: 15, driver: Driver Thirteen, team: Azure Autosport, make: Aster GT }
      - { position: 16, driver: Driver Twenty-One, team: Slate Racing, make: Aster GT }
      - { position: 17, driver: Driver Nineteen, team: Team Coral, make: Aster GT }
      - { position: 18, driver: Driver Ten, team: Silver Works, make: Boreal RS }
      - { position: 19, driver: Driver Fourteen, team: Azure Autosport, make: Boreal RS }
      - { position: 20, driver: Driver One, team: Cobalt Motorsport, make: Aster GT }
      - { driver: Driver Twelve, team: Team Violet, make: Boreal RS }
  - round: 2
    copy_of: 2025-06-07-race-1
    provisional: true
    cars:
      - { position: 1, driver: Driver Twenty-Two, team: Slate Racing, make: Boreal RS, pole: true }
      - { position: 2, driver: Driver Twelve, team: Team Violet, make: Boreal RS, fastest_lap: true }
      - { position: 3, driver: Driver Sixteen, team: Copper Racing, make: Boreal RS }
      - { position: 4, driver: Driver Twenty-One, team: Slate Racing, make: Aster GT }
      - { position: 5, driver: Driver Thirteen, team: Azure Autosport, make: Aster GT }
      - { position: 6, driver: Driver Seventeen, team: Lime Motorsport, make: Aster GT }
      - { position: 7, driver: Driver Eight, team: Jade Engineering, make: Boreal RS }
      - { position: 8, driver: Driver Eleven, team: Team Violet, make: Aster GT }
      - { position: 9, driver: Driver Fifteen, team: Copper Racing, make: Aster GT }
      - { position: 10, driver: Driver Three, team: Scarlet Racing, make: Aster GT }
      - { position: 11, driver: Driver Five, team: Team Amber, make: Aster GT }
      - { position: 12, driver: Driver Two, team: Cobalt Motorsport, make: Boreal RS }
      - { position: 13, driver: Driver Nine, team: Silver Works, make: Aster GT }
      - { position: 14, driver: Driver Six, team: Team Amber, make: Boreal RS }
      - { position: 15, driver: Driver Eighteen, team: Lime Motorsport, make: Boreal RS }
      - { position: 16, driver: Driver Reserve, team: Team Coral, make: Boreal RS }
      - { position: 17, driver: Driver One, team: Cobalt Motorsport, make: Aster GT }
      - { position: 18, driver: Driver Nineteen, team: Team Coral, make: Aster GT }
      - { position: 19, driver: Driver Fourteen, team: Azure Autosport, make: Boreal RS }
      - { position: 20, driver: Driver Four, team: Scarlet Racing, make: Boreal RS }
      - { position: 21, driver: Driver Seven, team: Jade Engineering, make: Aster GT }
      - { driver: Driver Ten, team: Silver Works, make: Boreal RS }
  - round: 2
    race: 2
    copy_of: 2025-06-07-race-2
    provisional: true
    cars:
      - { position: 1, driver: Driver Seventeen, team: Lime Motorsport, make: Aster GT, fastest_lap: true }
      - { position: 2, driver: Driver Twenty-Two, team: Slate Racing, make: Boreal RS }
      - { position: 3, driver: Driver Eight, team: Jade Engineering, make: Boreal RS }
      - { position: 4, driver: Driver Reserve, team: Team Coral, make: Boreal RS }
      - { position: 5, driver: Driver Ten, team: Silver Works, make: Boreal RS }
      - { position: 6, driver: Driver Two, team: Cobalt Motorsport, make: Boreal RS }
      - { position: 7, driver: Driver Fifteen, team: Copper Racing, make: Aster GT }
      - { position: 8, driver: Driver Fourteen, team: Azure Autosport, make: Boreal RS }
      - { position: 9, driver: Driver Four, team: Scarlet Racing, make: Boreal RS }
      - { position: 10, driver: Driver Eleven, team: Team Violet, make: Aster GT }
      - { position: 11, driver: Driver Twenty-One, team: Slate Racing, make: Aster GT }
      - { position: 12, driver: Driver Five, team: Team Amber, make: Aster GT, pole: true }
      - { position: 13, driver: Driver One, team: Cobalt Motorsport, make: Aster GT }
      - { position: 14, driver: Driver Sixteen, team: Copper Racing, make: Boreal RS }
      - { position: 15, driver: Driver Six, team: Team Amber, make: Boreal RS }
      - { position: 16, driver: Driver Twelve, team: Team Violet, make: Boreal RS }
      - { position: 17, driver: Driver Eighteen, team: Lime Motorsport, make: Boreal RS }
      - { position: 18, driver: Number Three, team: Scarlet Racing, make: Aster GT }
      - { position: 19, driver: Driver Thirteen, team: Azure Autosport, make: Aster GT }
      - { position: 20, driver: Driver Nine, team: Silver Works, make: Aster GT }
      - { position: 21, driver: Driver Nineteen, team: Team Coral, make: Aster GT }
      - { position: 22, driver: Driver Seven, team: Jade Engineering, make: Aster GT }
