# The mind of every unit on a side, under all three layers of command. One brain serves all the
# classes: what a unit is shows in its facts. Every behaviour interrupts but the fighting ones,
# whose methods of two steps would otherwise never be finished. Conditions are tested in order, so
# a cheap one that rules a behaviour out, or shows that it would be outbid, spares a later search.
name: Commander
about: Follows the scenario's task tree, and fights in formation.
battle: skirmish
rank: 220
chain: {capacity: 6, length: 2, after_use: keep, classes: [terrain]}

# It takes the first method that works, so these only say what its selectors look for.
values:
  near: {cover: 2, slot: -1, ally: 2, enemy: -2}
  afar: {cover: 2, slot: -1, clearance: 3}
  away: {cover: 2, slot: -1, clearance: 3, fire: -1000, danger: -0.25, stray: -8}
  weakest: {share: 100, kill: 150, leader: 30, quarry: 30, distance: -2, focus: 10}
  threat: {damage: 4, distance: -1}
  crowd: {ally: -2, least: 2}
  patient: {below: 70, grave: 40, calls: 50, taken: -200, leader: 20, distance: -3, calling: 15}

behaviours:
  - name: dodge the fire
    when: [me.in_blast, me.state != mounted]
    weight: 88
    raise: [{by: 10, when: [alarm.fire]}]
    want: dodge
    interrupts: true
  - name: flee
    when: [me.state == routed]
    weight: 85
    raise: [{by: 5, when: [alarm.leader_fell]}]
    want: flee
    interrupts: true
  - name: dismount
    when: [order.dismount, can_leave]
    weight: 95
    want: dismount
    interrupts: true
  - name: ride
    when: [me.passenger]
    weight: 94
    want: ride
    interrupts: true
  - name: board
    when: [order.board, enemies_beside == 0]
    weight: 72
    want: embark
    interrupts: true
  - name: stand to
    when: [alarm.sighting, me.can_charge, not can_strike, danger_at_post == 0]
    weight: 80
    want: prepare
    interrupts: true
  - name: tend
    when: [me.heals > 0, not forbidden.heal, can_tend]
    weight: 66
    raise: [{by: -20, when: [me.role != rear]}]
    want: tend
    interrupts: true
  - name: in battle
    when: [enemies_near > 0, not forbidden.fight]
    behaviours:
      - name: finish one off
        when: [can_kill]
        weight: 76
        want: strike
        interrupts: true
      - name: withdraw
        when: [me.leads, me.hp_percent <= 40, not forbidden.withdraw, danger > 0]
        weight: 78
        want: withdraw
        interrupts: true
      - name: throw
        when: [me.role == rear, not forbidden.throw]
        behaviours:
          - {name: bomb a crowd, when: [can_bomb], weight: 64, want: bomb}
          - {name: blind a shooter, when: [can_blind], weight: 56, want: blind}
      - name: hex
        when: [me.role == rear, me.range == 1, can_hex]
        weight: 62
        want: hex
      - name: stay behind
        when: [me.role == rear, me.range == 1]
        weight: 61
        want: hang_back
      - name: pin a worse foe
        when: [me.charge == 0, me.can_stun, me.role != rear, damage_in_reach > me.damage,
          not can_kill, threat.damage > me.damage]
        weight: 61
        want: pin
      - name: strike
        when: [me.role != rear or me.range > 1, can_strike]
        weight: 60
        want: strike
      - name: join the fight
        when: [me.role != rear, not forbidden.pursue, not can_strike, can_join]
        weight: 35
        want: join
      - name: brace
        when: [me.can_block, me.role != rear or me.range > 1, not can_strike, danger_at_post > 0]
        weight: 40
        want: brace
        interrupts: true
      - name: wind up
        when: [me.can_charge]
        weight: 30
        want: prepare
        interrupts: true
  - name: keep station
    weight: 10
    want: march
    interrupts: true

tasks:
  dodge:
    says: In a blast
    methods:
      - {method: strike from outside it, when: [can_strike, not forbidden.fight], do: [blow]}
      - {method: jump and cover, when: [not can_strike], do: [away block]}
      - {method: jump, when: [not can_strike], do: [away wait]}
      - {method: just run, when: [forbidden.fight], do: [away wait]}
  flee:
    says: When routed
    methods:
      - {method: run covered, do: [post block]}
      - {method: run, when: [not me.can_block], do: [post wait]}
  dismount:
    says: To dismount
    methods:
      - {method: step off, do: [leave]}
  ride:
    says: As a passenger
    methods:
      - {method: sit tight, do: [wait]}
  embark:
    says: To board
    methods:
      - {method: climb on, do: [chase board]}
  tend:
    says: For the hurt
    methods:
      - {method: heal, do: [afar heal patient]}
  withdraw:
    says: When it is hurt
    methods:
      - {method: fall back and heal, when: [me.heals > 0], do: [away heal self]}
      - {method: fall back covered, when: [me.heals == 0], do: [away block]}
      - {method: fall back, when: [me.heals == 0, not me.can_block], do: [away wait]}
  bomb:
    says: At a crowd
    methods:
      - {method: throw fire, do: [afar firepot crowd]}
  blind:
    says: At a shooter
    methods:
      - {method: throw smoke, do: [afar smoke shooter]}
  hex:
    says: From behind
    methods:
      - {method: weaken the worst, do: [afar debuff threat]}
  hang_back:
    says: With no use
    methods:
      - {method: keep clear, when: [enemy_distance <= 2], do: [away wait]}
      - {method: keep its place, when: [enemy_distance > 2], do: [post wait]}
  pin:
    says: At a worse foe
    methods:
      - {method: stun and strike, do: [near stun threat, blow]}
      - {method: stun, when: [not can_strike], do: [near stun threat]}
  strike:
    says: In reach
    methods:
      - {method: strike, do: [blow]}
  blow:
    - {method: shoot, when: [me.role == rear], do: [afar attack weakest]}
    - {method: close in, do: [near attack weakest]}
  join:
    says: To help
    methods:
      - {method: run in, do: [chase attack nearest]}
  brace:
    says: In danger
    methods:
      - {method: advance on guard, do: [post block]}
  prepare:
    says: Enemy near
    methods:
      - {method: advance and charge, do: [post charge]}
  march:
    says: Otherwise
    methods:
      - {method: go to its place, do: [post wait]}

examples:
  - {facts: {me.in_blast: true, alarm.fire: true, enemies_near: 1, can_kill: true}, wants: dodge}
  - {facts: {me.state: routed, enemies_near: 2, can_strike: true}, wants: flee}
  - {facts: {enemies_near: 1, can_strike: true}, wants: strike}
  - {facts: {enemies_near: 1, can_strike: true, forbidden.fight: true}, wants: march}
  - {facts: {me.heals: 2, me.role: rear, can_tend: true}, wants: tend}
  - {facts: {enemies_near: 1, me.can_block: true, danger_at_post: 9}, wants: brace}
