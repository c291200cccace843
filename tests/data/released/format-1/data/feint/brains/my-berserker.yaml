name: My berserker
extends: berserker
chain: {capacity: 3}
behaviours:
  - {name: smell blood, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: let fly, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: spoil your blow, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: rage, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: wind up, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: anything, when: [me.hp < 5], weight: 99, want: anything}
tasks:
  anything:
    - {method: part 1, do: [part_1]}
  part_1:
    - {method: swing, do: [swing]}
    - {method: headbutt, do: [headbutt]}
    - {method: rage, do: [rage]}
    - {method: wind_up, do: [wind_up]}
