# All that a run of the campaign is made from; see feint-campaign(6). To change it, write only what
# differs in ~/.local/share/feint/campaign.yaml. Every `does` is made of the same terms, which add up.
always:
  ways: 2
  offers: 3
  rest_hp: 4
  rest_hp_per_healer: 1
  rest_heals: 1
  volunteers: 2
  fall_hp: -3
  defeat_hp: -4

acts:
  The Marches:
    - {ways: [highway, picket, courier], does: {foe_hp: -3, foe: {lookahead: 0}}}
    - {fight: battle, ways: [rearguard, wagons, camp], does: {enemies: 7, enemy_wounds: 20}}
    - {ways: [highway, champion, shrine], does: {foe_hp: -2, foe_heals: 1}}
  The River Towns:
    - {ways: [highway, champion, shrine], does: {foe_heals: 1}}
    - ways: [highway, picket, courier]
      does: {foe_hp: -2, foe_heals: 1, foe: {check: &loose {mix: 0.25, counter: 1}}}
    - {fight: battle, ways: [rearguard, wagons, camp], does: {enemies: 8, enemy_wounds: 15}}
    - {ways: [highway, champion, shrine], does: {foe_heals: 2, foe: {check: *loose}}}
  The High Pass:
    - ways: [highway, picket, courier]
      does: {foe_hp: -2, foe_heals: 1, foe: {check: *loose, wariness: {at: 3}}}
    - {fight: battle, ways: [rearguard, wagons, camp], does: {enemies: 9, enemy_wounds: 10}}
    - ways: [rival]
      does: {foe_heals: 2, foe: {check: {mix: 0.1, counter: 1}, wariness: {at: 3}, notes: on}}

