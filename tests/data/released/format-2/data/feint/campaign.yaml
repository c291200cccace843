rewards:
  second_wind:
    name: A second wind
    kind: keepsake
    lasts: on
    about: Regain 2 more health after each duel.
    does: {rest_hp: 2}
  caltrops:
foes:
  miller:
    name: miller
    about: Said to grind on, whatever you do.
    habits:
      press: {attack: 4, block: 1}
      answer_charge: {attack: 1}
