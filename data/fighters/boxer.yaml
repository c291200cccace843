name: Boxer
about: Jab, jab, haymaker; and he watches your hands.
playable: no
rules: {hp: 48, attack: 5, heals: 0}

combos:
  Haymaker: {steps: [attack, attack, attack], damage: 10}
  Counterpunch: {steps: [block, attack, stun], damage: 6}
  Body blow: {steps: [attack, debuff], damage: 5}
