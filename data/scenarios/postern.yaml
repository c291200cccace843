name: The Postern
about: Two gaps in a wall, and a gate behind them that must not be left to the enemy.
briefing: >-
  The gate is lost if a round ends with only them in it. The gaps are narrow, so they will crowd,
  and one push may turn a spear on its friends.
encounter: on
rank: 120
map: |
  #...#....
  #........
  ....#..~.
  ....#....
  #........
  #...#.~..
zones: {gate: [0, 2, 2, 2]}
objective: {mode: survive, rounds: 7, zone: gate, breaks_at: 25}
sides:
  - name: Company
    squads:
      - name: Company
        units:
          - {class: captain, at: [3, 1]}
          - {class: guardian, name: Osric, at: [3, 4]}
          - {class: archer, name: Anwen, at: [1, 2]}
          - {class: soldier, name: Piers, at: [2, 3]}
  - name: Stormers
    squads:
      - {name: Shields, at: [6, 1], units: {shieldman: 1, spearman: 2, shaman: 1}}
      - {name: Hounds, at: [7, 4], formation: wedge, units: {raider: 2, netter: 1}}
      - {name: Torches, at: [8, 0], arrives: 3, units: {sapper: 1, netter: 1}}
    tasks:
      - {name: storm the gate, priority: 80, capacity: 4, order: capture, at: gate}
      - {name: draw them off, order: attack}
