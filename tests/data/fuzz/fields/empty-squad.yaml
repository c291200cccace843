names: [Ash]
pieces: {gap: "...\n...\n...\n", hut: "##\n#+\n"}
lands:
  river:
    about: Wet.
    nouns: [Water]
    sight: 9
    barrier: {of: "~", bank: ",.", thickness: [1, 3], winds: true}
    middle: {count: [1, 2], pieces: [gap]}
    own: {count: [1, 2], pieces: [gap, hut]}
    scatter: [{count: 2, pieces: [hut]}, {count: 2, patches: "+,#", size: [3, 9]}]
armies:
  few: {about: Few., squads: {A: {units: {soldier: [0, 3]}}, B: {arrives: 2, units: {archer: 1}}}}
starts: {line: [[10, 50], [10, 20], [10, 80], [0, 0]]}
rout: {tasks: "- {name: by $Far, capacity: $wing, order: move, at: \afnr$-} {name: a, order: hold, at: $rally}"}
capture: {rounds: 9, tasks: "- {name: take $Own, order: capture, at: $own}"}
