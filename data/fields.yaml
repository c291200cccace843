# What `feint generate` makes its fields from. [low, high] is a number drawn for each field.
# A field has a land, an army that both sides share, a start, and a name.
names: [Alder, Ash, Badger, Barrow, Beacon, Bitter, Black, Bramble, Briar, Candle, Cinder, Cold,
  Crow, Drover's, Elder, Fallow, Flint, Fox, Gallows, Grey, Harrow, Hart, Hawk, Heron, Hollow,
  King's, Lantern, Long, Magpie, Nettle, Otter, Pilgrim, Raven, Rook, Rowan, Salt, Sorrel, Tanner's,
  Thistle, Thorn, Tinker's, Widow's, Willow, Winter, Wolf, Wren, Yarrow, Yew]

# `middle` has the posts between the sides, which are a barrier's only crossings, and `own` those
# in each half. `scatter` is strewn on each half in order: whole pieces, or patches of so many
# cells, each of which is one of the signs given.
lands:
  open:
    about: Open country, with little to hide behind and room to turn a flank.
    nouns: [Heath, Moor, Down, Common, Lea]
    width: [35, 43]
    height: [17, 21]
    sight: [9, 10]
    middle: {count: [1, 2], pieces: [stones, well, knoll]}
    own: {count: [1, 2], pieces: [farm, fold, orchard, camp]}
    scatter:
      - {count: [1, 2], pieces: [pond, tarn, crag, hut]}
      - {count: [2, 3], pieces: [hedge, dyke, boulder]}
      - {count: [2, 3], patches: ",", size: [8, 20]}
      - {count: [1, 2], patches: "++,", size: [3, 6]}
  woods:
    about: Thick woods, where sight is short and the quick way is by the rides.
    nouns: [Wood, Forest, Chase, Holt, Thicket]
    width: [33, 41]
    height: [17, 21]
    sight: [6, 7]
    middle: {count: [1, 2], pieces: [glade, stones]}
    own: {count: [1, 2], pieces: [lodge, camp, orchard]}
    scatter:
      - {count: [0, 1], pieces: [pond, tarn, hut]}
      - {count: [5, 6], patches: "+++++,,,##", size: [22, 40]}
      - {count: [1, 2], patches: ",", size: [5, 10]}
  ruins:
    about: A ruined town, to be fought for street by street.
    nouns: [Ruins, Market, Priory, Town, Abbey]
    width: [35, 41]
    height: [17, 21]
    sight: [8, 9]
    middle: {count: [1, 2], pieces: [chapel, square, well]}
    own: {count: 1, pieces: [forge, farm, lodge]}
    scatter:
      - {count: [3, 4], pieces: [house, hall, shell]}
      - {count: [4, 6], pieces: [corner, hut, pillars, stump]}
      - {count: [4, 6], patches: ",,,+", size: [3, 7]}
  river:
    about: A river with one way over. Whoever crosses first arrives strung out.
    nouns: [Water, Crossing, Reach, Beck]
    width: [35, 41]
    height: [15, 19]
    sight: 9
    barrier: {of: "~", bank: ",..", thickness: [3, 4], winds: true}
    middle: {count: 1, pieces: [bridge, ford]}
    own: {count: 1, pieces: [mill, farm, orchard]}
    scatter: &banks
      - {count: [2, 3], pieces: [hut, hedge, dyke, boulder, house]}
      - {count: [2, 3], patches: ",", size: [5, 12]}
      - {count: [1, 2], patches: "+++,#", size: [6, 14]}
  fords:
    about: A river with two ways over. Hold one, and they may come by the other.
    nouns: [Fords, Banks, Meadows, Vale]
    width: [37, 43]
    height: [19, 21]
    sight: 9
    barrier: {of: "~", bank: ",..", thickness: [3, 4], winds: true}
    middle: {count: 2, pieces: [ford, bridge]}
    own: {count: [1, 2], pieces: [mill, farm, orchard, fold]}
    scatter: *banks
  walls:
    about: An old wall parts the field, and hides what waits behind it.
    nouns: [Wall, Gate, March, Rampart]
    width: [35, 41]
    height: [17, 21]
    sight: 9
    barrier: {of: "#", bank: ",.....", thickness: 1}
    middle: {count: [1, 2], pieces: [gate, breach]}
    own: {count: [1, 2], pieces: [tower, camp, forge]}
    scatter:
      - {count: [3, 4], pieces: [hut, corner, dyke, hedge, house]}
      - {count: [2, 3], patches: ",,,,+", size: [5, 12]}

