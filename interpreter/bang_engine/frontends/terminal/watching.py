"""Narrates a game between bots, one plain line for each sentence."""

from __future__ import annotations

from ...api.game import Game
from ...bots.roster import Lineup, choice_of
from ...lab.simulation import LONGEST_GAME
from .labels import Labels
from .screen import Screen, text
from .table import Table
from .words import Words


def watch(game: Game, lineup: Lineup, seed: int, words: Words) -> None:
    screen, bots = Screen(), lineup.for_game(game, seed)
    told = decisions = 0
    while True:
        for event in game.events(None, told, words.lang):
            told += 1
            if event["text"]:
                screen.write(text(event["text"]))
        if (decision := game.decision) is None:
            break
        if (decisions := decisions + (len(decision.options) > 1)) > LONGEST_GAME:
            screen.say(words("cut_off", count=LONGEST_GAME))
            break
        game.choose(choice_of(bots[decision.player], game))
    Table(screen, Labels(game.rules.catalogue(words.lang), game.players), words).draw(game.view(None, words.lang))
    screen.say(words("seed", seed=seed))
