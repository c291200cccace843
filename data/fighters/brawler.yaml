name: Brawler
about: Gets in close, and keeps the other fellow off his feet.
rules: {hp: 26, heals: 1}

combos:
  One-two: {steps: [stun, attack, attack], damage: 6}
  Headbutt: {steps: [attack, attack, stun], damage: 5}

traits:
  Sucker punch: {on: feint, expose: 3}
