name: Adept
about: A swordsman in mid-career, with an answer to most things.
rules: {hp: 24}

combos:
  Riposte: {steps: [block, attack, attack], damage: 6}
  Low blow: {steps: [debuff, charge, attack], damage: 8}
  Second wind: {steps: [charge, block], heal: 3}
