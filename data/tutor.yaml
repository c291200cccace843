# The tutorial's opponent. It has one answer to each occasion, so the lessons know what it will do.
name: Tutor
about: A sparring partner with three plain habits.
chain: {capacity: 4, length: 1, after_use: keep}
lookahead: 0

behaviours:
  - {name: parry, when: [foe.charge > 0, me.can_block], weight: 80, want: parry}
  - {name: swing, when: [me.charge > 0], weight: 70, want: swing}
  - {name: wind up, weight: 10, want: wind_up}

tasks:
  parry:
    says: To parry a charge
    methods:
      - {method: parry, do: [block]}
  swing:
    says: When it is charged
    methods:
      - {method: swing, do: [attack]}
  wind_up:
    says: Otherwise
    methods:
      - {method: wind up, do: [charge]}
