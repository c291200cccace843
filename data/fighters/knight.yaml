name: Knight
about: Light blows ring off his plate.
playable: no
rules: {hp: 38, attack: 5, heals: 0}

combos:
  Couched thrust: {steps: [block, charge, attack], pierce: yes}
  Shield up: {steps: [attack, block], charge: 1}
  Pommel: {steps: [attack, attack, stun], damage: 9, unstoppable: yes}

traits:
  Plate: {on: attacked, when: not me.weak, armour: 2}
