name: The Ford
about: Two even companies, one river, three ways across.
briefing: >-
  Each bank has a ballista that covers the middle crossing, and it does nothing until it is
  manned. Whoever wades over first arrives strung out, under its bolts. Man yours, form a line
  behind the water, and pick your moment.
rank: 50
map: |
  .......,,.........,~~~,.........,,.......
  ..##....,..........,,,..........,....##..
  ..##...........+...,,,...+...........##..
  ...............+..,~~~,..+...............
  .....+............~~~~~............+.....
  .....+......##....~~~~~....##......+.....
  ............##...,~~~~~,...##............
  ..................~~~~~..................
  ..............+....,,,....+..............
  ..............+...........+..............
  .........................................
  ..............+...........+..............
  ..............+....,,,....+..............
  ..................~~~~~..................
  ........,,.......,~~~~~,.......,,........
  .......,,,..##....~~~~~....##..,,,.......
  .....+......##....~~~~~....##......+.....
  .....+.........+..,~~~,..+.........+.....
  ...............+...,,,...+...............
  ..##...............,,,...............##..
  ..##..............,~~~,..............##..
zones:
  west_bank: [13, 7, 4, 7]
  east_bank: [24, 7, 4, 7]
vehicles:
  - {class: ballista, at: [13, 10]}
  - {class: ballista, at: [27, 10]}
objective: {mode: rout, breaks_at: 25}
sides:
  - name: West
    squads:
      - {name: Guard, at: [5, 10], units: {captain: 1, guardian: 2, soldier: 2, cleric: 1}}
      - {name: Spears, at: [7, 2], units: {guardian: 1, soldier: 3, archer: 1, sapper: 1}}
      - {name: Bows, at: [7, 18], units: {guardian: 1, soldier: 2, archer: 3}}
    phases:
      assault: [round >= 9]
      pursuit: [theirs.percent <= 55]
    tasks:
      - name: hold the bank
        when: [phase == opening]
        aggression: 3
        tasks:
          - name: work the ballista
            priority: 70
            capacity: 8
            needs: {class: archer, leader: false}
            order: man
            vehicle: [13, 10]
          - {name: line the water, order: hold, at: west_bank}
      - {name: cross in force, priority: 30, when: [phase == assault], order: attack, at: east_bank}
  - {name: East, mirror: true}
