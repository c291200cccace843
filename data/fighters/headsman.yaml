name: Headsman
about: Patient, until you are on your knees.
playable: no
rules: {hp: 34, attack: 5, heals: 0}

combos:
  Mark: {steps: [attack, debuff], damage: 10, expose: 3}
  The axe: {steps: [stun, charge, attack], damage: 6}
  Backswing: {steps: [block, attack, attack], damage: 8}

traits:
  Last rites: {on: attack, when: foe.hp_percent <= 50, damage: 4}
