name: My hexer
extends: hexer
chain: {capacity: 3}
behaviours:
  - {name: reap, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: curse, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: daze, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: strike, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: brew, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: anything, when: [me.hp < 5], weight: 99, want: anything}
tasks:
  anything:
    - {method: part 1, do: [part_1]}
  part_1:
    - {method: reap, do: [reap]}
    - {method: curse, do: [curse]}
    - {method: daze, do: [daze]}
    - {method: brew, do: [brew]}
