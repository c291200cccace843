name: Witch
about: Keeps you weak, and grows fat on what she takes.
playable: no
rules: {hp: 32, heals: 0}

combos:
  Evil eye: {steps: [debuff, attack, attack], damage: 10}
  Wither: {steps: [attack, debuff], damage: 8}
  Blood moon: {steps: [block, charge, attack], heal: 4}

traits:
  Leech: {on: attack, drain: 50}
