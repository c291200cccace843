name: Arbalist
about: Winds, and winds, and no shield will help you.
teaches: >-
  His bolt goes through any guard. A stun knocks out his charge and he has to begin again, so keep
  one for when he is winding.
rank: 11
extends: common/fighting.yaml
fighter: arbalist
chain: {length: 2}

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Bolt, do: [take cover, charge, charge, attack]}
      - {method: Barbed shot, do: [attack, debuff, attack]}
