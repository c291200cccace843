# The trickster, with notes on you that last from duel to duel. Give one answer twice on the same
# occasion and it says that it expects it again, and replies as hard as it safely can. Do something
# else then, and you have feinted. It also checks its own habits more strictly.
name: Rival
about: Reads you as you read it. Build a habit, and then break it.
teaches: >-
  It reads you. Do the same thing twice on like occasions, and it says that it expects it again,
  and plays against that. So build a habit, and then break it: that is a FEINT.
extends: trickster
rank: 96
check: {counter: 0.07}
notes: {run: 2, risk: 0.02, countered: 0.3, feint: 0.01}

examples:
  - {me: {charge: 1}, foe: {hp: 12, stunned: true}, does: [attack]}
