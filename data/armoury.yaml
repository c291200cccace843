# The classes of unit and vehicle, the formations and the terrain that every scenario can use.
# A scenario may change them, or add its own, under the same three keys. See feint-scenario(5).
classes:
  captain:
    about: Quick and strong. Its followers break if it falls.
    sign: k
    leads: true
    role: middle
    hp: 100
    attack: 14
    charge_damage: 12
    charge_max: 2
    heals: 2
    heal_percent: 30
    speed: 7
    move: 4
    armour: 10
    debuff_range: 3
  soldier:
    about: Fast, and hits hard.
    sign: s
    role: front
    hp: 50
    attack: 12
    charge_damage: 10
    charge_max: 1
    heals: 0
    speed: 2
    move: 4
  guardian:
    about: Slow and armoured. It belongs in front.
    sign: g
    role: front
    hp: 66
    attack: 9
    charge_damage: 8
    charge_max: 1
    heals: 0
    speed: 0
    move: 3
    armour: 20
  archer:
    about: Shoots six cells, and is frail.
    sign: a
    role: rear
    hp: 30
    attack: 9
    charge_damage: 8
    charge_max: 1
    heals: 0
    speed: 1
    move: 4
    range: 6
  cleric:
    about: Heals and weakens from a distance.
    sign: c
    role: rear
    hp: 32
    attack: 4
    charge_damage: 4
    charge_max: 1
    heals: 5
    heal_percent: 40
    speed: 1
    move: 4
    heal_range: 3
    debuff_range: 5
  sapper:
    about: Throws firepots and smoke.
    sign: p
    role: rear
    hp: 34
    attack: 7
    charge_damage: 6
    charge_max: 1
    heals: 0
    speed: 3
    move: 4
    range: 3
    throw_range: 5
    firepots: 3
    smokes: 1
    burn: 20
  ballista:
    about: Shoots nine cells, once it is manned. It cannot move.
    sign: b
    seats: 1
    move: 0
    range: 9
    attack: 16
    charge_damage: 12
    armour: 25
  wagon:
    about: Carries a driver and three passengers, fast.
    sign: w
    seats: 4
    move: 6
    attack: 6
    charge_damage: 6
    armour: 40

