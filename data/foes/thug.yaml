name: Thug
about: Fights dirty, and likes you best when you are seeing stars.
teaches: >-
  Nobody loses two turns running, and a guard stops a stun. He is a coward at heart: hold a charge,
  and he gives up a mugging half way.
rank: 5
extends: common/fighting.yaml
fighter: thug

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Mugging, while: not foe.charge, do: [stun, two blows]}
      - {method: Rabbit punch, do: [attack, debuff, attack]}
      - {method: Boot, do: [block, charge, attack]}
