name: My master
extends: master
chain: {capacity: 3}
behaviours:
  - {name: end it, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: take an opening, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: fence, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: anything, when: [me.hp < 5], weight: 99, want: anything}
tasks:
  anything:
    - {method: part 1, do: [part_1]}
  part_1:
    - {method: end_it, do: [end_it]}
    - {method: take_opening, do: [take_opening]}
    - {method: fence, do: [fence]}
