# The tutorial's second opponent. Its lessons are written for these very moves.
name: Partner
look: boxer
extends: foes/common/watchful.yaml
fighter: ./partner-fighter.yaml
chain: {length: 1}
tasks:
  fight:
    - {method: Haymaker, do: [attack, two blows]}
