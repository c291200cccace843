# All that a run of the campaign is made from; see feint-campaign(6). To change it, write only what
# differs in ~/.local/share/feint/campaign.yaml. Every `does` is made of the same terms, which add up.
always:
  ways: 3
  offers: 3
  kinds: 5
  combos: 3
  hints: 3
  gold: 10
  recruits: 2
  rest_to: 70
  gold_per_feint: 2
  volunteers: 1
  fall_hp: -3
  defeat_hp: -5

branching: on

story:
  opening: >-
    $Rival was your master's other pupil, and left him dead on the floor of the school. The trail
    runs north, over three lands, and three friends will walk it with you.
  won: >-
    $Rival knows every stroke that you own, and raises a guard against the best of them. You do not
    strike. It is the first lesson that either of you was taught, and the only one that $Rival never
    believed. The guard comes down, and then the blow falls; and the snow is very quiet.
  lost: >-
    You saw that blow coming, and it made no difference. Somewhere to the north $Rival hears of it,
    and walks a little slower. But what you learnt of your foes is written down, and the road is
    still there.

fighters:
  sentinel:
    name: Sentinel
    about: Lets them break on the shield.
    rules: {hp: 49, heals: 1}
    holds: [shield_bash, spiked_shield]
  brawler:
    name: Brawler
    about: Dazes, feints, and hits hard.
    rules: {hp: 54, heals: 1}
    holds: [one_two, sucker_punch]
  alchemist:
    name: Alchemist
    about: Lets poison do the work.
    rules: {hp: 62, heals: 2}
    holds: [envenom, open_wounds]

acts:
  The Marches:
    - {ways: [highway, highway, picket], does: &first {foe_hp_percent: -15, foe_attack: -1, enemies: 5}}
    - {ways: [chance, chance, shrine], does: *first}
    - {ways: [wagons, rearguard, crossing, camp], does: *first}
    - {ways: [highway, courier, champion], does: *first}
    - {ways: [rest, trader, chance], does: *first}
    - {ways: first_meeting}
  The River Towns:
    - ways: [highway, picket, courier]
      does: &second
        foe_hp_percent: 20
        enemies: 7
        # From here on a feint is no sure kill, or one line of play would win every duel.
        foe: &wise
          behaviours:
            - &scramble
              name: scramble
              when: [me.fooled, foe.threat, me.can_stun, not foe.steady]
              weight: 80
              want: scramble
              interrupts: yes
          tasks:
            scramble: &scrambling
              says: When you have fooled it
              methods: [{method: Scramble, do: [stun]}]
    - {ways: [chance, trader, shrine], does: *second}
    - {ways: [wagons, camp, champion], does: *second}
    - {ways: [highway, picket, champion], does: *second}
    - {ways: [rest, chance, chance], does: *second}
    - {ways: second_meeting}
  The High Pass:
    - {ways: [highway, courier, champion], does: &third {foe_hp_percent: 50, enemies: 8, foe: *wise}}
    - {ways: [chance, chance, rest], does: *third}
    - {ways: [rearguard, crossing, camp], does: *third}
    - {ways: [highway, picket, champion], does: *third}
    - {ways: [rest, trader, chance], does: *third}
    - {ways: rival}

