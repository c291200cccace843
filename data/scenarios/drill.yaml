name: The Drill
about: The tutorial's battle.
listed: false
map: |
  .........................
  ..##.........,,......+...
  ..##.........,,..........
  .........................
  .........................
  .........................
  .........................
  .......+.......##........
  .......+.......##....+...
  .........................
# It never holds a charge, so one drill serves it every round, and the first tell comes soon.
classes:
  sentry:
    about: Stubborn, and set in its ways.
    sign: s
    role: front
    hp: 70
    attack: 10
    charge_max: 0
    heals: 0
    speed: 0
    move: 3
zones: {flag: [19, 3, 3, 3]}
objective: {mode: capture, points: 3, zones: [flag]}
sides:
  - name: Cadets
    squads:
      - {name: Guard, at: [2, 5], units: {captain: 1}}
      - {name: Spears, at: [6, 4], formation: column, units: {soldier: 4}}
  - name: Sentries
    squads:
      - {name: Sentries, at: [16, 4], units: {sentry: 3}}
    tasks:
      - {name: bar the way, order: hold, at: [16, 4], aggression: 1}
