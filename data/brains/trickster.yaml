# The master, grown wary. Its meter rises when you punish a tell and falls when you could have and
# did not. From 2 its tells are marked as doubtful, and it thinks again about any that you could punish.
name: Trickster
about: Punish its tells too often and they become bait. Watch its meter.
teaches: >-
  It grows wary. Punish a tell and its wariness rises; let one go and it falls. From 2 its tells
  are doubtful, and may be bait. So choose which tells are worth punishing.
extends: master
rank: 93
wariness: {at: 2, margin: 0.01}

examples:
  - {me: {charge: 1}, foe: {hp: 12, stunned: true}, does: [attack]}
