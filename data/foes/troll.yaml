name: Troll
about: What you cut off grows back.
teaches: >-
  It heals with every turn that it takes, unless it is weak or poisoned. Debuff it, and then
  hurry.
rank: 12
extends: common/watchful.yaml
fighter: troll

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Rend, do: [attack, two blows]}
      - {method: Boulder, do: [charge, stun, attack]}
      - {method: Gnaw, do: [wear them down, block, attack]}
