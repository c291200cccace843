#!/usr/bin/env python3
"""A skirmish bot to start from. See feint-bot(5).

    feint match 'exec:python3 skirmish.py' random --scenario ford

It gives every legal command a score, and answers with the best. The score is for harm done, and
for getting nearer to an enemy or a post. It keeps no formation and uses no vehicle.
"""
import json
import random
import sys

FAR = 10**6


class Ground:
    """The map as one string, with a wall all round it so that no step leaves it."""

    def __init__(self, rows):
        self.width, self.height = len(rows[0]), len(rows)
        wall = "#" * self.width
        self.signs = "".join(f"#{row}#" for row in [wall, *rows, wall])

    def index(self, cell):
        x, y = cell
        return (y + 1) * (self.width + 2) + x + 1

    def steps_to(self, goals):
        """By index, how many straight steps each cell is from the nearest goal."""
        steps = [FAR] * len(self.signs)
        queue = [self.index(goal) for goal in goals]
        for here in queue:
            steps[here] = 0
        stride = self.width + 2
        for here in queue:
            for there in (here - 1, here + 1, here - stride, here + stride):
                if steps[there] == FAR and self.signs[there] not in "#~":
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps


class Battle:
    def __init__(self, start):
        self.ground = Ground(start["map"])
        self.posts = {name: zone["area"] for name, zone in start["zones"].items() if zone["scores"]}
        # Seeding from the game makes a match repeatable, on any number of jobs.
        self.dice = random.Random(start["seed"])
        self.lookout = None  # where to go with nothing in sight
        self.round, self.steps = 0, []

    def scout(self, friends):
        """First the far side of the map, and after that anywhere."""
        if self.lookout is None:
            x, y = friends[0]
            self.lookout = (self.ground.width - 1 - x, self.ground.height - 1 - y)
        steps = self.ground.steps_to([self.lookout])
        if not 3 < min(steps[self.ground.index(cell)] for cell in friends) < FAR:
            self.lookout = (
                self.dice.randrange(self.ground.width),
                self.dice.randrange(self.ground.height),
            )
        return steps

    def survey(self, turn):
        goals = [enemy["at"] for enemy in turn["enemies"]]
        for name, (x, y, width, height) in self.posts.items():
            if turn["holders"][name] != "us":
                goals.append((x + width // 2, y + height // 2))
        friends = [unit["at"] for unit in [turn["me"], *turn["allies"]]]
        self.steps = self.ground.steps_to(goals) if goals else self.scout(friends)

    def choose(self, turn):
        if turn["round"] != self.round:  # once a round is often enough
            self.round = turn["round"]
            self.survey(turn)
        hp = {enemy["id"]: enemy["hp"] for enemy in turn["enemies"]}

        def score(command):
            steps = self.steps[self.ground.index(command["to"])]
            action = command["action"]
            if action == "attack" and "target" not in command:
                # An aimed attack is at a cell, and lands a turn later.
                return 200 if any(e["at"] == command["aim"] for e in turn["enemies"]) else -FAR
            if action == "attack" and command["target"] in hp and not command["guarded"]:
                # Finish off the weak, and shoot from as far away as will do.
                left = max(hp[command["target"]] - command["amount"], 0)
                return 200 + command["amount"] - left / 2 + min(steps, 6) / 10
            if action == "heal" and command["amount"] >= 12:
                return 170 + command["amount"]
            return {"charge": 0.5, "wait": 0}.get(action, -FAR) - steps

        return max(turn["legal"], key=score)


def main():
    # It never throws, so Feint need not list where it could.
    print(json.dumps({"decline": ["throws"]}), flush=True)
    battle = None
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            battle = Battle(message)
        elif message["type"] == "turn":
            print(json.dumps(battle.choose(message)), flush=True)


if __name__ == "__main__":
    main()
