name: Zealot
about: Spends his own blood, and is worse for every drop.
teaches: >-
  His combos cost him health, and below half of it he hits harder. Let him wear himself out, and
  then finish him in one blow.
rank: 9
extends: common/fighting.yaml
fighter: zealot

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Scourge, do: [charge, attack]}
      - {method: Frenzy, do: [attack, two blows]}
      - {method: Penance, do: [debuff, stun, attack]}
