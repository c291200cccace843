name: Crossroads
about: Five posts, and an enemy just like you.
briefing: >-
  Each post that you hold, with no enemy in it, scores a point a round, and it stays yours when
  you leave. The two farms on your side are there for the asking, and so are theirs. That leaves
  the crossroads to decide it, unless somebody slips round behind.
rank: 70
map: |
  ....,,,,......##...........##......,,,,....
  .....,,.............................,,.....
  ..................+.....+..................
  ..##..........+.............+..........##..
  ..##...................................##..
  ...............##.........##...............
  ...............##.........##...............
  ......,,...........................,,......
  .....,,,...###....+.....+....###...,,,.....
  ...........................................
  ...........................................
  ...........................................
  .....,,,...###....+.....+....###...,,,.....
  ......,,...........................,,......
  ...............##.........##...............
  ...............##.........##...............
  ..##...................................##..
  ..##..........+.............+..........##..
  ..................+.....+..................
  .....,,.............................,,.....
  ....,,,,......##...........##......,,,,....
zones:
  mill: [9, 1, 3, 3]
  barn: [9, 17, 3, 3]
  cross: [20, 9, 3, 3]
  forge: [31, 1, 3, 3]
  chapel: [31, 17, 3, 3]
objective: {mode: capture, points: 40, zones: [mill, barn, cross, forge, chapel]}
sides:
  - name: West
    squads:
      - {name: Guard, at: [3, 10], units: {captain: 1, guardian: 2, soldier: 2, cleric: 1}}
      - {name: North, at: [7, 5], units: {guardian: 1, soldier: 2, archer: 2}}
      - {name: South, at: [7, 15], units: {guardian: 1, soldier: 2, archer: 1, sapper: 1}}
    phases:
      advance: [round >= 5 or mill.runner]
    tasks:
      - name: secure the farms
        priority: 80
        when: [round <= 4]
        tasks:
          - {name: take the mill, when: not mill.runner, capacity: 5, order: capture, at: mill}
          - {name: take the barn, when: not barn.runner, capacity: 5, order: capture, at: barn}
      - {name: fall on them, priority: 75, when: [enemies_seen >= 4], order: attack, formation: line}
      - name: win the posts
        priority: 60
        when: [phase == advance]
        aggression: 6
        formation: line
        tasks:
          - {name: take the cross, priority: 70, order: capture, at: cross}
          - {name: retake the mill, when: not mill.runner, order: capture, at: mill}
          - {name: retake the barn, when: not barn.runner, order: capture, at: barn}
          - {name: keep the cross, priority: 10, order: hold, at: cross}
      - {name: muster, priority: 20, order: hold, at: [14, 8, 3, 5], aggression: 5, formation: box}
  - {name: East, mirror: true}
