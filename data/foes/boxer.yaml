name: Boxer
about: Jab, jab, haymaker; and he watches your hands.
teaches: >-
  You cannot block twice running, so take the jabs and keep your guard for the haymaker. He guards
  against a combo that is ready: do something else, and it is a feint.
rank: 1
extends: common/watchful.yaml
fighter: boxer

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Haymaker, do: [attack, two blows]}
      - {method: Counterpunch, do: [block, attack, stun]}
      - {method: Body blow, do: [attack, debuff]}
