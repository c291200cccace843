# Feint's settings. Everything here is commented out: remove a "# " to change a value.
# `feint config` shows what is in force, and `man feint-config` explains each key.

# These apply to every brain. Without them, each brain uses its own.
# chain:
#   capacity: 8        # 0 to 256; more chains, more habits to read
#   length: 3          # tasks planned into each new chain
#   after_use: rotate  # rotate, drop or keep; keep makes the plainest habits
#   classes: []        # facts that must match for a chain to be recycled
#   replace: off       # on keeps one chain for each task and class
# plans: on            # off cuts every plan to its first step
# lookahead: 1         # 0 to 3 rounds
# tells: always        # always, seen or off

# The layers of command of a skirmish side.
# task_tree: on
# formations: on
# plays: on
# clumps: on

# These apply to one brain, and win over the ones above.
# brains:
#   veteran:
#     chain: {capacity: 0}

# rules:
#   hp: 24
#   attack: 4
#   charge_damage: 8
#   charge_max: 2
#   heal_percent: 25
#   heals: 2
#   weak_turns: 3
#   weak_percent: 50
#   stun_wait: 2
#   block_wait: 1
#   round_limit: 100

# ui:
#   speed: normal      # off, slow, normal or fast
#   theme: dark        # dark, light or mono
#   ascii: off

# Keys of your own, in any script, in place of the usual ones. `feint config` lists the commands.
# keys:
#   quit: q
#   help: "?"          # a sign needs quotes
#   confirm: [enter, x]
