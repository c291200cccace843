name: Regicide
about: The first captain to fall loses.
briefing: >-
  You are the prize, and also the strongest piece on the field. Keep your guard about you, let
  them come through the ruins, and send a squad for their captain when it shows itself.
rank: 48
map: |
  ......,,,.....................,,,......
  .......,,....##.........##....,,.......
  .............##...+.+...##.............
  ..##...............................##..
  ..#.....+.....................+.....#..
  ........+.....###.....###.....+........
  ..............#.........#..............
  ...........+...............+...........
  ...........+......###......+...........
  .......................................
  .......................................
  .......................................
  ...........+......###......+...........
  ...........+...............+...........
  ..............#.........#..............
  ........+.....###.....###.....+........
  ..#.....+.....................+.....#..
  ..##...............................##..
  .............##...+.+...##.............
  .......,,....##.........##....,,.......
  ......,,,.....................,,,......
zones:
  west_court: [9, 7, 4, 7]
  east_court: [26, 7, 4, 7]
  west_throne: [4, 9, 3, 3]
  east_throne: [32, 9, 3, 3]
objective: {mode: captain}
sides:
  - name: West
    squads:
      - {name: Guard, at: [3, 10], formation: box, units: {captain: 1, guardian: 2, cleric: 1}}
      - {name: Left, at: [6, 6], units: {guardian: 1, soldier: 3, archer: 2}}
      - {name: Right, at: [6, 14], units: {guardian: 1, soldier: 3, archer: 1, sapper: 1}}
    phases:
      hunt: [round >= 9]
    tasks:
      - name: stand round the captain
        when: [phase == opening, enemies_seen < 3]
        latch: off
        led: true
        aggression: 8
        formation: line
        tasks:
          - {name: keep the captain back, priority: 80, needs: {leader: true}, order: hold, at: [10, 9, 3, 3]}
          - {name: wall the court, order: hold, at: [13, 7, 3, 7]}
      - name: hunt their captain
        priority: 30
        order: attack
        target: captain
        at: east_throne
        formation: box
  - {name: East, mirror: true}
