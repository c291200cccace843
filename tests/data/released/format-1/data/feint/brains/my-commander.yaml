name: My commander
extends: commander
chain: {capacity: 3}
behaviours:
  - {name: dodge the fire, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: flee, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: dismount, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: ride, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: board, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: stand to, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: tend, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: in battle, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: finish one off, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: withdraw, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: throw, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: bomb a crowd, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: blind a shooter, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: hex, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: stay behind, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: pin a worse foe, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: strike, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: join the fight, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: brace, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: wind up, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: keep station, raise: [{by: 1, when: [me.hp < 9]}]}
  - {name: anything, when: [me.hp < 5], weight: 99, want: anything}
tasks:
  anything:
    - {method: part 1, do: [part_1]}
    - {method: part 2, do: [part_2]}
  part_1:
    - {method: dodge, do: [dodge]}
    - {method: flee, do: [flee]}
    - {method: dismount, do: [dismount]}
    - {method: ride, do: [ride]}
    - {method: embark, do: [embark]}
    - {method: tend, do: [tend]}
    - {method: withdraw, do: [withdraw]}
    - {method: bomb, do: [bomb]}
    - {method: blind, do: [blind]}
    - {method: hex, do: [hex]}
  part_2:
    - {method: hang_back, do: [hang_back]}
    - {method: pin, do: [pin]}
    - {method: strike, do: [strike]}
    - {method: blow, do: [blow]}
    - {method: join, do: [join]}
    - {method: brace, do: [brace]}
    - {method: prepare, do: [prepare]}
    - {method: march, do: [march]}
