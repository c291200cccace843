name: The Totem
about: Break their totem before they break your wagon.
briefing: >-
  Neither can dodge. Their own blows hurt the totem as much as yours do, and so does anyone who is
  pushed into it.
encounter: on
rank: 130
classes:
  totem: {about: Break it and they run., sign: t, vital: on, actions: [], move: 0, hp: 16}
map: |
  ..#...~..
  .........
  ....~....
  .........
  .~....#..
  ...#.....
objective: {mode: rout, rounds: 6}
sides:
  - name: Company
    squads:
      - name: Company
        units:
          - {class: captain, at: [1, 2]}
          - {class: soldier, name: Piers, at: [1, 1]}
          - {class: slinger, name: Wren, at: [0, 1]}
          - {class: guardian, name: Osric, at: [1, 3]}
          - {class: wagon, at: [0, 2]}
  - name: Howlers
    squads:
      - name: Keepers
        at: [6, 2]
        units: [{class: totem, at: [7, 2]}, {class: shieldman}, {class: spearman}, {class: netter}]
      - {name: Burners, at: [7, 4], formation: wedge, units: {brute: 1, sapper: 1, netter: 1}}
    tasks:
      - {name: guard the totem, priority: 80, needs: {class: totem}, order: attack}
      - {name: burn the wagon, order: attack, target: wagon}
