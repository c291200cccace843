# What every foe has in common. Each gives its own `fight`, whose methods are its named plans, and
# builds them from the tasks below. A task with an empty method may be done already.
chain: {capacity: 4, length: 3, after_use: keep}

behaviours:
  - {name: fight, weight: 10, want: fight}
  - name: recover
    when: [me.hp_percent <= 40, me.can_heal]
    weight: 20
    want: recover

tasks:
  fight:
    - {method: Swing, do: [attack]}
  recover:
    says: When it is badly hurt
    methods:
      - {method: Breather, do: [take cover, heal]}

  open them up:
    scored: yes
    methods:
      - {method: open already, when: foe.stunned or foe.block_wait, do: []}
      - {method: draw the block, do: [attack]}
      - {method: daze, when: not foe.steady, do: [stun]}
  wear them down:
    - {method: weak already, when: foe.weak > 1 or foe.hardened > 1, do: []}
    - {method: hex, do: [debuff]}
  wind up:
    - {method: wound up already, when: me.charge > 0, do: []}
    - {method: gather, do: [charge]}
  take cover:
    - {method: guard, do: [block]}
    - {method: nowhere to hide, do: []}
  big blow:
    - {method: all it has, do: [wind up, attack]}
  two blows:
    - {method: left and right, do: [attack, attack]}
