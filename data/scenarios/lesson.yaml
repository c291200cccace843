name: The Salt Road
about: The tutorial's battle.
encounter: on
listed: off
map: |
  ...#.....
  ....~....
  .........
  .........
  ...~...#.
  .........
objective: {mode: survive, rounds: 4}
sides:
  - name: Company
    squads:
      - name: Company
        units:
          - {class: captain, at: [2, 2]}
          - {class: guardian, name: Osric, at: [2, 3]}
          - {class: archer, name: Anwen, at: [1, 1]}
          - {class: wagon, at: [1, 2]}
  - name: Bandits
    squads:
      - name: Bandits
        units:
          - {class: spearman, at: [5, 2], own: {speed: 9}}
          - {class: bowman, at: [6, 3], own: {speed: 9, attack: 2}}
          - {class: netter, at: [8, 2], own: {hp: 4}}
    tasks:
      - {name: smash the wagon, order: attack, target: wagon}
