name: The Bridge
about: Hold the gate for seventeen rounds against three waves.
briefing: >-
  They must cross one narrow bridge, and your ballista looks straight down it, once somebody is in
  it. Stop them at the bridgehead. If they ever stand alone in the gate, it is lost.
rank: 20
map: |
  ######.........~~~~.........,,,...
  ######....+....~~~~..........,,...
  ##...#.........~~~~...##..........
  ##...#....+....~~~~...##..........
  ##.............~~~~...............
  ##............+~~~~...............
  ##................................
  ##................................
  ##............+~~~~...............
  ##.............~~~~...............
  ##...#....+....~~~~.....##........
  ##...#.........~~~~.....##........
  ######....+....,,,,...............
  ######.........~~~~........,,,....
  ######.........~~~~.......,,,,,...
zones:
  gate: [4, 5, 3, 4]
  bridgehead: [11, 5, 3, 4]
vehicles:
  - {class: ballista, at: [9, 7]}
objective: {mode: survive, rounds: 17, zone: gate}
sides:
  - name: Garrison
    squads:
      - {name: Guard, at: [7, 1], units: {captain: 1, guardian: 1, cleric: 1}}
      - {name: Shields, at: [8, 13], units: {guardian: 2, soldier: 2}}
      - {name: Bows, at: [12, 13], units: {archer: 3, sapper: 1}}
    tasks:
      - name: work the ballista
        priority: 80
        capacity: 4
        needs: {class: archer, leader: false}
        order: man
        vehicle: [9, 7]
      - {name: hold the bridgehead, priority: 60, exhausted_by: 4, order: hold, at: bridgehead}
      - {name: last stand, priority: 40, order: hold, at: gate, formation: box}
  - name: Horde
    squads:
      - {name: First wave, at: [28, 7], formation: column, units: {soldier: 6}}
      - {name: Second wave, at: [31, 5], arrives: 4, formation: wedge, units: {guardian: 2, soldier: 3, archer: 2}}
      - {name: Third wave, at: [31, 9], arrives: 8, units: {guardian: 1, soldier: 4, archer: 1, sapper: 1}}
    tasks:
      - {name: run for the gate, priority: 70, when: [enemies_seen <= 7], order: capture, at: gate, aggression: 0}
      - {name: storm the gate, order: capture, at: gate, aggression: 2}
