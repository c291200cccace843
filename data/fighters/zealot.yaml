name: Zealot
about: Spends his own blood, and is worse for every drop.
playable: no
rules: {hp: 40, attack: 6, heals: 0}

combos:
  Scourge: {steps: [charge, attack], damage: 3, cost: 2}
  Frenzy: {steps: [attack, attack, attack], damage: 7, cost: 3, unstoppable: yes}
  Penance: {steps: [debuff, stun], damage: 6, cost: 2}

traits:
  Rapture: {on: attack, when: me.hp_percent <= 50, damage: 3}
