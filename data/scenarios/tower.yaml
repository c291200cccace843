name: The Watchtower
about: They hold the hill and its ballista. Take the posts from them.
briefing: >-
  The enemy starts on the tower and scores while it stays there. The well and the fold are lightly
  watched: take both to outscore them, and they must come down to you. Smoke on the ballista
  blinds it.
rank: 30
map: |
  ......,,,...........................
  .......,,.......+..+................
  ....................................
  ..##............+..+.....,,,,,,,....
  ..##....................,,+.+.+,,...
  ..........##............,.......,...
  ..........##............,+..#..+,...
  ........................,...........
  ........................,+..#..+,...
  .....+..................,.......,...
  .....+.......~~~........,,+.+.+,,...
  ............~~~~~........,,,,,,,....
  .............~~~....................
  ..##................................
  ..##.............+..+...............
  ....................................
  ......,,,,.......+..+.......##......
  .....,,,,,..................##......
zones:
  well: [16, 1, 4, 3]
  fold: [17, 14, 4, 3]
  tower: [26, 6, 2, 3]
vehicles:
  - {class: ballista, at: [26, 7]}
objective: {mode: capture, points: 26, zones: [well, fold, tower], breaks_at: 15}
sides:
  - name: Vanguard
    squads:
      - {name: Guard, at: [3, 8], formation: wedge, units: {captain: 1, guardian: 2, cleric: 1}}
      - {name: North, at: [7, 4], units: {soldier: 3, archer: 2}}
      - {name: South, at: [7, 13], units: {guardian: 1, soldier: 2, archer: 1, sapper: 1}}
    tasks:
      - name: take the low posts
        priority: 70
        aggression: 5
        tasks:
          - {name: take the well, capacity: 9, order: capture, at: well}
          - {name: take the fold, capacity: 9, order: capture, at: fold}
      - {name: meet them, priority: 60, when: [enemies_seen >= 3, ours.points > 0], order: attack}
      - {name: keep the well, priority: 40, order: hold, at: well, aggression: 4}
  - name: Watch
    squads:
      - {name: Crew, at: [28, 7], units: {guardian: 1, archer: 2}}
      - {name: Garrison, at: [32, 7], formation: box, units: {captain: 1, guardian: 1, soldier: 4, archer: 1, cleric: 1}}
      - {name: Picket, at: [21, 2], units: {soldier: 2, archer: 1}}
      - {name: Shepherds, at: [22, 15], units: {soldier: 2, archer: 1}}
    tasks:
      - {name: stay at the ballista, priority: 95, needs: {mounted: true}, order: man, vehicle: tower}
      - {name: man the ballista, priority: 90, capacity: 3, single_use: true, order: man, vehicle: tower}
      - name: sally
        priority: 70
        when: [theirs.points >= 4]
        latch: on
        tasks:
          - {name: retake the well, order: capture, at: well, aggression: 5}
          - {name: retake the fold, order: capture, at: fold, aggression: 5}
      - {name: watch the well, capacity: 3, order: hold, at: well, formation: cross}
      - {name: watch the fold, capacity: 3, order: hold, at: fold}
      - {name: keep the tower, priority: 30, order: hold, at: [29, 6, 3, 3], forbid: [pursue]}
