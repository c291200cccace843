name: Viper
about: A scratch is all that she needs.
playable: no
rules: {hp: 42, attack: 6, heals: 0}

combos:
  Venom: {steps: [attack, debuff], poison: 4}
  Fangs: {steps: [block, attack, attack], damage: 2, poison: 3}
  Coil: {steps: [charge, block], heal: 2}

traits:
  Smells blood: {on: attack, when: foe.poisoned, damage: 2}
