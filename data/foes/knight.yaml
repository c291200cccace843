name: Knight
about: Light blows ring off his plate.
teaches: >-
  His armour takes something from every attack, so hit him seldom and hard; or weaken him, and it
  does not count. His thrust goes through a guard, and nothing stops his pommel.
rank: 6
extends: common/fighting.yaml
fighter: knight

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Couched thrust, do: [block, charge, attack]}
      - {method: Shield up, do: [attack, block, attack]}
      - {method: Pommel, do: [two blows, stun]}
