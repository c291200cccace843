# The mind of every unit on a side. Behaviours only name the occasion. For each there are many
# methods, and a new chain takes the one that scores best by `values`. The chain is then a drill of
# the whole squad, which others of that class repeat without looking at the rest.
name: Marshal
about: Weighs every move, and drills its squads. Learn the drills, and bait them.
battle: skirmish
rank: 230
chain: {capacity: 16, length: 1, after_use: keep, classes: [me.class, me.charged, kill_in_reach]}
drills: {keep: 0.55}

# Fitted by self-play on generated fields; see SCORES OF A UNIT in feint-brain(5).
values:
  best:
    threat: -1
    fire: -32
    goal: -0.55
    post: -0.1
    company: -0.4
    engaged: 0.7
    clearance: -0.1
    zone: 2.5
    lone: 3.5
    cover: 0.2
    ally: 0.6
    enemy: 0
  worth: {shooter: 2.25, heal: 3.2, firepot: 1.9, leader: 0.5, captain: 40}
  fear:
    heeded: 14
    acted: 0
    quick: 0.7
    twice: 0.4
    unseen: 0.85
    shot: 1.1
    screened: 0.55
    spread: 1.1
    idle: 2.8
    rear: 1.3
    others: 0.72
    together: 0.3
  patience: {wound: 4, death: 12, fade: 0.5}
  runners: {range: 24, share: 0.2}
  gain:
    kill: 2.2
    quarry: 0.3
    volley: 0.45
    spend: 0.26
    strip: 1.4
    disarm: 1
    stun: 0.26
    debuff: 0.17
    heal: 1.05
    charge: 0.33
    block: 0.68
    firepot: 1.8
    burn: 1
    drill: 2
    smoke: 0.1
  crowd: {ally: -2}
  patient: {below: 70, grave: 40, calls: 49}
  wounded: {below: 70}
  # It pays no heed to its enemy's tells.
  answer: {trust: 0, dodge: 0, relax: 0, foil: 0, guard: 0, shield: 0}

behaviours:
  - name: dismount
    when: [order.dismount, can_leave]
    weight: 95
    want: dismount
    interrupts: true
  - {name: ride, when: [me.passenger], weight: 94, want: ride, interrupts: true}
  - {name: flee, when: [me.state == routed], weight: 85, want: flee, interrupts: true}
  - name: avenge
    when: [alarm.leader_fell, me.state == routed, can_strike]
    weight: 86
    want: avenge
    interrupts: true
  - name: board
    when: [order.board, enemies_beside == 0, not me.in_blast]
    weight: 72
    want: embark
    interrupts: true
  - name: tend
    when: [me.heals > 0, me.role == rear, not forbidden.heal, not forbidden.fight,
      patients_near > 0]
    weight: 66
    want: tend
  - name: in battle
    when: [enemies_near > 0, not forbidden.fight]
    behaviours:
      - {name: stand fast, when: [forbidden.withdraw, me.hp_percent <= 40], weight: 75, want: stand}
      # An alarm shakes a unit out of its drill.
      - {name: mind the fire, when: [alarm.fire, me.in_blast], weight: 70, want: think}
      - {name: stand to, when: [alarm.sighting], weight: 70, want: think}
      - {name: smart, when: [alarm.struck, me.hp_percent <= 60], weight: 70, want: think}
      - {name: look to itself, when: [me.hp_percent <= 40, danger > 0], weight: 62, want: survive}
      - {name: fight, when: [can_strike], weight: 60, want: fight}
      - {name: close in, weight: 40, want: approach}
  - {name: dodge the fire, when: [me.in_blast], weight: 20, want: dodge, interrupts: true}
  - {name: keep station, weight: 10, want: march, interrupts: true}

