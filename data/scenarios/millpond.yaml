name: The Millpond
about: The wagon is stuck on the causeway, and there is water on every side.
briefing: >-
  A push into water hurts more than any blow of yours, and spoils an aim. Make them stand beside it.
encounter: on
rank: 110
map: |
  ..~~...~.
  .........
  ...~.~...
  .........
  .~~...~..
  ....~....
objective: {mode: survive, rounds: 6, breaks_at: 25}
sides:
  - name: Company
    squads:
      - name: Company
        units:
          - {class: captain, at: [2, 2]}
          - {class: guardian, name: Osric, at: [2, 3]}
          - {class: slinger, name: Wren, at: [1, 1]}
          - {class: cleric, name: Maud, at: [0, 2]}
          - {class: wagon, at: [1, 3]}
  - name: Reavers
    squads:
      - {name: Breakers, at: [7, 3], formation: wedge, units: {brute: 1, raider: 1, spearman: 1}}
      - {name: Snarers, at: [6, 1], units: {netter: 1, bowman: 1}}
      - {name: Laggards, at: [7, 5], arrives: 3, units: {spearman: 1, sapper: 1}}
    tasks:
      - {name: smash the wagon, priority: 80, capacity: 3, order: attack, target: wagon}
      - {name: hunt its guards, order: attack}
