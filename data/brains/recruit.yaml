# A first opponent. It draws an answer by lot, and then gives that answer again and again:
# `keep` leaves a chain whole, and no method has a condition that could break the habit.
name: Recruit
about: Answers each occasion the way it did last time. Read its chains and you will win.
teaches: >-
  A tell has a counter. Recruit stores each plan that it makes, and when one fits again you are
  told what it will do. Answer ATTACK with a block, and BLOCK with a charge. The help has the
  whole table of counters.
rank: 10
chain: {capacity: 4, length: 2, after_use: keep}
lookahead: 0

behaviours:
  - name: hit an open foe
    when: [foe.stunned]
    weight: 90
    want: hit_open_foe
  - name: use the charge
    when: [me.charge > 0]
    weight: 70
    want: use_charge
  - name: answer a charge
    when: [foe.charge > 0]
    weight: 60
    want: answer_charge
  - name: nurse a wound
    when: [me.hp_percent <= 33, me.heals > 0]
    weight: 50
    want: nurse_wound
  - name: start something
    weight: 10
    want: start

tasks:
  hit_open_foe:
    says: When you are stunned
    methods:
      - {method: swing, do: [attack]}
  use_charge:
    says: When it is charged
    methods:
      - {method: swing, weight: 5, do: [attack]}
      - {method: stun you, weight: 2, do: [stun]}
      - {method: charge more, weight: 1, do: [charge]}
  answer_charge:
    says: When you are charged
    methods:
      - {method: parry, weight: 3, do: [block]}
      - {method: knock it out, weight: 3, do: [stun]}
      - {method: blunt it, weight: 1, do: [debuff]}
      - {method: race it, weight: 1, do: [attack]}
  nurse_wound:
    says: When it is hurt
    methods:
      - {method: heal, weight: 3, do: [heal]}
      - {method: lash out, weight: 1, do: [attack]}
  start:
    says: Otherwise
    methods:
      - {method: charge, weight: 3, do: [charge]}
      - {method: charge and use it, weight: 1, do: [charge, use_charge]}
      - {method: jab, weight: 3, do: [attack]}
      - {method: stun you, weight: 1, do: [stun]}

examples:
  - {foe: {stunned: true}, wants: hit_open_foe, does: [attack]}
  - {me: {charge: 1}, wants: use_charge, never: [heal, block]}
  - {foe: {charge: 1}, wants: answer_charge, never: [heal, charge]}
  - {me: {hp: 6}, wants: nurse_wound}
  - {wants: start, never: [heal, block]}
