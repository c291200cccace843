name: Ogre
about: Slow, huge, and not to be stopped once it has started.
playable: no
rules: {hp: 38, attack: 6, heals: 0}

combos:
  Overhead smash: {steps: [attack, charge, attack], damage: 9, unstoppable: yes}
  Stamp: {steps: [debuff, stun], damage: 6, pierce: yes}

traits:
  Wide open: {on: attacked, when: me.charge, cost: 3}
