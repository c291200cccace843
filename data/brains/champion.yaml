# The veteran with more answers, a learned judge, and habits that it checks. It keeps one chain for
# each occasion, first or second, and replaces it when it fails. The check is loose, so a habit that
# is a little unsound, or easily countered, gets through.
name: Champion
about: Has a habit for every occasion, and changes it only when it would be a blunder.
teaches: >-
  It checks its habits. Champion has one for each occasion, first or second, and gives up one that
  would be a blunder: its chains call that too risky. The tells that are left are still true.
extends: veteran
rank: 60
chain: {capacity: 8, length: 2, after_use: keep, classes: [first], replace: on}
lookahead: 1
judge: standard
check: {mix: 0.02, counter: 0.2}

tasks:
  answer_charge:
    says: When you are charged
    methods:
      - {method: knock it out, do: [stun]}
      - {method: parry, do: [block]}
      - {method: blunt it, when: [foe.weak <= 1], do: [debuff]}
      - {method: race it, do: [attack]}
      - {method: outbid it, when: [foe.damage < me.hp], do: [charge]}
  mend:
    says: When it is hurt
    methods:
      - {method: heal, when: [me.weak == 0], do: [heal]}
      - {method: buy time, do: [stun]}
      - {method: cover up, do: [block]}
      - {method: lash out, do: [attack]}
      - {method: gamble, do: [charge]}
  use_charge:
    says: When it is charged
    methods:
      - {method: strike, do: [attack]}
      - {method: open you up, do: [stun]}
      - {method: guard the charge, do: [block]}
      - {method: charge again, do: [charge]}
      - {method: feint, when: [foe.weak <= 1], do: [debuff]}
  press:
    says: Otherwise
    methods:
      - {method: jab, do: [attack]}
      - {method: wind up, do: [charge]}
      - {method: open and strike, when: [not first], do: [stun, strike]}
      - {method: bait a parry, do: [block]}
      - {method: sap, when: [foe.weak <= 1], do: [debuff]}
      - {method: top up, when: [me.hp_percent <= 75, me.weak == 0], do: [heal]}

examples:
  - {foe: {charge: 2}, first: true, wants: answer_charge, never: [heal]}
  - {me: {charge: 1}, foe: {hp: 10, stunned: true}, does: [attack]}
