name: Juggler
about: Half of what he shows you is a lie.
playable: no
rules: {hp: 38, attack: 5, heals: 0}

combos:
  Three knives: {steps: [attack, attack, attack], damage: 5}
  Sleight: {steps: [debuff, attack], damage: 4, sap: yes}
  Tumble: {steps: [block, stun, attack], damage: 5}

traits:
  Flourish: {on: feint, damage: 4}
