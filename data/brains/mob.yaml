name: Mob
about: The same soldiers with nobody in charge. Each squad rushes the nearest enemy.
extends: commander
rank: 10
task_tree: off
formations: off
