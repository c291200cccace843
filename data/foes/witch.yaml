name: Witch
about: Keeps you weak, and grows fat on what she takes.
teaches: >-
  Every blow that she lands heals her, so a long fight is hers. A weak fighter cannot be weakened
  again for a while: that is the time to strike.
rank: 4
extends: common/watchful.yaml
fighter: witch

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Evil eye, do: [debuff, two blows]}
      - {method: Wither, do: [open them up, attack, debuff]}
      - {method: Blood moon, do: [block, charge, attack]}
