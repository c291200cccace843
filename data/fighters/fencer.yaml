name: Fencer
about: Makes you pay for every attack that she turns aside.
playable: no
rules: {hp: 52, attack: 5, heals: 0}

combos:
  Lunge: {steps: [block, attack, attack], damage: 10, pierce: yes}
  Remise: {steps: [attack, block, attack], damage: 8}
  Disarm: {steps: [charge, block, stun], damage: 8}

traits:
  Stop thrust: {on: parry, damage: 3}
