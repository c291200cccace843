name: My recruit
extends: recruit
chain: {capacity: 3}
behaviours:
  - {name: hit an open foe, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: use the charge, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: answer a charge, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: nurse a wound, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: start something, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: anything, when: [me.hp < 5], weight: 99, want: anything}
tasks:
  anything:
    - {method: part 1, do: [part_1]}
  part_1:
    - {method: hit_open_foe, do: [hit_open_foe]}
    - {method: use_charge, do: [use_charge]}
    - {method: answer_charge, do: [answer_charge]}
    - {method: nurse_wound, do: [nurse_wound]}
    - {method: start, do: [start]}