# What a fork can offer. `spoils` come with a win, and then one reward of the kinds in `offers`.
ways:
  highway:
    name: The open road
    about: A hired sword, footsore.
    does: {foe_hp: -3}
    offers: [edge, mind, edge]
  picket:
    name: An officer's picket
    about: An officer of the army ahead, with a blow ready.
    does: {foe_charge: 1}
    spoils: {name: A shaken army, about: The next army starts wounded., does: {enemy_wounds: 15}}
    offers: [keepsake, company, edge]
  courier:
    name: An officer with orders
    about: An officer who carries the orders of the army ahead, and a flask.
    does: {foe_heals: 1}
    spoils:
      name: Their orders
      about: The next army shows every tell, and keeps no ranks.
      does: {army: {tells: always, formations: off}}
    offers: [company, mind, keepsake]
  champion:
    name: A champion's challenge
    about: Fresh, and with a blow ready. Champions carry keepsakes.
    does: {foe_charge: 1}
    offers: [keepsake, keepsake, company]
  shrine:
    name: The wayside shrine
    about: Its keeper is slow to fall, and its spring is sweet.
    does: {foe_heals: 1}
    spoils: {name: Spring water, about: You regain 3 health., does: {mend: 3}}
    offers: [mind, edge, company]
  rearguard:
    name: The rearguard
    about: Men who have drilled with your next foe.
    spoils: {name: A prisoner, about: You know all of the next foe's habits., does: {known: 5}}
    offers: [edge, keepsake, mind]
  wagons:
    name: The wagon train
    about: Guarded by the wounded, with food and a surgeon's chest.
    does: {enemy_wounds: 10}
    spoils: {name: Supplies, about: You regain 5 health., does: {mend: 5}}
    offers: [company, edge, mind]
  camp:
    name: The war camp
    about: Strongly held, and full of captives and plunder.
    does: {enemies: 1}
    spoils:
      name: Captives freed
      about: One joins you if there is room, and you know three of the next foe's habits.
      does: {recruits: 1, known: 3}
    offers: [keepsake, keepsake, edge]
  rival:
    name: The end of the road
    about: Your rival has stopped running, and has heard how you fight.

rewards:
  # On the next foe's mind.
  informer:
    name: An informer
    kind: mind
    about: You know all of the next foe's habits from the start, and it cannot stun for two turns.
    does: {known: 5, foe_stun_wait: 2}
  mirror:
    name: A bright mirror
    kind: mind
    about: The next foe shows every tell, even of a new habit, and never grows wary.
    does: {foe: {tells: always, wariness: off}}
  false_friend:
    name: A false friend
    kind: mind
    about: The next foe is taught to block when all is quiet, and to charge when you do. You know both.
    does: {plant: {press: block, answer_charge: charge}, foe: {check: off}}
  goad:
    name: A goad
    kind: mind
    about: The next foe attacks whenever it is charged, and charges otherwise. You know both.
    does: {plant: {use_charge: attack, press: charge}}
  wine:
    name: A skin of wine
    kind: mind
    about: The next foe thinks no moves ahead, never doubts a habit, and never grows wary.
    does: {foe: {lookahead: 0, check: off, wariness: off, notes: off}}
  flattery:
    name: Flattery
    kind: mind
    from: 4
    about: The next foe trusts every habit, however bad, and you know its commonest two.
    does: {known: 2, foe: {check: off, wariness: off, chain: {capacity: 8}}}

  # On the start of the next duel.
  bandages:
    name: Bandages
    kind: edge
    about: Regain 12 health now and a heal, and 4 more health after the next duel.
    does: {mend: 12, heals: 1, rest_hp: 4}
  ambush:
    name: An ambush
    kind: edge
    until: 7 # never for the rival, who could then fall without making a move
    about: The next foe starts stunned, and you start with a charge.
    does: {foe_stunned: 1, charge: 1}
  whetstone:
    name: A whetstone
    kind: edge
    about: You start the next duel with two charges, and for two turns the foe cannot stun them away.
    does: {charge: 2, foe_stun_wait: 2}
  caltrops:
    name: Caltrops
    kind: edge
    about: The next foe starts with 8 less health.
    does: {foe_hp: -8}
  nightshade:
    name: Nightshade
    kind: edge
    about: The next foe starts weak for three turns, and cannot heal, or stun at first.
    does: {foe_weak: 3, foe_stun_wait: 2, foe_heals: -3}
  cutpurse:
    name: A cutpurse
    kind: edge
    from: 2
    about: You steal the next foe's heals, and regain 6 health and a heal.
    does: {foe_heals: -3, mend: 6, heals: 1}

  # For the rest of the run.
  notebook:
    name: A notebook
    kind: keepsake
    lasts: on
    about: You know every foe's two commonest habits.
    does: {known: 2}
  needle:
    name: A needle of doubt
    kind: keepsake
    lasts: on
    about: Every foe starts with 2 less health, and 1 less for each habit that you know.
    does: {foe_hp: -2, foe_hp_per_known: -1}
  calm:
    name: A reader's calm
    kind: keepsake
    lasts: on
    until: 7
    about: After each duel, regain 1 health for each tell that you read in it, up to 6.
    does: {rest_hp_per_read: 1}
  bedroll:
    name: A good bedroll
    kind: keepsake
    lasts: on
    until: 7
    about: Regain 3 health now, and 4 more after each duel.
    does: {mend: 3, rest_hp: 4}
  weighted_glove:
    name: A weighted glove
    kind: keepsake
    lasts: on
    about: You start every duel with a charge.
    does: {charge: 1}
  renown:
    name: A herald
    kind: keepsake
    lasts: on
    about: Every foe starts with 1 less health for each 5 ranks that your company has earned.
    does: {foe_hp_per_rank: -0.2}
  hex:
    name: A hedge-witch's knot
    kind: keepsake
    lasts: on
    about: Every foe starts weak for two turns.
    does: {foe_weak: 2}
  guide:
    name: A local guide
    kind: keepsake
    lasts: on
    until: 7
    about: Every fork has a third way, every prize a fourth choice, and foes have 2 less health.
    does: {ways: 1, offers: 1, foe_hp: -2}

  # For the company.
  mail:
    name: A cart of mail
    kind: company
    lasts: on
    until: 8
    about: Every soldier has 20 more health in every battle, and you regain 4 now.
    does: {company_hp: 20, mend: 4}
  volunteers:
    name: A recruiting drum
    kind: company
    until: 8
    about: Three recruits join you, if there is room, and your three greenest gain a rank.
    does: {recruits: 3, promotions: 3}
  surgeon:
    name: A surgeon
    kind: company
    lasts: on
    until: 8
    about: Two of the fallen are saved after each battle, and you regain 1 more health after a duel.
    does: {saved: 2, rest_hp: 1}
  horn:
    name: A war horn
    kind: company
    lasts: on
    until: 8
    about: Your side starts every battle charged, and every soldier hits for 4 more.
    does: {company_charge: 1, company_attack: 4}
  night_raid:
    name: A night raid
    kind: company
    until: 8
    about: The next army has three fewer soldiers, and the rest are wounded. You regain 3 health.
    does: {enemies: -3, enemy_wounds: 20, mend: 3}

# Each has all that is in those before it.
tiers:
  1: {name: The Road, about: Foes have habits that you can learn.}
  2:
    name: Hard Going
    about: You regain 2 less health after a duel, and armies have one more soldier.
    does: {rest_hp: -2, enemies: 1}
  3:
    name: Old Hands
    about: Every foe thinks ahead, and drops a habit that would cost it much.
    does: {foe: {lookahead: 1, check: {mix: 0.04, counter: 1}}}
  4:
    name: Fresh Horses
    about: Every foe is well rested, with up to 4 more health, and starts with a charge.
    does: {foe_hp: 4, foe_charge: 1}
  5:
    name: Wary Eyes
    about: Every foe grows wary when you punish its tells, and then may bluff.
    does: {foe: {wariness: {at: 2}}}

# The brain that every foe has, under the keys of any `foe` above.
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

foes:
  sellsword: {name: sellsword, about: Has picked up a little of everything.}
  brawler:
    name: brawler
    about: Said to hit first, and to go on hitting.
    habits: {press: {attack: 6, charge: 1, stun: 1}, answer_charge: {attack: 3, stun: 2}, mend: {attack: 1, heal: 1}}
  headsman:
    name: headsman
    about: Said to wind up for one great blow.
    habits: {press: {charge: 6, attack: 1}, use_charge: {attack: 3, charge: 3}}
  warden:
    name: warden
    about: Said to wait behind a shield for you to tire.
    habits: {press: {block: 4, attack: 2, charge: 1}, answer_charge: {block: 6, debuff: 1}, use_charge: {attack: 3, block: 2}}
  cudgeller:
    name: cudgeller
    about: Said to daze you before anything else.
    habits: {press: {stun: 5, attack: 2}, use_charge: {stun: 3, attack: 2}, answer_charge: {stun: 5, block: 1}}
  witch:
    name: hedge-witch
    about: Said to fear a charge, and to curse it away.
    habits: {press: {attack: 3, charge: 3, debuff: 1}, answer_charge: {debuff: 5, stun: 1}}
  fencer:
    name: fencer
    about: Said to parry a charge, and to answer at once.
    habits: {press: {attack: 3, charge: 2}, answer_charge: {block: 5, stun: 1}, use_charge: {attack: 6, stun: 1}}
  gambler:
    name: gambler
    about: Said to answer a raise with a raise.
    habits: {press: {charge: 4, stun: 2}, answer_charge: {charge: 3, attack: 2}, mend: {charge: 2, attack: 1, heal: 3}}
rival: {name: rival, about: "Reads you as you read it. Build a habit, and then break it."}

company:
  captain: captain
  start: [guardian, soldier, soldier, cleric, guardian, soldier, archer, archer]
  recruits: [soldier, soldier, soldier, guardian, archer, archer, cleric, sapper]
  fewest: 2 # with fewer the company scatters, and the run is over
  most: 11
  ranks:
    recruit: {}
    regular: {hp: 4}
    veteran: {hp: 8, attack: 1}
    hero: {hp: 12, attack: 2}
  # One comes with each rank after the first.
  traits:
    tough: {hp: 8}
    fierce: {attack: 2}
    fleet: {move: 1}
    quick: {speed: 3}
    wary: {armour: 10}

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

names:
  rivals: [Corvane, Isaude, Malrick, Sabeth, Tancred, Vesper, Yseult, Lothar]
  foes: [Aldous, Berrin, Brannoc, Cadoc, Clemence, Dagny, Drogo, Elgar, Fenna, Fulke, Garrick,
    Gisela, Grimm, Hamon, Hawise, Idony, Ingram, Jocelin, Jory, Kestra, Lambert, Leofa, Magnus,
    Maud, Merrick, Nesta, Odo, Orla, Osbert, Petra, Quill, Ranulf, Rohese, Sefton, Sigrun, Talbot,
    Thora, Ulric, Una, Varek, Wymond, Yorath]
  soldiers: [Ada, Alf, Anwen, Bec, Bran, Cass, Col, Dunn, Edda, Edric, Elsa, Finn, Gib, Gwen, Hal,
    Hild, Hob, Ida, Ivo, Jem, Joan, Kit, Lark, Lew, Mab, Mat, Nan, Ned, Oda, Osk, Peg, Pip, Rafe,
    Ros, Sib, Sim, Tam, Tib, Wat, Wen, Wulf, Ysa]
