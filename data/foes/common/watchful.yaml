# A foe that breaks off its plan to guard against a combo, and so can be feinted.
extends: fighting.yaml

behaviours:
  - name: watch
    when: [foe.threat, me.can_block, not me.fooled]
    weight: 90
    want: guard
    interrupts: yes

tasks:
  guard:
    says: When your combo is ready
    methods:
      - {method: On guard, expect: attack, do: [block, big blow]}
