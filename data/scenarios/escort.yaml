name: The Wagon
about: Get your captain to the ferry before the net closes.
briefing: >-
  You are cut off in the west, and the ferry leaves after round 20. A passenger in the wagon cannot
  be harmed, though its driver can. Have the Carters fetch you, and have the rest clear the road.
rank: 45
map: |
  ####....,,,,.........####..........,,,,.....~~
  ###......,,...........##............,,......~~
  ......................................+.....~~
  ......##.......+.+..........................~~
  ......##...................##...............~~
  ...............+.+.........##.........+.......
  ..............................................
  ...................,,,,.......................
  ..................,,,,,,......................
  ....+..............,,,,.........+.....+.....~~
  ....+...........................+...........~~
  ...........##...............................~~
  ...........##..........###..................~~
  .......................###.......##.........~~
  ###..............................##.........~~
  ####.......,,,,.............................~~
  #####.....,,,,,,.........####...............~~
zones:
  ferry: [43, 5, 3, 4]
  road: [26, 6, 6, 3]
  pass: [34, 5, 3, 5]
vehicles:
  - {class: wagon, at: [12, 14]}
objective: {mode: captain, zone: ferry, rounds: 20}
sides:
  - name: Escort
    squads:
      - {name: Guard, at: [2, 5], formation: box, units: {captain: 1, guardian: 1, cleric: 1}}
      - {name: Carters, at: [8, 14], units: {guardian: 1, soldier: 1}}
      - {name: Outriders, at: [10, 7], formation: wedge, units: {soldier: 4, archer: 2, sapper: 1}}
    tasks:
      - name: bring the wagon
        priority: 90
        capacity: 2
        needs: {leader: false}
        order: fetch
        vehicle: [12, 14]
        at: ferry
        forbid: [fight]
      - {name: make for the ferry, priority: 80, needs: {leader: true}, order: move, at: ferry, aggression: 2}
      - {name: clear the road, priority: 60, when: [round <= 9], order: attack, at: pass}
      - {name: stay with the captain, priority: 40, order: follow}
  - name: Hunters
    squads:
      - {name: Road, at: [30, 7], units: {soldier: 3, archer: 1}}
      - {name: Pass, at: [37, 7], units: {guardian: 2, soldier: 1, archer: 2}}
      - {name: Hounds, at: [18, 1], arrives: 6, formation: wedge, units: {soldier: 3, sapper: 1}}
    tasks:
      - {name: bar the pass, priority: 70, capacity: 5, needs: {class: guardian}, order: hold, at: pass, aggression: 5}
      - {name: run the captain down, priority: 60, when: [their_captain.seen], latch: on, order: attack, target: captain}
      - {name: walk the road, order: patrol, at: road}
