name: Headsman
about: Patient, until you are on your knees.
teaches: >-
  He marks you first, and the next blow that lands is half as hard again. Below half your health
  his axe bites deeper still, so heal early.
rank: 13
extends: common/watchful.yaml
fighter: headsman

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Mark, do: [attack, debuff, big blow]}
      - {method: The axe, do: [stun, charge, attack]}
      - {method: Backswing, do: [block, two blows]}
