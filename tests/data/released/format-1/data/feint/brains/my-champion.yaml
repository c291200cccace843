name: My champion
extends: champion
chain: {capacity: 3}
behaviours:
  - {name: take an opening, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: finish it, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: answer a charge, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: look after itself, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: recover from a stun, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: mend, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: outlast a debuff, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: use the charge, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: press, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: anything, when: [me.hp < 5], weight: 99, want: anything}
tasks:
  anything:
    - {method: part 1, do: [part_1]}
  part_1:
    - {method: take_opening, do: [take_opening]}
    - {method: finish, do: [finish]}
    - {method: answer_charge, do: [answer_charge]}
    - {method: recover, do: [recover]}
    - {method: mend, do: [mend]}
    - {method: outlast, do: [outlast]}
    - {method: use_charge, do: [use_charge]}
    - {method: press, do: [press]}
    - {method: strike, do: [strike]}
