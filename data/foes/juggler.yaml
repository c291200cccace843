name: Juggler
about: Half of what he shows you is a lie.
teaches: >-
  If you can block the last step of his combo, he may feint instead, and gains by it. Do not give
  him a guard to play against: stun him, weaken him, or take the blow.
rank: 10
extends: common/watchful.yaml
fighter: juggler
wariness: {at: 0, feint: 0.5}

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Three knives, do: [attack, two blows]}
      - {method: Sleight, do: [debuff, attack]}
      - {method: Tumble, do: [block, stun, attack]}