# The first squad is the main body.
armies:
  band:
    about: Each side is a small band, in which every sword counts.
    squads:
      Guard: {units: {captain: 1, guardian: 1, soldier: [1, 2], cleric: [0, 1]}}
      Scouts: {units: {soldier: [2, 3], archer: 2, sapper: 1}}
  company:
    about: Each side is a company of all arms.
    squads:
      Guard: {units: {captain: 1, guardian: 2, soldier: [1, 2], cleric: 1}}
      Spears: {units: {guardian: 1, soldier: [2, 3], archer: 1, sapper: [0, 1]}}
      Bows: {units: {guardian: [0, 1], soldier: 2, archer: [2, 3]}}
  shields:
    about: Both sides are heavy foot, slow to come and hard to shift.
    squads:
      Guard: {units: {captain: 1, guardian: [2, 3], soldier: 1, cleric: 1}}
      Wall: {units: {guardian: 3, soldier: [0, 1], archer: [1, 2]}}
      Anvil: {units: {guardian: 2, soldier: 2, cleric: [0, 1], sapper: [0, 1]}}
  bowmen:
    about: Both sides are strong in archers, so cover is worth having.
    squads:
      Guard: {units: {captain: 1, guardian: [1, 2], soldier: 2, cleric: [0, 1]}}
      Yews: {units: {guardian: 1, soldier: 1, archer: [2, 4]}}
      Hunters: {units: {soldier: 2, archer: [2, 3]}}
  raiders:
    about: Both sides are quick and carry fire, so do not crowd.
    squads:
      Chief: {formation: wedge, units: {captain: 1, soldier: [3, 4], cleric: [0, 1]}}
      Torches: {units: {soldier: [2, 3], sapper: 2}}
      Runners: {formation: wedge, units: {soldier: [3, 4], archer: [1, 2]}}
  levy:
    about: Each side has a reserve still on the road.
    squads:
      Guard: {units: {captain: 1, guardian: 2, soldier: 2, cleric: 1}}
      Van: {units: {guardian: 1, soldier: [2, 3], archer: [1, 2]}}
      Wing: {units: {soldier: [2, 3], archer: 1, sapper: 1}}
      Reserve: {arrives: [3, 5], units: {guardian: [0, 1], soldier: 3, archer: [1, 2]}}

# Each mode's objective, and the tasks that both sides get. A line is written once for each value
# of its blanks, and so perhaps not at all. With a capital, a post's blank gives it in words.
#   $near, $far      the posts in the middle, the nearer to the main body first
#   $own, $theirs    the posts in each half, which are zones only for capture
#   $wing            the size of the largest squad but the main body
#   $rally           a cell halfway to the middle
rout:
  breaks_at: 25
  tasks: |
    - {name: go round by $Far, priority: 80, when: [round > 5], capacity: $wing, order: move, at: $far, aggression: 3}
    - {name: fall on them, priority: 70, when: [enemies_seen > 0], order: attack}
    - {name: muster, priority: 60, when: [round <= 5], order: hold, at: $rally, aggression: 2}
    - {name: gain $Near, priority: 40, order: capture, at: $near, aggression: 3}
    - {name: hunt them down, priority: 10, order: search}
capture:
  rounds: 14 # in which a side with its own posts and the middle would have the points
  # A squad that none of these wants makes for the nearest post that is not safely its side's.
  tasks: |
    - {name: win back $Own, priority: 90, when: [$own.holder != us, not $own.runner, round > 5], capacity: $wing, order: capture, at: $own}
    - {name: fall on them, priority: 80, when: [enemies_seen > 0], order: attack}
    - {name: take $Own, priority: 70, when: [not $own.runner], capacity: $wing, order: capture, at: $own}
    - {name: press on, priority: 60, when: [round <= 8], order: attack}

# Where each squad of the western side stands, in percent of the width and height. Any start may
# be flipped, top to bottom.
starts:
  abreast: [[10, 50], [12, 18], [12, 82], [0, 30]]
  crescent: [[5, 50], [18, 15], [18, 85], [0, 75]]
  spearhead: [[18, 50], [7, 25], [7, 75], [0, 50]]
  corner: [[12, 25], [7, 55], [22, 5], [0, 0]]
  echelon: [[12, 50], [20, 20], [5, 80], [0, 25]]
  divided: [[10, 20], [10, 85], [8, 50], [0, 70]]

