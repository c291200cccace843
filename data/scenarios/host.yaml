name: Host
about: 20 squads of 160 a side, to measure the engine by.
listed: false
size: [100, 600]
ground:
  - rough: [46, 12, 8, 6]
  - cover: [38, 29, 24, 1]
  - wall: [48, 44, 4, 2]
  - rough: [46, 72, 8, 6]
  - cover: [38, 89, 24, 1]
  - wall: [48, 104, 4, 2]
  - rough: [46, 132, 8, 6]
  - cover: [38, 149, 24, 1]
  - wall: [48, 164, 4, 2]
  - rough: [46, 192, 8, 6]
  - cover: [38, 209, 24, 1]
  - wall: [48, 224, 4, 2]
  - rough: [46, 252, 8, 6]
  - cover: [38, 269, 24, 1]
  - wall: [48, 284, 4, 2]
  - rough: [46, 312, 8, 6]
  - cover: [38, 329, 24, 1]
  - wall: [48, 344, 4, 2]
  - rough: [46, 372, 8, 6]
  - cover: [38, 389, 24, 1]
  - wall: [48, 404, 4, 2]
  - rough: [46, 432, 8, 6]
  - cover: [38, 449, 24, 1]
  - wall: [48, 464, 4, 2]
  - rough: [46, 492, 8, 6]
  - cover: [38, 509, 24, 1]
  - wall: [48, 524, 4, 2]
  - rough: [46, 552, 8, 6]
  - cover: [38, 569, 24, 1]
  - wall: [48, 584, 4, 2]
objective: {mode: rout, breaks_at: 30}
sides:
  - name: West
    squads:
      - name: Cohort
        at: [20, 15]
        copies: 20
        step: [0, 30]
        units: {guardian: 30, soldier: 80, archer: 36, cleric: 10, sapper: 4}
    tasks:
      - {name: advance, order: attack}
  - {name: East, mirror: true}
