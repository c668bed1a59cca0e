"""What several test files share."""

import random
from functools import cache
from pathlib import Path

from bang_engine import Game, load
from bang_engine.packs.finder import CORE, built_in
from bang_engine.scenarios.files import OneRuleSet, Shelf, scenarios_in
from bang_engine.scenarios.runner import run

ROOT = Path(__file__).parent.parent
SETS = tuple(name for name, path in built_in().items() if name not in CORE and path.parent.name == "cards")


@cache
def rules(*packs):
    return load(*packs)


def random_moves(game, seed, most=5000):
    """Plays at random, and yields each option just before it is taken."""
    chance = random.Random(seed)
    for _ in range(most):
        if game.over:
            return
        options = game.decision.options
        option = chance.choice(options) if len(options) > 1 else options[0]
        yield option
        game.choose(option)


def transcript(loaded, seed, players=5, **settings):
    game = Game(loaded, players, seed, **settings)
    return [str(option) for option in random_moves(game, seed)], game.winners


def played(loaded, seed, moves, players=5):
    game = Game(loaded, players, seed)
    for _ in random_moves(game, seed, moves):
        pass
    return game


class CachingShelf(Shelf):
    """Gives the rules that all tests share to a scenario that names only built-in packs, or none."""

    def rules_for(self, scenario):
        names = {str(name) for name, _ in scenario.packs}
        if names <= built_in().keys():
            return rules(*(name for name in built_in() if name in names))
        return super().rules_for(scenario)


def results(path, loaded=None):
    """Runs the scenarios there. `loaded` takes the place of the packs that they name."""
    shelf = OneRuleSet(loaded) if loaded else CachingShelf()
    return [run(scenario, shelf) for scenario in scenarios_in([path])]


def seat(view, name):
    return next(player for player in view["players"] if player["name"] == name)


def ids(player, zone):
    return [card["id"] for card in player["zones"][zone]["cards"]]


def all_code(loaded):
    """Compiles every function, with each place to go on from."""
    return loaded.engine.compile_all(resumes=True)


def pile(game, zone):
    """The faces in one of the table's zones, top first."""
    position = game.moment.position
    return [position.faces[card] for card in position.cards(game.rules.book.symbols.zones[zone])]


def whole_state(game):
    """Every secret too, in terms that two engines share."""
    position = game.moment.position
    table = vars(position.table()) | {"journal": position.journal.length}
    return table | {key: {at.name: each for at, each in table[key].items()} for key in ("zones", "shuffles")}
