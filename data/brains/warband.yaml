# The enemy in an encounter. Each squad has a mind of its own, and each method is a play: a step is
# one turn of one member, and a member takes its steps one to a round. See feint-brain(5).
name: Warband
about: Its squads run plays, which you can read and break.
teaches: A play needs every member in it. Fell one, stun one, or push it out of reach.
battle: encounter
rank: 300
chain: {capacity: 3, length: 3}

behaviours:
  - {name: take the prize, when: [has_prize], weight: 80, want: take the prize}
  - {name: take the post, when: [has_post], weight: 70, want: take the post}
  - {name: guard the leader, when: [order == follow, has_leader], weight: 60, want: guard the leader}
  - {name: hunt, weight: 10, want: hunt}

tasks:
  take the prize:
    - method: Net the runner
      when: [not prize.fixed]
      do: [net attack prize, follow up, pile on]
    - method: Fork
      when: [prize.fixed, prize.in_reach >= 2]
      do: [first attack prize, second attack prize, keep them off]
    - method: Smash it
      when: [prize.fixed]
      do: [first attack prize, keep them off, keep them off too]
    - method: Close up and smash
      when: [prize.fixed, prize.in_reach == 0]
      do: [first advance, second advance, tag along, first attack prize, second attack prize]
    - {method: Net and spear, do: [snare]}
    - method: Head it off
      do: [first attack mark, second attack escape, pile on]
    - {method: Close in, when: [in_reach < 2], do: [march]}

  take the post:
    - method: Slip in
      when: [guards == 0, round > 1]
      stored: no
      do: [first advance post, second advance post, seal the post]
    - {method: Net and spear, do: [snare]}
    - method: Crossfire
      when: [guards > 0]
      do: [first attack mark, second attack post, seal the post]
    - {method: Storm it, when: [in_reach < 2], do: [first advance post, second advance post, tag along]}

  guard the leader:
    - {method: Net and spear, do: [snare]}
    - method: Shield wall
      do: [shield block leader, first advance leader, mend, shield advance leader, first attack mark]
    - {method: Box in, do: [first attack mark, second attack escape, mend]}
    - {method: Close ranks, when: [in_reach < 2], do: [march]}

  hunt:
    - {method: Net and spear, do: [snare]}
    - {method: Box in, do: [first attack mark, second attack escape, pile on]}
    - method: Shield wall
      do: [shield block, spear advance, tag along, shield attack mark, spear attack mark]
    - method: Wind up
      when: [in_reach == 0]
      do: [heavy charge, first advance, heavy attack mark, first attack mark]
    - {method: Close in, when: [in_reach < 2], do: [march]}

  # The parts that plays share. Most may be left out, if there is nobody to take them.
  snare:
    - {method: with a net, do: [net attack mark, first attack mark, pile on]}
  follow up:
    - {method: at once, do: [first attack mark]}
    - {method: soon, do: [first advance]}
  pile on:
    - {method: on the mark, do: [third attack mark]}
    - {method: on its way out, do: [third attack escape]}
    - {method: with a curse, do: [healer debuff mark]}
    - {method: not at all, do: []}
  keep them off:
    - {method: with a net, do: [net attack mark]}
    - {method: with a third blow, do: [third attack prize]}
    - {method: with cover, do: [third attack rescue]}
    - {method: not at all, do: []}
  keep them off too:
    - {method: with cover, do: [second attack rescue]}
    - {method: not at all, do: []}
  seal the post:
    - {method: with a blow, do: [third attack mark]}
    - {method: with cover, do: [third attack post]}
    - {method: with a body, do: [third advance post]}
    - {method: not at all, do: []}
  mend:
    - {method: the hurt, when: [any_hurt], do: [healer heal hurt]}
    - {method: not at all, do: []}
  tag along:
    - {method: a third, do: [third advance]}
    - {method: not at all, do: []}
  march:
    - {method: together, do: [first advance, second advance, tag along]}

examples:
  - {facts: {has_prize: true}, wants: take the prize}
  - {facts: {order: attack}, wants: hunt}
