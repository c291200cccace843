name: Troll
about: What you cut off grows back.
playable: no
rules: {hp: 38, attack: 5, heals: 0}

combos:
  Rend: {steps: [attack, attack, attack], damage: 10, drain: 30}
  Boulder: {steps: [charge, stun], damage: 10}
  Gnaw: {steps: [block, attack], damage: 4}

traits:
  Regrowth: {on: turn, when: [not me.weak, not me.poisoned], heal: 2}
