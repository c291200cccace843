# Its habit: a blow follows every wind-up, whatever you do. Block when it is charged.
name: Berserker
about: Winds up and swings, and swings harder when it is hurt. It has never blocked in its life.
teaches: >-
  A parry turns its charge into yours. Berserker swings after every wind-up, so keep your block
  rested for that, and strike back at once: it never blocks.
rank: 16
chain: {capacity: 1, length: 1, after_use: keep}
lookahead: 0

behaviours:
  - {name: smell blood, when: [me.damage >= foe.hp], weight: 90, want: swing, interrupts: true}
  - {name: let fly, when: [me.charge > 0], weight: 80, want: swing}
  - {name: spoil your blow, when: [foe.charge > 0, first, me.can_stun], weight: 70, want: headbutt}
  - {name: rage, when: [me.hp_percent <= 50], weight: 50, want: rage}
  - {name: wind up, weight: 10, want: wind_up}

tasks:
  swing:
    says: When it is charged
    methods:
      - {method: swing, do: [attack]}
  headbutt:
    says: When you are charged
    methods:
      - {method: headbutt, do: [stun]}
  rage:
    says: When it is hurt
    methods:
      - {method: howl and swing, weight: 1, do: [charge, charge, attack]}
      - {method: barge in, weight: 3, do: [stun, charge, attack]}
  wind_up:
    says: Otherwise
    methods:
      - {method: wind up and swing, do: [charge, attack]}

examples:
  - {me: {charge: 1}, wants: swing, does: [attack]}
  - {me: {hp: 6}, wants: rage, never: [heal, block]}