tasks:
  dismount:
    says: To dismount
    stored: no
    methods:
      - {method: step off, do: [leave]}
  ride:
    says: As a passenger
    stored: no
    methods:
      - {method: sit tight, do: [wait]}
  embark:
    says: To board
    stored: no
    methods:
      - {method: climb on, do: [chase board]}
  avenge:
    says: Its leader fallen
    stored: no
    methods:
      - {method: lash out, do: [best attack any]}
  flee:
    says: When routed
    stored: no
    methods:
      - {method: run covered, do: [post block]}
      - {method: run, do: [post wait]}
  dodge:
    says: In a blast
    stored: no
    methods:
      - {method: jump, do: [best wait]}
  march:
    says: Otherwise
    stored: no
    methods:
      - method: heal on the way
        when: [me.role == rear, not forbidden.heal]
        do: [post heal patient]
      - {method: march on guard, when: [danger_at_post > 0], do: [post block]}
      - {method: march and charge, do: [post charge]}
      - {method: march, do: [post wait]}
  stand:
    says: Told to stand fast
    stored: no
    methods:
      - {method: strike, do: [near attack weakest]}
      - {method: hold on guard, do: [post block]}
      - {method: hold, do: [march]}
  think:
    says: When alarmed
    stored: no
    methods:
      - {method: think afresh, do: [fight]}

  # Each method is one step. A second, fixed a turn ahead, is stale by then: a stun and then a blow
  # costs five points of score, and a charge and then a blow gains none.
  tend:
    says: With an ally hurt
    scored: yes
    methods:
      - {method: heal, do: [best heal patient]}
      - {method: strike, do: [best attack any]}
      - {method: hinder, do: [hinder], stored: no}
      - {method: make ready, do: [ready], stored: no}
  survive:
    says: When hurt
    scored: yes
    methods:
      - {method: heal itself, when: [not forbidden.heal], do: [best heal self]}
      - {method: strike back, do: [best attack any]}
      - {method: stun, do: [best stun any]}
      - {method: weaken, do: [best debuff any]}
      - {method: throw, when: [not forbidden.throw], do: [throw]}
      - {method: make ready, do: [ready], stored: no}
  fight:
    says: In reach
    scored: yes
    methods:
      - {method: go for the leader, do: [best attack leader]}
      - {method: go for the rear, do: [best attack rear]}
      - {method: go for the wounded, do: [best attack wounded]}
      - {method: strike, do: [best attack any]}
      - {method: stun, do: [best stun any]}
      - {method: weaken, do: [best debuff any]}
      - {method: heal, when: [not forbidden.heal], do: [best heal patient]}
      - {method: throw, when: [not forbidden.throw], do: [throw]}
      - {method: wind up, when: [enemies_beside == 0], do: [best charge]}
      - {method: wind up under blows, when: [enemies_beside > 0], do: [best charge], stored: no}
      - {method: stand guard, do: [best block]}
      - {method: bide, do: [best wait], stored: no}
  approach:
    says: Enemy near
    scored: yes
    methods:
      - {method: weaken, do: [best debuff any]}
      - {method: heal, when: [not forbidden.heal], do: [best heal patient]}
      - {method: throw, when: [not forbidden.throw], do: [throw]}
      - {method: strike, do: [best attack any]}
      # A drill of waiting would always pay, so it is kept only for when nothing better is likely.
      - method: advance
        when: [not me.can_charge, me.role == rear or danger == 0 or not me.can_block]
        do: [best wait]
      - {method: bide, stored: no, do: [best wait]}
      - {method: wind up, do: [best charge]}
      - {method: advance on guard, do: [best block]}

  hinder:
    scored: yes
    methods:
      - {method: stun, do: [best stun any]}
      - {method: weaken, do: [best debuff any]}
  throw:
    scored: yes
    methods:
      - {method: fire, do: [best firepot any]}
      - {method: smoke, do: [best smoke shooter]}
  ready:
    scored: yes
    methods:
      - {method: bide, do: [best wait]}
      - {method: wind up, do: [best charge]}
      - {method: stand guard, do: [best block]}

examples:
  - {facts: {me.state: routed, enemies_near: 2, can_strike: true}, wants: flee}
  - {facts: {enemies_near: 1, can_strike: true, me.hp_percent: 100}, wants: fight}
  - {facts: {enemies_near: 1, can_strike: true, forbidden.fight: true}, wants: march}
  - {facts: {enemies_near: 1, me.hp_percent: 30, danger: 9}, wants: survive}
  - {facts: {enemies_near: 1, me.hp_percent: 30, forbidden.withdraw: true}, wants: stand}
  - {facts: {enemies_near: 1, me.hp_percent: 50, alarm.struck: true}, wants: think}
  - {facts: {me.heals: 2, me.role: rear, patients_near: 1}, wants: tend}
