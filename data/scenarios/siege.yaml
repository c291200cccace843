name: Last Stand
about: Forty come at the keep by two breaches. Last until dawn.
briefing: >-
  Dawn is after round 24. The outer wall has a breach to the north and one to the east, and you
  cannot hold both for long. Make them pay there, fall back on the keep before you are cut off,
  and look for their warlord: its host breaks for a while when it falls.
rank: 80
map: |
  .........................,,,,...........
  ..........................,,............
  ........................................
  ........................................
  ##########....########..................
  #....................#.......##.........
  #........+....+......#.......##.........
  #....................#..................
  #..####..............#..................
  #..#............+.......................
  #..#....................................
  #..#....................................
  #..#............+.......................
  #..####..............#..................
  #....................#........,,,.......
  #.........++.........#.......,,,,,......
  #....................#........,,,.......
  ######################..................
  ~~~~~~~~~~~~~~~~~~~~~~~~................
zones:
  keep: [4, 9, 3, 4]
  north_breach: [10, 5, 4, 2]
  east_breach: [18, 9, 3, 4]
vehicles:
  - {class: ballista, at: [12, 11]}
objective: {mode: survive, rounds: 24, zone: keep}
sides:
  - name: Garrison
    squads:
      - {name: Guard, at: [3, 15], units: {captain: 1, guardian: 2, soldier: 1, cleric: 2}}
      - {name: North, at: [2, 6], units: {guardian: 2, soldier: 2, archer: 2}}
      - {name: East, at: [18, 15], units: {guardian: 2, soldier: 3, archer: 1, sapper: 1}}
      - {name: Bows, at: [13, 16], units: {archer: 3, sapper: 1}}
    phases:
      fall_back: [ours.percent <= 55]
    tasks:
      - name: front line
        priority: 70
        when: [phase == opening]
        tasks:
          - {name: work the ballista, priority: 80, capacity: 4, order: man, vehicle: [12, 11]}
          - {name: hold the north, capacity: 7, exhausted_by: 5, order: hold, at: north_breach}
          - {name: hold the east, exhausted_by: 8, order: hold, at: east_breach}
      - {name: fall back, priority: 50, single_use: true, order: retreat, at: keep}
      - {name: last stand, priority: 30, order: hold, at: keep, formation: box, forbid: [withdraw, pursue]}
  - name: Host
    squads:
      - {name: Van, at: [33, 10], formation: wedge, units: {soldier: 6, archer: 1}}
      - {name: Wolves, at: [32, 2], arrives: 2, formation: column, units: {soldier: 6, sapper: 1}}
      - {name: Rams, at: [36, 10], arrives: 4, units: {guardian: 4, archer: 3, cleric: 1}}
      - {name: Warlord, at: [36, 13], arrives: 8, formation: box, units: {captain: 1, guardian: 2, soldier: 3, cleric: 1}}
      - {name: Reavers, at: [36, 7], arrives: 8, units: {soldier: 4, archer: 1, sapper: 1}}
      - {name: Stragglers, at: [24, 1], arrives: 11, units: {soldier: 5}}
    tasks:
      - name: follow the warlord
        priority: 70
        led: true
        capacity: 14
        tasks:
          - {name: take the keep, needs: {leader: true}, order: capture, at: keep, aggression: 3}
          - {name: go with it, priority: 40, order: capture, at: keep, aggression: 6}
      - {name: run for the keep, priority: 60, capacity: 7, when: [round >= 12], order: capture, at: keep, aggression: 0}
      - {name: storm the keep, order: capture, at: keep, aggression: 3}