# An encounter has a goal, a company, and as many enemies as its level says, in two bands and a
# third that comes late. Each sign in `obstacles` is put on an open cell outside the company's start.
encounters:
  nouns: [Road, Lane, Bend, Ditch, Toll, Rise, Hollow]
  company: [captain, guardian, soldier, archer, cleric, slinger]
  obstacles: "###~~~~~~"
  levels: {middling: 8, easy: 6, hard: 9, brutal: 10}
  bands:
    Snarers: {formation: line, classes: [netter, spearman, bowman, spearman]}
    Breakers: {formation: wedge, classes: [brute, netter, sapper, raider]}
    Shields: {formation: line, classes: [bowman, shieldman, spearman, spearman]}
    Hounds: {formation: wedge, classes: [raider, bowman, netter, raider]}
    Pikes: {formation: line, classes: [spearman, sapper, spearman, shieldman]}
    Howlers: {formation: wedge, classes: [brute, bowman, shaman, raider]}
  goals:
    wagon:
      about: They want the wagon, and it cannot dodge.
      map: &open |
        .........
        .........
        .........
        .........
        .........
        .........
      start: [1, 1, 2, 4]
      ours: [{class: wagon, at: [1, 2]}]
      scenario: {objective: {mode: survive, rounds: 6, breaks_at: 25}}
      tasks:
        - {name: smash the wagon, priority: 80, capacity: 4, order: attack, target: wagon}
        - {name: hunt its guards, order: attack}
    gate:
      about: The gate is lost if a round ends with only them in it.
      map: |
        #........
        #........
        .........
        .........
        #........
        #........
      start: [0, 1, 3, 4]
      scenario:
        zones: {gate: [0, 2, 2, 2]}
        objective: {mode: survive, rounds: 7, zone: gate, breaks_at: 25}
      tasks:
        - {name: storm the gate, priority: 80, capacity: 4, order: capture, at: gate}
        - {name: draw them off, order: attack}
    leader:
      about: Their chief has to fall before help comes.
      map: *open
      start: [0, 1, 3, 4]
      theirs: [{class: chief, at: [8, 2]}]
      enemies: -1
      scenario: {objective: {mode: captain, rounds: 7, breaks_at: 25}}
      tasks:
        - {name: guard the chief, priority: 80, needs: {leader: true}, order: follow}
        - {name: hold them off, order: attack}
    crossing:
      about: The courier has to reach the far side, and they have nets.
      map: *open
      start: [0, 1, 3, 4]
      ours: [{class: courier, at: [0, 2]}]
      scenario:
        zones: {border: [8, 0, 1, 6]}
        objective: {mode: captain, rounds: 7, zone: border, breaks_at: 25}
      tasks:
        - {name: stop the courier, priority: 80, capacity: 4, order: attack, target: courier}
        - {name: fall on the escort, order: attack}

# Any piece may be flipped either way. A post is the three by three at its piece's centre, and is
# named after it; one in the middle must look the same from every side.
pieces:
  stones: |
    ..#.#..
    +.....+
    .......
    +.....+
    ..#.#..
  well: |
    +.....+
    ...+...
    ..+~+..
    ...+...
    +.....+
  knoll: |
    .,,.,,.
    ,,+.+,,
    .......
    ,,+.+,,
    .,,.,,.
  glade: |
    ++.....++
    +.......+
    .........
    +.......+
    ++.....++
  chapel: |
    ###...###
    #.......#
    ...+.+...
    #.......#
    ###...###
  square: |
    ##.....##
    ..+...+..
    .........
    ..+...+..
    ##.....##
  bridge: |
    +.#~~~#.+
    .........
    .........
    .........
    +.#~~~#.+
  ford: |
    .+,~~~,+.
    ...,,,...
    ..,,.,,..
    ...,,,...
    .+,~~~,+.
  gate: |
    ..###..
    +.....+
    .......
    +.....+
    ..###..
  breach: |
    .,,#,,.
    .+,.,+.
    ..,,,..
    .+,.,+.
    .,,#,,.
  farm: |
    ###.+
    #....
    .....
    +....
    ++.++
  fold: |
    ++.++
    +...+
    .....
    +...+
    ++.++
  orchard: |
    +.+.+
    .....
    +.+.+
    .....
    +.+.+
  camp: |
    .+.+.
    +....
    .....
    ....+
    .+.+.
  lodge: |
    ##.##
    #....
    #....
    .....
    .+.+.
  forge: |
    ###..
    #+...
    .....
    ....#
    +..##
  mill: |
    ##..~
    ##..~
    .....
    .....
    +.+.+
  tower: |
    ##.##
    #...#
    .....
    #...#
    ##.##
  pond: |
    .,~~,
    ,~~~~
    ,~~,.
  tarn: |
    .,~~,.
    ,~~~~,
    ~~~~~,
    ,~~,..
  crag: |
    .##,
    ####
    ,##.
  boulder: |
    ##
    +,
  hedge: |
    +
    +
    +
    +
  dyke: |
    ++++
    ...+
  hut: |
    ##
    ##
  house: |
    ##.##
    #...#
    #+...
    ###,#
  hall: |
    ##,###
    ...+..
    #....#
    ###.##
  shell: |
    ###,
    #...
    ..+#
    #.##
  corner: |
    ###
    #+.
    #..
  pillars: |
    #.#.#
  stump: |
    #
    #
    ,
