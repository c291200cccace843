name: Sentinel
about: Waits behind a shield for you to make the mistake.
rules: {hp: 26, heals: 1}

combos:
  Shield bash: {steps: [block, stun], damage: 4}
  Reprisal: {steps: [attack, block, attack], damage: 4}

traits:
  Spiked shield: {on: parry, damage: 2}
