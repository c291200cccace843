# A sound duellist. Each task offers several methods, and one round of lookahead draws among them
# when a chain is made. A recycled chain skips that thought, which is its weakness.
name: Veteran
about: Sound, but a creature of habit. It thinks a round ahead when no stored plan fits.
teaches: >-
  With no tell, it thinks. Veteran looks a round ahead when no stored plan fits, and keeps only
  two chains. Guess safely while it thinks, and strike when it acts by habit.
rank: 20
chain: {capacity: 2, length: 3, after_use: rotate}
lookahead: 1

behaviours:
  - name: take an opening
    when: [foe.stunned]
    weight: 90
    want: take_opening
  - name: finish it
    when: [me.damage >= foe.hp]
    weight: 85
    want: finish
    interrupts: true
  - name: answer a charge
    when: [foe.charge > 0]
    weight: 60
    raise: [{by: 20, when: [foe.damage >= me.hp]}]
    want: answer_charge
  - name: look after itself
    behaviours:
      - name: recover from a stun
        when: [me.lost_turn]
        weight: 45
        want: recover
        interrupts: true
      - name: mend
        when: [me.hp_percent <= 40, me.heals > 0]
        weight: 50
        want: mend
      - name: outlast a debuff
        when: [me.weak > 0]
        weight: 40
        want: outlast
  - name: use the charge
    when: [me.charge > 0]
    weight: 65
    raise: [{by: -35, when: [me.weak > 0]}]
    want: use_charge
  - name: press
    weight: 10
    want: press

tasks:
  take_opening:
    says: When you are stunned
    methods:
      - {method: strike, do: [attack]}
      - {method: wind up, when: [me.charge == 0], do: [charge]}
      - {method: catch breath, when: [me.hp_percent <= 75], do: [heal]}
  finish:
    says: When it can win
    methods:
      - {method: strike, do: [attack]}
      - {method: open you up, do: [stun]}
      - {method: wait for it, do: [block]}
      - {method: blunt you, do: [debuff]}
  answer_charge:
    says: When you are charged
    methods:
      - {method: knock it out, do: [stun]}
      - {method: parry, do: [block]}
      - {method: blunt it, do: [debuff]}
      - {method: race it, do: [attack]}
  recover:
    says: After a stun
    methods:
      - {method: hit back, do: [attack]}
      - {method: stun back, do: [stun]}
      - {method: rebuild, do: [charge]}
      - {method: cover up, do: [block]}
  mend:
    says: When it is hurt
    methods:
      - {method: heal, do: [heal]}
      - {method: buy time and heal, when: [not first], do: [stun, heal]}
      - {method: cover up, do: [block]}
      - {method: lash out, do: [attack]}
  outlast:
    says: When it is weak
    methods:
      - {method: build for later, do: [charge]}
      - {method: stall, do: [stun]}
      - {method: cover up, do: [block]}
      - {method: weaken you too, do: [debuff]}
  use_charge:
    says: When it is charged
    methods:
      - {method: strike, do: [attack]}
      - {method: open and strike, when: [not first], do: [stun, strike]}
      - {method: guard the charge, do: [block]}
      - {method: charge again, do: [charge]}
      - {method: feint, do: [debuff]}
  press:
    says: Otherwise
    methods:
      - {method: jab, do: [attack]}
      - {method: wind up, do: [charge]}
      - {method: open and strike, when: [not first], do: [stun, strike]}
      - {method: bait a parry, do: [block]}
      - {method: sap, do: [debuff]}
      - {method: top up, when: [me.hp_percent <= 75], do: [heal]}
  # Nested: the planner works out which of these will suit the position after the stun.
  strike:
    - {method: now, when: [me.charge > 0], do: [attack]}
    - {method: for the kill, when: [me.damage >= foe.hp], do: [attack]}
    - {method: after a charge, do: [charge, strike]}

examples:
  - name: a charged foe
    foe: {charge: 2}
    first: true
    wants: answer_charge
    never: [heal, charge]
  - name: a deadly charge, when only a block can stop it
    me: {hp: 4}
    foe: {charge: 2}
    first: false
    wants: answer_charge
  - name: low health
    me: {hp: 8}
    wants: mend
    never: [charge, debuff]
  - name: debuffed, it does not waste its charge
    me: {weak: 2, charge: 1}
    wants: outlast
    never: [attack, heal]
  - name: just stunned
    me: {lost_turn: true}
    foe: {stun_wait: 2}
    wants: recover
    never: [heal]
  - name: a sure kill
    me: {charge: 1}
    foe: {hp: 10, stunned: true}
    does: [attack]
