"""A whole frontend. It knows no card, so it plays any pack: python examples/frontend.py [PACK...]"""

import random
import sys

from bang_engine import Decision, Game, Option, View, load

rules = load(*sys.argv[1:])
cards = rules.catalogue()["cards"]
game = Game(rules, ["you", "Ada", "Bo", "Cy", "Di"], ask="able")
told = 0


def show(view: View) -> None:
    for player in view["players"]:
        zones = {name: [cards[card["id"]]["name"] for card in zone["cards"]] for name, zone in player["zones"].items()}
        known = "; ".join(f"{name}: {', '.join(names)}" for name, names in zones.items() if names)
        print(f"  {player['name']} has {player['counters']['life']} life. {known}")


def ask(decision: Decision) -> Option:
    show(game.view(decision.player))
    options = {str(number): option for number, option in enumerate(decision.options, 1)}
    for number, option in options.items():
        print(f"{number:>3}. {option.text}")
    return options.get(input(f"{decision.prompt} "), decision.default)


while True:
    for event in game.events("you", since=told):
        told += 1
        if event["text"]:
            print(event["text"])
    decision = game.decision
    if decision is None:  # the game is over
        break
    game.choose(ask(decision) if decision.player == "you" else random.choice(decision.options))