# What the map is made of. `spoils` come with a win, and then one reward of the kinds in `offers`.
ways:
  highway:
    name: The open road
    spoils: {name: A purse, does: {gold: 10}}
    offers: [combo, trait, combo]
  picket:
    name: A picket
    does: {foe_charge: 1}
    spoils: {name: A fat purse, does: {gold: 20}}
    offers: [trait, combo, trait]
  courier:
    name: A courier
    does: {foe_heals: 1}
    spoils: {name: Their orders, does: {gold: 10, enemies: -1}}
    offers: [trait, combo, keepsake]
  shrine:
    name: The keeper of a spring
    spoils: {name: Spring water, does: {heals: 1}}
    offers: [trait, trait, edge]
  champion:
    name: An elite
    elite: on
    does: {foe_hp_percent: 30, foe_attack: 1}
    spoils: {name: A champion's due, does: {gold: 20, hints: 1, improvements: 1}}
    offers: [trait, trait, keepsake]

  wagons:
    name: The wagon train
    fight: encounter
    goal: wagon
    label: wagon
    spoils: {name: Supplies, does: {gold: 10, promotions: 1}}
    offers: [company, trait, edge]
  rearguard:
    name: The toll gate
    fight: encounter
    goal: gate
    label: gate
    spoils: {name: The toll box, does: {gold: 20, promotions: 1}}
    offers: [company, trait, edge]
  camp:
    name: The war camp
    fight: encounter
    goal: leader
    label: raid
    spoils: {name: A prisoner talks, does: {hints: 1, promotions: 1}}
    offers: [trait, combo, keepsake]
  crossing:
    name: The border
    fight: encounter
    goal: crossing
    label: escort
    spoils: {name: The courier's thanks, does: {heals: 1, promotions: 1}}
    offers: [company, combo, edge]

  rest:
    name: A camp
    about: Rest, improve a combo, drill a companion, or pay for a lesson.
    fight: none
    label: camp
    events: campfire
  trader:
    name: A trader
    about: Two mules, and a tarpaulin over everything that is worth having. Buy what you can pay for.
    fight: none
    sells: [combo, trait, trait, edge]
  chance:
    name: Something on the road
    about: There is no fight here, but there is a choice to make.
    fight: none
    events: [hermit, gibbet, smith, deserter, apothecary, dice, well, pupil, letter, bridge, plague,
      storm, juggler, barrow]

  first_meeting:
    name: At the ford
    about: $Rival has waited, to see who is following.
    after: >-
      $Rival goes down on one knee, laughs, and is over the river with word of your feints. From now
      on a foe that you fool will try to stun you.
    rival: on
    does: {foe_hp: -25}
    spoils: {name: Word gets round, does: {gold: 20, recruits: 2}}
    offers: [combo, trait, trait]
  second_meeting:
    name: On the quay
    about: $Rival has been asking about you in every inn.
    after: $Rival cuts a mooring rope, and is carried off, bleeding. There is no laughter this time.
    rival: on
    does: {copied: 1, foe_attack: -1, foe: *wise}
    spoils: {name: Word gets round, does: {gold: 20, recruits: 2}}
    offers: [combo, trait, trait]
  rival:
    name: The end of the road
    about: $Rival has stopped running, and grows more dangerous with every wound.
    does:
      copied: 1
      foe_hp: 100
      foe_attack: 1
      # Three phases: its usual plans, then fury, and then one last blow.
      foe_fighter:
        traits:
          Bitter cold: {on: turn, damage: 2}
          Fury: {on: turn, when: me.hp_percent <= 66, damage: 1}
          Cornered: {on: attacked, when: me.hp_percent <= 33, damage: 4}
      foe:
        behaviours:
          - *scramble
          - {name: fury, when: me.hp_percent <= 66, weight: 12, want: fury}
          - {name: cornered, when: me.hp_percent <= 33, weight: 14, want: last stand}
        tasks:
          scramble: *scrambling
          fury:
            says: When it is angry
            scored: yes
            methods:
              - {method: Hailstorm, do: [attack, attack, attack]}
              - {method: Pommel, do: [charge, stun, attack]}
          last stand:
            says: When it is cornered
            scored: yes
            methods:
              - {method: Last word, do: [debuff, charge, attack]}
              - {method: Hailstorm, do: [attack, attack, attack]}

# A card's text is made from what the reward does.
rewards:
  # Combos that start from a guard.
  shield_bash: {name: Shield bash, offered: off, combo: {steps: [block, stun], damage: 4}, improved: {damage: 7}}
  riposte: {name: Riposte, price: 25, combo: {steps: [block, attack, attack], damage: 14}, improved: {damage: 17, pierce: yes}}
  reprisal: {name: Reprisal, price: 25, combo: {steps: [attack, block, attack], damage: 11}, improved: {damage: 16}}
  coiled_spring:
    {name: Coiled spring, price: 25, combo: {steps: [block, charge, attack], damage: 12, pierce: yes, drain: 20}, improved: {damage: 18}}
  miasma: {name: Miasma, price: 25, combo: {steps: [block, debuff], poison: 5}, improved: {poison: 7}}
  smoke: {name: Smoke, price: 20, combo: {steps: [attack, block], damage: 3, weaken: 3}, improved: {damage: 4, heal: 2}}
  blade_dance:
    name: Blade dance
    price: 30
    combo: {steps: [attack, attack, block, attack], damage: 28, pierce: yes}
    improved: {damage: 38}

  # Combos that use a charge.
  overhead:
    {name: Overhead, price: 25, combo: {steps: [attack, charge, attack], damage: 13, unstoppable: yes}, improved: {damage: 19}}
  thunderclap: {name: Thunderclap, price: 30, combo: {steps: [charge, stun], damage: 9}, improved: {damage: 11, pierce: yes}}
  avalanche: {name: Avalanche, price: 25, combo: {steps: [charge, charge, attack], damage: 14, stun: yes}, improved: {pierce: yes, damage: 18}}
  blood_price: {name: Blood price, price: 25, combo: {steps: [charge, attack], damage: 6, cost: 1}, improved: {damage: 9}}
  red_thirst: {name: Red thirst, price: 30, combo: {steps: [stun, charge, attack], damage: 3, drain: 40}, improved: {drain: 70}}
  brace: {name: Brace, price: 25, combo: {steps: [charge, block], heal: 4}, improved: {heal: 5, cleanse: yes}}

  # Combos that leave a status.
  envenom: {name: Envenom, offered: off, combo: {steps: [attack, debuff], poison: 4, damage: 7}, improved: {poison: 6, damage: 9}}
  low_blow: {name: Low blow, price: 25, combo: {steps: [debuff, charge, attack], damage: 22}, improved: {damage: 30}}
  hamstring: {name: Hamstring, price: 25, combo: {steps: [debuff, attack], damage: 7, expose: 3}, improved: {damage: 11}}
  siphon: {name: Siphon, price: 25, combo: {steps: [charge, debuff], damage: 11, sap: yes, charge: 1}, improved: {damage: 16}}
  nerve_strike: {name: Nerve strike, price: 25, combo: {steps: [debuff, stun], damage: 16}, improved: {damage: 22}}

  # Combos that keep a foe off its feet.
  one_two: {name: One-two, offered: off, combo: {steps: [stun, attack, attack], damage: 8}, improved: {damage: 13}}
  headbutt: {name: Headbutt, price: 25, combo: {steps: [stun, block], damage: 8}, improved: {damage: 12}}
  flurry: {name: Flurry, price: 25, combo: {steps: [charge, attack, attack], damage: 18}, improved: {damage: 26}}
  trip: {name: Trip, price: 25, combo: {steps: [attack, stun], damage: 3, expose: 3}, improved: {damage: 7}}
  seize: {name: Seize, price: 25, combo: {steps: [stun, attack], damage: 5, charge: 1}, improved: {damage: 9}}

  # Traits of the guard.
  spiked_shield: {name: Spiked shield, offered: off, trait: {on: parry, damage: 3}}
  catch_breath: {name: Catch breath, price: 30, trait: {on: parry, heal: 2}}
  quick_guard: {name: Quick guard, price: 35, trait: {on: parry, ready: yes}}
  barbed_rim: {name: Barbed rim, price: 30, trait: {on: parry, poison: 2}}
  opening: {name: Opening, price: 30, trait: {on: parry, expose: 2}}
  thorns: {name: Thorns, price: 25, trait: {on: attacked, damage: 2}}
  mail: {name: Coat of mail, price: 30, trait: {on: attacked, armour: 1}}

  # Traits of the charge.
  momentum: {name: Momentum, price: 30, trait: {on: attack, when: me.charge, damage: 3}}
  stone_stance: {name: Stone stance, price: 25, trait: {on: attacked, when: me.charge, armour: 3}}
  crackle: {name: Crackle, price: 25, trait: {on: charge, damage: 4}}
  weighted_glove: {name: Weighted glove, price: 25, trait: {on: start, charge: 1}}
  full_draw: {name: Full draw, price: 25, trait: {on: attack, when: me.charge >= 2, damage: 8, pierce: yes}}

  # Traits of status.
  open_wounds: {name: Open wounds, offered: off, trait: {on: attack, when: foe.poisoned, damage: 3}}
  leech: {name: Leech, price: 30, trait: {on: attack, when: foe.poisoned or foe.weak, drain: 15}}
  bully: {name: Bully, price: 25, trait: {on: attack, when: foe.weak, damage: 4}}
  forked_tongue: {name: Forked tongue, price: 25, trait: {on: debuff, poison: 2}}
  cruelty: {name: Cruelty, price: 25, trait: {on: attack, when: foe.exposed or foe.stunned, damage: 4}}
  cosh: {name: Cosh, price: 30, trait: {on: stun, damage: 3}}
  concussion: {name: Concussion, price: 30, trait: {on: stun, expose: 3}}

  # Traits of the feint and the combo.
  sucker_punch: {name: Sucker punch, offered: off, trait: {on: feint, damage: 4, expose: 3}}
  sleight: {name: Sleight of hand, price: 20, trait: {on: feint, charge: 1, weaken: 3}}
  showman: {name: Showman, price: 20, trait: {on: feint, heal: 4}}
  flow: {name: Flow, price: 35, trait: {on: combo, charge: 1}}
  rhythm: {name: Rhythm, price: 30, trait: {on: combo, heal: 2}}
  follow_through: {name: Follow-through, price: 30, trait: {on: combo, damage: 2, ready: yes}}

  # Traits with a price.
  glass_edge: {name: Glass edge, price: 20, trait: {on: attack, damage: 4}, does: {max_hp: -4}}
  last_stand: {name: Last stand, price: 25, trait: {on: attack, when: me.hp_percent <= 70, damage: 4}}

  # What companions teach. A promotion improves it.
  footing: {name: footing, kind: lesson, trait: {on: attacked, when: me.hp_percent <= 50, armour: 1}, improved: {armour: 2}}
  shove: {name: shove, kind: lesson, trait: {on: parry, damage: 1}, improved: {damage: 2}}
  timing: {name: timing, kind: lesson, trait: {on: attack, when: foe.block_wait, damage: 2}, improved: {damage: 4}}
  finish: {name: finish, kind: lesson, trait: {on: combo, damage: 1}, improved: {damage: 2}}
  eye: {name: eye, kind: lesson, trait: {on: start, expose: 3}, improved: {poison: 2}}
  patience: {name: patience, kind: lesson, trait: {on: attack, when: me.charge, damage: 1}, improved: {damage: 2}}
  poultice: {name: poultice, kind: lesson, trait: {on: heal, heal: 3, cleanse: yes}, improved: {heal: 7}}
  curse: {name: curse, kind: lesson, trait: {on: debuff, damage: 1}, improved: {damage: 3}}

  # Supplies. They last: an edge in one ordinary duel is worth nothing, since a rest follows it.
  bandages: {name: Bandages, kind: edge, lasts: on, price: 20, does: {mend: 12, rest_heals: 1}}
  caltrops: {name: Caltrops, kind: edge, lasts: on, price: 20, does: {foe_hp: -8, foe_stun_wait: 4}}
  whetstone: {name: A whetstone, kind: edge, price: 20, trait: {on: attack, when: round <= 6, damage: 4}}
  nightshade: {name: Nightshade, kind: edge, price: 20, trait: {on: start, poison: 8}}

  # Keepsakes.
  bedroll: {name: A good bedroll, kind: keepsake, lasts: on, until: 14, does: {rest_hp: 4}}
  hex: {name: A witch's knot, kind: keepsake, lasts: on, does: {foe_weak: 3}}
  heart: {name: An ox's heart, kind: keepsake, lasts: on, does: {max_hp: 8}}
  guide: {name: A local guide, kind: keepsake, lasts: on, until: 12, does: {offers: 1, prices: -25, max_hp: 3}}

  # For the company.
  surgeon: {name: A surgeon, kind: company, lasts: on, until: 12, does: {saved: 1, rest_hp: 3}}
  horn: {name: A war horn, kind: company, lasts: on, until: 12, does: {company_charge: 1, foe_stunned: 1}}
  gambesons: {name: Gambesons, kind: company, lasts: on, does: {company_hp: 2, max_hp: 5}}

events:
  campfire:
    name: A camp
    about: There is dry wood, and nobody on the road. The night is long enough for one thing.
    choices:
      - {name: Rest, does: {mend: 12, heals: 1}}
      - {name: Practise, does: {improvements: 1}}
      - {name: Drill, does: {promotions: 1, hints: 1}}
      - {name: Hire a teacher, does: {gold: -60}, offers: trait}
  hermit:
    name: The hermit
    about: An old woman has taught swordplay here for forty years. She teaches by hitting you.
    choices:
      - {name: Take a lesson, does: {mend: -10, improvements: 1}}
      - {name: Only watch, does: {hints: 2}}
  gibbet:
    name: The gibbet
    about: The hanged man's sword is still at his belt. It is so thin that you can see through it.
    choices:
      - {name: Take the sword, gives: glass_edge}
      - {name: Take his purse, does: {gold: 20, hints: -1}}
      - {name: Bury him, does: {max_hp: 2}}
  smith:
    name: The smith
    about: She has one coat left, and a grindstone, and a cart that is stuck to the axle.
    choices:
      - {name: Buy the coat, gives: mail, does: {gold: -20}}
      - {name: Have an edge put on, does: {gold: -15, improvements: 1}}
      - {name: Heave the cart out, does: {mend: -5, gold: 20}}
  deserter:
    name: The deserter
    about: A boy in $Rival's colours is hiding in the ditch. He knows their sentries, and he is hungry.
    choices:
      - {name: Let him join you, does: {recruits: 1}}
      - {name: Feed him, does: {gold: -5, enemies: -2}}
      - {name: Turn him in, does: {gold: 25, foe_charge: 1}}
  apothecary:
    name: The apothecary
    about: Nothing on her shelves has a label. She would like to know what the green one does.
    choices:
      - {name: Drink the green one, gives: forked_tongue, does: {max_hp: -3}}
      - {name: Buy a tonic, does: {gold: -15, max_hp: 5}}
      - {name: Sweep her floor, does: {heals: 1}}
  dice:
    name: The back room
    about: They are betting on your next fight, and would pay well to see it made harder.
    choices:
      - {name: Fight with a handicap, does: {gold: 35, foe_attack: 2}}
      - {name: Bribe its second, does: {gold: -15, foe_hp_percent: -30}}
      - {name: Have supper, does: {mend: 5}}
  well:
    name: The black well
    about: The villagers say that it gives what you need, and that it takes what it likes.
    choices:
      - {name: Give it blood, does: {max_hp: -5}, offers: trait}
      - {name: Give it gold, does: {gold: -25}, offers: keepsake}
      - {name: Only drink, does: {mend: 6}}
  pupil:
    name: The other pupil
    about: A man with one hand studied beside you both. He has thought for years about what he would do.
    choices:
      - {name: Learn his stroke, does: {mend: -6}, offers: combo}
      - {name: Ask about the school, does: {hints: 1, promotions: 1}}
      - {name: Share his fire, does: {mend: 6}}
  letter:
    name: A letter
    about: It is nailed to a tree, in $Rival's hand. There is a purse with it. "Go home," it says.
    choices:
      - {name: Keep the purse, lasts: on, does: {gold: 50, foe_hp: 3}}
      - {name: Burn them both, gives: last_stand, does: {mend: -8}}
      - {name: Study the hand, does: {hints: 2}}
  bridge:
    name: The broken bridge
    about: The ferryman names a wicked price. The water is fast, but your foe will not expect you by it.
    choices:
      - {name: Pay him, does: {gold: -10, mend: 12}}
      - {name: Swim, does: {mend: -6, foe_stunned: 1, charge: 1}}
      - {name: Go round, does: {foe_hp: 4}}
  plague:
    name: The shuttered village
    about: There is fever here, and nobody left to nurse it. The doctor's house stands open.
    choices:
      - {name: Stay and nurse them, gives: surgeon, does: {mend: -10}}
      - {name: Rob the doctor, does: {heals: 1, gold: 20, max_hp: -2}}
      - {name: Hurry past, does: {charge: 1}}
  storm:
    name: The storm
    about: Lightning is walking along the ridge. There is a cave below it, and an iron cross on top.
    choices:
      - {name: Climb to the cross, gives: crackle, does: {mend: -10}}
      - {name: Sleep in the cave, does: {mend: 10, foe_hp: 5}}
  juggler:
    name: The travelling show
    about: The juggler never drops a knife until the crowd is sure that he cannot. He would sell the secret.
    choices:
      - {name: Buy the secret, gives: showman, does: {gold: -10}}
      - {name: Stand for his knives, gives: sleight, does: {mend: -6}}
      - {name: Pass the hat round, lasts: on, does: {gold_per_feint: 4}}
  barrow:
    name: The barrow
    about: A king lies here with his sword and his gold. Your companions will not go in.
    choices:
      - {name: Take the sword, does: {max_hp: -4, improvements: 2}}
      - {name: Take the gold, does: {gold: 40, company_attack: -1}}
      - {name: Seal it up, does: {promotions: 1}}

# Each has all that is in those before it.
tiers:
  1: {name: The Road, about: Foes show you their plans.}
  2:
    name: Against the Clock
    about: From the eighth round every foe's attacks deal 4 more, so a slow fighter will not do.
    does: {foe_fighter: {traits: {Impatience: {on: attack, when: round >= 8, damage: 4}}}}
  3:
    name: Old Hands
    about: A foe that finishes a combo regains 13 health and is cured, so break its combos.
    does: {foe_fighter: {traits: {Old hand: {on: combo, heal: 13, cleanse: yes}}}}
  4:
    name: Wary Eyes
    about: Guard against a foe's combo, and it may feint the next.
    does: {foe: {wariness: {at: 1, feint: 0.5}}}
  5:
    name: Close Counsel
    about: >-
      A foe shows no step of a plan until you have seen it played in that duel, so know your
      bestiary. A rest brings you back to only half your health.
    does: {rest_to: -20, foe: {tells: seen}}

foes:
  arbalist: {name: arbalist, brain: arbalist}
  boxer: {name: boxer, brain: boxer, does: {foe_hp_percent: -10}}
  fencer: {name: fencer, brain: fencer, does: {foe_hp_percent: -20}}
  headsman: {name: headsman, brain: headsman, does: {foe_hp_percent: 10}}
  juggler: {name: juggler, brain: juggler}
  knight: {name: knight, brain: knight, does: {foe_hp_percent: -15, foe_attack: -1}}
  monk: {name: monk, brain: monk, does: {foe_hp_percent: -10}}
  ogre: {name: ogre, brain: ogre}
  thug: {name: thug, brain: thug, does: {foe_hp_percent: 10}}
  troll: {name: troll, brain: troll, does: {foe_hp_percent: 10}}
  viper: {name: viper, brain: viper}
  witch: {name: witch, brain: witch, does: {foe_hp_percent: 15}}
  zealot: {name: zealot, brain: zealot}

rival:
  name: rival
  about: Reads you as you read it. Build a habit, and then break it.
  fighter:
    rules: {hp: 75, attack: 5}
    combos:
      Master's cut: {steps: [block, attack, attack], damage: 6}
      Spite: {steps: [attack, debuff], damage: 4}
      Pommel: {steps: [charge, stun], damage: 4}
      Hailstorm: {steps: [attack, attack, attack], damage: 8}
      Last word: {steps: [debuff, charge, attack], damage: 2, unstoppable: yes}
  brain:
    extends: foes/common/watchful.yaml
    teaches: >-
      It keeps its chain of plans from one meeting to the next, and copies the combo that you use
      most. In the last duel it changes its plans twice as it weakens.
    lookahead: 1
    notes: {run: 4}
    tasks:
      fight:
        says: When it has no plan
        scored: yes
        methods:
          - {method: Master's cut, do: [block, attack, attack]}
          - {method: Spite, do: [attack, debuff, attack]}
          - {method: Pommel, do: [charge, stun, attack]}

company:
  captain: captain
  start: [guardian]
  recruits: [soldier, archer, cleric]
  fewest: 0
  most: 3
  chosen: on
  ranks: {recruit: {}, veteran: {hp: 1}, sergeant: {hp: 2}, hero: {hp: 3}}
  traits: {tough: {hp: 3}, fierce: {attack: 1}, fleet: {move: 1}}
  lessons:
    guardian: [footing, shove]
    soldier: [timing, finish]
    archer: [eye, patience]
    cleric: [poultice, curse]

names:
  rivals: [Corvane, Isaude, Malrick, Sabeth, Tancred, Vesper, Yseult, Lothar]
  foes: [Ashby, Barrow, Birch, Blackett, Bracken, Brock, Burr, Carver, Catchpole, Chandler, Clegg,
    Cobb, Corbie, Crake, Crowe, Culpepper, Dunnock, Fairfax, Farrow, Fenn, Flint, Frost, Furze,
    Gale, Garrow, Gaunt, Gorse, Grimm, Hale, Harrow, Hatch, Hawkes, Heron, Holt, Jessop, Kemp,
    Kestrel, Lacey, Larch, Loame, Marsh, Merrick, Moss, Nettle, Noakes, Oakes, Orrel, Pike, Pinch,
    Quill, Rook, Rudd, Rush, Sallow, Scrope, Sedge, Shrike, Slade, Sloe, Sparrow, Stark, Swale,
    Talbot, Tansy, Teasel, Thorne, Tuck, Vane, Vetch, Wick, Wren, Yarrow]
  soldiers: [Ada, Alf, Anwen, Bec, Bran, Cass, Col, Dunn, Edda, Edric, Elsa, Finn, Gib, Gwen, Hal,
    Hild, Hob, Ida, Ivo, Jem, Joan, Kit, Lark, Lew, Mab, Mat, Nan, Ned, Oda, Osk, Peg, Pip, Rafe,
    Ros, Sib, Sim, Tam, Tib, Wat, Wen, Wulf, Ysa]

# The rest is for your own additions: foes with `habits`, and stops with `fight: battle`.

# The brain of a foe that has none of its own, under the keys of any `foe` above.
duellist:
  chain: {capacity: 5, length: 1, after_use: keep}
  lookahead: 1
  tells: seen
  behaviours:
    - {name: take an opening, when: [foe.stunned], weight: 90, want: take_opening}
    - {name: use the charge, when: [me.charge > 0], weight: 70, want: use_charge}
    - {name: answer a charge, when: [foe.charge > 0], weight: 60, want: answer_charge}
    - {name: mend, when: [me.hp <= 12, me.heals > 0], weight: 65, want: mend}
    - {name: press, weight: 10, want: press}
  tasks:
    take_opening:
      says: When you are stunned
      methods:
        - {method: attack, weight: 3, do: [attack]}
        - {method: charge, weight: 2, do: [charge]}
    use_charge:
      says: When it is charged
      methods: &any
        - {method: attack, weight: 4, do: [attack]}
        - {method: charge, weight: 2, do: [charge]}
        - {method: block, weight: 2, do: [block]}
        - {method: heal, weight: 1, do: [heal]}
        - {method: stun, weight: 2, do: [stun]}
        - {method: debuff, weight: 1, do: [debuff]}
    answer_charge: {says: When you are charged, methods: *any}
    mend: {says: When it is hurt, methods: *any}
    press: {says: When all is quiet, methods: *any}

# A foe starts with one habit for each task, drawn by these weights unless its kind has its own.
# The commonest occasions are first, and are the first to be known.
habits:
  press: {attack: 3, charge: 4, block: 1, stun: 2, debuff: 1}
  use_charge: {attack: 5, charge: 1, block: 1, stun: 2}
  answer_charge: {attack: 1, block: 3, stun: 3, debuff: 2}
  take_opening: {attack: 3, charge: 2}
  mend: {attack: 1, block: 1, heal: 4, stun: 1}

# An army's soldiers take its `units` and its `stations` in turn. North and south may be swapped.
armies:
  foot:
    name: Men-at-arms
    about: Soldiers of every arm, in three even bodies.
    units: [guardian, soldier, soldier, soldier, archer, archer, cleric, guardian]
    stations: [centre, north, south]
    objective: &rout {mode: rout, breaks_at: 45, rounds: 15}
  bows:
    name: Bowmen
    about: Many bows behind a few shields. Close with them fast.
    units: [guardian, soldier, archer, archer, archer, soldier, archer, guardian]
    stations: [centre, north, centre, north]
    objective: *rout
  raiders:
    name: Raiders
    about: Quick, and they carry fire. Most of them come by one wing.
    units: [soldier, soldier, sapper, soldier, soldier, sapper, archer]
    stations: [north, centre, north]
    objective: *rout
  household:
    name: A household guard
    about: They will run if their lord falls, and so will yours if you do.
    units: [guardian, soldier, guardian, cleric, archer, soldier, archer]
    stations: [centre, centre, south, centre, south]
    objective: {mode: captain, breaks_at: 45, rounds: 15}
  pincers:
    name: Outriders
    about: Two strong wings, and a thin centre.
    units: [soldier, soldier, guardian, archer, archer, soldier, soldier]
    stations: [north, south, centre, north, south]
    objective: *rout

# In place of the same keys of fields.yaml. The one army only marks where the three stations are.
fields:
  armies:
    stations:
      about: Three stations.
      squads: {Centre: &mark {units: {soldier: 1}}, North: *mark, South: *mark}
  starts:
    near: [[23, 50], [25, 22], [25, 78], [0, 0]]
    level: [[25, 50], [23, 20], [23, 80], [0, 0]]
  rout:
    breaks_at: 45
    tasks: |
      - {name: fall on them, priority: 70, when: [enemies_seen > 0], order: attack}
      - {name: gain $Near, priority: 40, when: [round <= 5], order: capture, at: $near}
      - {name: hunt them down, priority: 10, order: search}
