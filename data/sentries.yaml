# The enemy of the tutorial's drill: the marshal with no tricks and no fear, so that its units
# attack whenever they can and show tells from their second blow on.
name: Sentries
about: Always attacks, and always says so.
extends: marshal:shipped
drills: {keep: 0.1}
values:
  best: {threat: 0}
  gain: {stun: 0, debuff: 0, disarm: 0, block: 0, drill: -1000}
