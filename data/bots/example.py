#!/usr/bin/env python3
"""A duel bot to start from. See feint-bot(5).

    feint match 'exec:python3 example.py' veteran
"""
import json
import random
import sys


def damage(fighter, rules):
    full = rules["attack"] + fighter["charge"] * rules["charge_damage"]
    return full * rules["weak_percent"] // 100 if fighter["weak"] else full


def choose(turn, rules, dice):
    me, foe = turn["me"], turn["foe"]
    cannot_block = foe["stunned"] or foe["block_wait"] > 0
    if cannot_block and (me["charge"] or damage(me, rules) >= foe["hp"]):
        return "attack"

    # Any fixed answer can be read and punished, so draw one.
    threat = 4 if foe["charge"] else 1
    weights = {
        "attack": 2 + 2 * me["charge"],
        "charge": 3,
        "block": 0 if foe["stunned"] else threat,
        "stun": 2 * threat if turn["first"] else 2,
        "heal": 3 if me["hp"] <= rules["hp"] // 2 else 0,
        "debuff": 0 if foe["weak"] else threat / 2,
    }
    legal = turn["legal"]
    return dice.choices(legal, [weights[action] for action in legal])[0]


def main():
    rules, dice = {}, random.Random()
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            # Seeding from the game makes a match repeatable, on any number of jobs.
            rules, dice = message["rules"], random.Random(message["seed"])
        elif message["type"] == "turn":
            print(choose(message, rules, dice), flush=True)


if __name__ == "__main__":
    main()
