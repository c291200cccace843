name: Partner
rules: {hp: 36, attack: 3, heals: 0}
combos:
  Haymaker: {steps: [attack, attack, attack], damage: 9}
