name: Ogre
about: Slow, huge, and not to be stopped once it has started.
teaches: >-
  Nothing stuns it in the middle of its smash, so block that or weaken it. While it holds a charge
  it is wide open, and takes more from every attack.
rank: 2
extends: common/fighting.yaml
fighter: ogre
chain: {length: 2}

tasks:
  fight:
    says: When it has no plan
    scored: yes
    methods:
      - {method: Overhead smash, do: [attack, charge, attack]}
      - {method: Stamp, do: [debuff, stun]}