# An encounter has these classes in place of those above.
encounter_classes:
  captain:
    {about: 'Hits hard, pushes, and can stun.', sign: k, actions: [attack, charge, stun],
     hp: 9, move: 2, speed: 3, attack: 2, push: 1, charge_damage: 3, charge_max: 1}
  guardian:
    {about: 'Pushes, stuns, and takes blows for others.', sign: g, actions: [attack, block, heal, stun],
     hp: 11, move: 2, speed: 1, attack: 1, push: 1, charge_damage: 2, charge_max: 1, heals: 1,
     heal_percent: 50}
  soldier:
    {about: 'Quick, and deadly with a charge.', sign: s, actions: [attack, charge],
     hp: 8, move: 3, speed: 2, attack: 3, charge_damage: 4, charge_max: 1}
  archer:
    {about: 'Shoots, or weakens, from two to four cells.', sign: a, role: rear,
     actions: [attack, charge, debuff], hp: 6, move: 2, speed: 2, attack: 2, range: 4,
     least_range: 2, charge_damage: 3, charge_max: 1, debuff_range: 4}
  cleric:
    {about: 'Mends friend or wagon, weakens from afar, and shoves.', sign: c, role: rear,
     actions: [attack, heal, debuff], hp: 7, move: 3, speed: 1, attack: 1, push: 1, charge_damage: 2,
     charge_max: 1, heals: 3, heal_percent: 50, heal_range: 3, debuff_range: 4}
  slinger:
    {about: 'Pushes from two or three cells away.', sign: l, role: rear,
     actions: [attack, charge, heal], hp: 7, move: 2, speed: 2, attack: 1, range: 3, least_range: 2,
     push: 1, charge_damage: 3, charge_max: 1, heals: 1, heal_percent: 50}
  courier:
    {about: 'Must get across alive. It can shove.', sign: q, leads: true, actions: [attack, block],
     hp: 12, move: 2, speed: 2, attack: 1, push: 1, charge_max: 0}
  wagon:
    {about: It cannot dodge. Lose it and you lose., sign: w, vital: true, actions: [], move: 0, hp: 16}

  spearman:
    {about: 'Aims along a line of two. Tougher in rank.', sign: s, part: spear, actions: [attack],
     hp: 7, move: 2, speed: 4, attack: 3, aims: line, range: 2, rank_armour: 1, charge_max: 0}
  brute:
    {about: 'Aims at an arc of three, and may wind up. Tougher in rank.', sign: b, part: heavy,
     actions: [attack, charge], hp: 9, move: 2, speed: 3, attack: 4, aims: arc, rank_armour: 1, charge_damage: 3,
     charge_max: 1}
  bowman:
    {about: Aims at a cell two to four away., sign: a, part: bow, role: rear, actions: [attack],
     hp: 6, move: 2, speed: 4, attack: 4, aims: cell, range: 4, least_range: 2, charge_max: 0}
  netter:
    {about: 'Pins at once, within three cells.', sign: n, part: net, role: rear, actions: [attack],
     hp: 6, move: 2, speed: 9, attack: 0, pin: 1, range: 3, charge_max: 0}
  sapper:
    {about: Aims a cross of five at two to four cells., sign: p, part: bomb, role: rear,
     actions: [attack], hp: 6, move: 2, speed: 4, attack: 3, aims: cross, range: 4, least_range: 2,
     charge_max: 0}
  shieldman:
    {about: 'Guards its neighbours, and shoves. Tougher in rank.', sign: h, part: shield,
     actions: [attack, block], hp: 7, move: 2, speed: 4, attack: 2, aims: cell, push: 1,
     rank_armour: 1, charge_damage: 2, charge_max: 1}
  raider:
    {about: 'Fast, and aims at a cell beside it. Tougher in rank.', sign: r, actions: [attack], hp: 5, move: 4,
     speed: 4, attack: 4, aims: cell, rank_armour: 1, charge_max: 0}
  shaman:
    {about: 'Heals its own, and weakens yours.', sign: m, part: healer, role: rear,
     actions: [heal, debuff], hp: 4, move: 2, speed: 3, heals: 3, heal_percent: 40, heal_range: 3,
     debuff_range: 3, attack: 0, charge_max: 0}
  chief:
    {about: 'Fell it and the rest run. Tougher in rank.', sign: x, leads: true, part: heavy,
     role: middle, actions: [attack, charge], hp: 13, move: 2, speed: 3, attack: 4, aims: arc,
     rank_armour: 1, charge_damage: 3, charge_max: 1}

formations:
  line:
    about: Broad. Each shelters the next, and all reach the enemy together.
    arms: [left, right]
    stiffness: 3
  column:
    about: Narrow, for bridges and lanes.
    arms: [behind]
    stiffness: 6
  wedge:
    about: A point in front, and wings swept back.
    arms: [behind left, behind right]
    stiffness: 3
  cross:
    about: Spread every way, so that a firepot catches few.
    arms: [ahead, left, right, behind]
    stiffness: 4
  box:
    about: Tight, with shelter from every side.

# Colours are for the dark theme and the light. In a texture, '.' is a gap.
terrain:
  open:
    sign: '.'
    about: open ground
    look: {texture: '', ink: [240, 187], paper: [236, 230]}
  rough:
    sign: ','
    about: 'rough ground: slow'
    slow: on
    look: {texture: '",".„",''', tint: green, ink: [101, 137], paper: [237, 229], miniature: [239, 187]}
  cover:
    sign: '+'
    about: cover from shots
    cover: 40
    look:
      {texture: ♣♣♠♣♣♠♣♣, tint: green, ink: [71, 28], paper: [22, 151], fog_ink: [22, 65], miniature: [28, 71]}
  wall:
    sign: '#'
    about: a wall
    passable: off
    blocks_sight: on
    collision: 2
    look:
      {texture: '.', ink: [238, 244], paper: [242, 248], fog_ink: [235, 243], fog_paper: [238, 246],
       miniature: [245, 244]}
  water:
    sign: '~'
    passable: off
    collision: 4
    spoils_aim: on
    look:
      {texture: '~..≈.~..', tint: blue, ink: [26, 75], paper: [17, 153], fog_ink: [19, 67],
       fog_paper: [17, 110], miniature: [19, 117]}
