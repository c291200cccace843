# Nearly perfect, unless you read it. It offers lookahead every action that can matter, and scores
# positions by a judge learned in self-play; it never reads the solved table. A stored step is
# checked against the present round before it is repeated, so its habits cost it little against a
# foe that ignores them. Capacity is a dial of how much it gives away, and of how little it thinks.
name: Master
about: Repeats only what is sound. Reading its tells is the only way to beat it.
teaches: >-
  Reading is the only way to win. Master repeats only what is sound, so its habits cost it almost
  nothing unless you answer them. The usual counter is not always the best: look ahead, or ask for
  a hint.
rank: 90
chain: {capacity: 8, length: 1, after_use: keep}
lookahead: 2
judge: standard
check: {mix: 0.002, counter: 0.12}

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
    says: "" # nearly every round is its occasion, so the plan is listed alone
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
