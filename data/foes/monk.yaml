name: Monk
about: Waits for your blow, and gives it back.
teaches: >-
  His returning wave counts on your attacking his guard. Do anything else, and it is broken.
  Weakness does not stay with him.
rank: 8
extends: common/watchful.yaml
fighter: monk

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Returning wave, expect: attack, do: [block, attack, debuff]}
      - {method: Still mind, do: [debuff, charge, attack]}
      - {method: Nerve strike, do: [two blows, stun, attack]}
