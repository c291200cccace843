name: Monk
about: Waits for your blow, and gives it back.
playable: no
rules: {hp: 50, attack: 5, heals: 0}

combos:
  Returning wave: {steps: [block, attack, debuff], damage: 9}
  Still mind: {steps: [debuff, charge], cleanse: yes, heal: 3}
  Nerve strike: {steps: [attack, attack, stun], damage: 10, pierce: yes}

traits:
  Empty hand: {on: parry, ready: yes}
