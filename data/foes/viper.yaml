name: Viper
about: A scratch is all that she needs.
teaches: >-
  Poison takes two health with each of your turns, and a heal cures it: so heal when it has
  longest to run. She is frail, and loses any race.
rank: 7
extends: common/watchful.yaml
fighter: viper

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Venom, do: [attack, debuff]}
      - {method: Fangs, do: [block, two blows]}
      - {method: Coil, do: [charge, block, attack]}
      - {method: Savage, when: foe.poisoned, while: foe.poisoned, do: [two blows]}
