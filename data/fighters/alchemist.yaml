name: Alchemist
about: Lets poison do the work, and stays out of the way meanwhile.
rules: {hp: 22, heals: 2}

combos:
  Envenom: {steps: [debuff, attack], poison: 3}
  Smoke: {steps: [attack, block], weaken: 2, heal: 1}
  Flash powder: {steps: [block, charge, attack], damage: 2, stun: yes}

traits:
  Open wounds: {on: attack, when: foe.poisoned, damage: 1}
