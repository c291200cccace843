name: Mob
about: The same soldiers with nobody in charge. Each squad rushes the nearest enemy.
extends: commander
rank: 210
task_tree: off
formations: off
examples:
  - {facts: {enemies_near: 1, can_strike: true}, wants: strike}
