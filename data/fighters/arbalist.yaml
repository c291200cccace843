name: Arbalist
about: Winds, and winds, and no shield will help you.
playable: no
rules: {hp: 40, attack: 5, charge_damage: 6, heals: 0}

combos:
  Bolt: {steps: [charge, charge, attack], pierce: yes}
  Barbed shot: {steps: [attack, debuff], damage: 4, poison: 2}

traits:
  Pavise: {on: parry, charge: 1}
