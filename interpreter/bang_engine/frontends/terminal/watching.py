"""Narrates a game between bots, one plain line for each sentence."""

from __future__ import annotations

from ... import Bots, Game
from .labels import Labels
from .screen import Screen, text
from .table import Table
from .words import Words


def watch(game: Game, names: str, seed: int, words: Words) -> None:
    screen, bots = Screen(), Bots(game, names, seed)
    told = decisions = 0
    while True:
        for event in game.events(None, told, words.lang):
            told += 1
            if event["text"]:
                screen.write(text(event["text"]))
        if (decision := game.decision) is None:
            break
        if (decisions := decisions + (len(decision.options) > 1)) > Bots.LONGEST_GAME:
            screen.say(words("cut_off", count=Bots.LONGEST_GAME))
            break
        game.choose(bots.choose(game))
    Table(screen, Labels(game.rules.catalogue(words.lang), game.players), words).draw(game.view(None, words.lang))
    screen.say(words("seed", seed=seed))
