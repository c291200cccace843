# Its habit: it blocks whenever it can, and so cannot on the turn after. Strike then.
name: Turtle
about: Hides behind its guard, mends every scratch, and snaps back with what you give it.
teaches: >-
  Nobody can block twice running. Turtle blocks whenever it can, so charge while it hides, and
  strike on the round after.
rank: 14
chain: {capacity: 4, length: 2, after_use: drop}
lookahead: 0

behaviours:
  - {name: snap, when: [me.charge > 0], weight: 80, want: snap}
  - {name: hide, when: [me.can_block, not foe.stunned], weight: 70, want: hide}
  - {name: fend off, when: [foe.charge > 0], weight: 60, want: fend_off}
  - {name: mend, when: [me.hp_percent <= 75, me.heals > 0], weight: 50, want: mend}
  - {name: peek out, weight: 10, want: peek_out}

tasks:
  snap:
    says: When it is charged
    methods:
      - {method: snap, do: [attack]}
  hide:
    says: Whenever it can
    methods:
      - {method: hide, do: [block]}
  fend_off:
    says: When you are charged
    methods:
      - {method: butt, when: [first], do: [stun]}
      - {method: blunt it, do: [debuff]}
  mend:
    says: When it is hurt
    methods:
      - {method: heal, do: [heal]}
  peek_out:
    says: Otherwise
    methods:
      - {method: nip, weight: 2, do: [attack]}
      - {method: gather itself, weight: 1, do: [charge]}

examples:
  - {wants: hide, does: [block]}
  - {me: {hp: 12, block_wait: 1}, wants: mend}
