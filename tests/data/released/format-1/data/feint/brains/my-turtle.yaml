name: My turtle
extends: turtle
chain: {capacity: 3}
behaviours:
  - {name: snap, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: hide, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: fend off, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: mend, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: peek out, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: anything, when: [me.hp < 5], weight: 99, want: anything}
tasks:
  anything:
    - {method: part 1, do: [part_1]}
  part_1:
    - {method: snap, do: [snap]}
    - {method: hide, do: [hide]}
    - {method: fend_off, do: [fend_off]}
    - {method: mend, do: [mend]}
    - {method: peek_out, do: [peek_out]}
