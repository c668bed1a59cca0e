"""Makes saved games, and runs `bang playtests` in this process."""

import json

from typer.testing import CliRunner

from bang_engine import Game, Movers
from bang_engine.frontends.cli import app
from helpers import random_moves, rules

NAMES = ["Ann", "Bob", "Cid", "Dee", "Eva"]


def finished(seed, loaded=None, names=NAMES[:4], **settings):
    game = Game(loaded or rules(), names, seed, **settings)
    for _ in random_moves(game, seed):
        pass
    assert game.over
    return game


def by_people(game, bots=(), played_at=None):
    """Gives its save, which says that people played all seats but those."""
    movers = Movers()
    for player in game.players:
        movers = movers.noting(0, player, "random" if player in bots else None)
    return movers.added_to(game.save(), played_at)


def run(*arguments):
    """The lab plays no games unless the arguments ask for some."""
    flags = ["playtests", "--lab-games", "0", "--jobs", "1", *map(str, arguments)]
    return CliRunner().invoke(app, flags, catch_exceptions=False)


def report(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def verdict(found):
    return [each["text"] for each in found["verdict"]]


def groups(found):
    return {(each["version"], each["played_by"]): (each["games"], each["unfinished"]) for each in found["groups"]}
