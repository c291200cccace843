name: Small host
about: 2 squads of 160 a side, to measure the engine by.
listed: false
size: [100, 60]
ground:
  - rough: [46, 12, 8, 6]
  - cover: [38, 29, 24, 1]
  - wall: [48, 44, 4, 2]
objective: {mode: rout, breaks_at: 30}
sides:
  - name: West
    squads:
      - name: Cohort
        at: [20, 15]
        copies: 2
        step: [0, 30]
        units: {guardian: 30, soldier: 80, archer: 36, cleric: 10, sapper: 4}
    tasks:
      - {name: advance, order: attack}
  - {name: East, mirror: true}
