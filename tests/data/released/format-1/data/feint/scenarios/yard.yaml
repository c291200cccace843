name: Yard
size: [6, 4]
zones: {well: [2, 1, 2, 2]}
objective: {mode: rout}
classes: {captain: {hp: 40, move: 1}, soldier: {hp: 24, move: 1}}
sides:
  - {name: West, squads: {name: Watch, units: [{class: captain, at: [1, 1]}, {class: soldier, at: [1, 2]}]}}
  - {name: East, squads: {name: Raid, units: [{class: captain, at: [4, 2]}, {class: soldier, at: [4, 1]}]}}
