name: Fencer
about: Makes you pay for every attack that she turns aside.
teaches: >-
  Never attack into her guard: charge or debuff while she holds it. Her lunge goes through yours,
  so stun her or weaken it. Guard one combo, and she will feint the next.
rank: 3
extends: common/watchful.yaml
fighter: fencer
wariness: {at: 1, feint: 0.6}

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Lunge, do: [block, two blows]}
      - {method: Remise, do: [attack, block, attack]}
      - {method: Disarm, do: [charge, block, stun, attack]}
