# Its habit: it must have you weak, and renews the curse the moment it runs out. That turn is yours.
name: Hexer
about: Keeps you weak and dazed, and wears you down while you flail.
teaches: >-
  A habit can be foreseen. Hexer renews its curse the moment that you stop being weak, so watch
  your own weakness run out: that round is yours.
rank: 12
chain: {capacity: 3, length: 1, after_use: keep}
lookahead: 0

behaviours:
  - {name: reap, when: [foe.stunned, me.charge > 0], weight: 90, want: reap}
  - {name: curse, when: [foe.weak == 0], weight: 80, want: curse}
  - {name: daze, when: [me.can_stun, not foe.stunned], weight: 40, raise: [{by: 30, when: [foe.charge > 0]}], want: daze}
  - {name: strike, when: [me.charge > 0], weight: 60, want: reap}
  - {name: brew, weight: 10, want: brew}

tasks:
  reap:
    says: When it is charged
    methods:
      - {method: strike, do: [attack]}
  curse:
    says: When you are strong
    methods:
      - {method: curse, do: [debuff]}
  daze:
    says: When you are weak
    methods:
      - {method: daze, do: [stun]}
  brew:
    says: Otherwise
    methods:
      - {method: brew, weight: 3, do: [charge]}
      - {method: prick, weight: 1, do: [attack]}

examples:
  - {wants: curse, does: [debuff]}
  - {foe: {weak: 2, charge: 1}, wants: daze}
