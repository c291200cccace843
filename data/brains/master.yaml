# The strongest brain. It has no habits to find: it keeps no chains, offers lookahead every action
# that can matter, and draws from the best mix two rounds deep. It never reads the solved table.
name: Master
about: Keeps no chains, and thinks two rounds ahead every time. There is nothing to read.
rank: 90
chain: {capacity: 0, length: 1, after_use: keep, classes: [first, me.charge, foe.charge, foe.block_wait]}
lookahead: 2
judge: standard

behaviours:
  - name: end it
    when: [foe.stunned, me.damage >= foe.hp]
    weight: 100
    want: end_it
  - name: take an opening
    when: [foe.stunned]
    weight: 90
    want: take_opening
  - name: fence
    weight: 10
    want: fence

tasks:
  end_it:
    says: When it cannot miss
    methods:
      - {method: strike, do: [attack]}
  take_opening:
    says: When you are stunned
    methods:
      - {method: strike, do: [attack]}
      - {method: wind up, do: [charge]}
      - {method: catch breath, do: [heal]}
      - {method: sap, do: [debuff]}
  fence:
    says: Otherwise
    methods:
      - {method: strike, do: [attack]}
      - {method: wind up, do: [charge]}
      - {method: parry, do: [block]}
      - {method: heal, do: [heal]}
      - {method: stun, do: [stun]}
      - {method: sap, do: [debuff]}

examples:
  - {me: {charge: 1}, foe: {hp: 12, stunned: true}, wants: end_it, does: [attack]}
  - {me: {hp: 4}, foe: {charge: 2}, first: false, wants: fence}
