name: Thug
about: Fights dirty, and likes you best when you are seeing stars.
playable: no
rules: {hp: 36, attack: 5, heals: 0}

combos:
  Mugging: {steps: [stun, attack, attack], damage: 10}
  Rabbit punch: {steps: [attack, debuff], damage: 3, stun: yes}
  Boot: {steps: [block, charge, attack], damage: 2}

traits:
  Cosh: {on: stun, damage: 2}
