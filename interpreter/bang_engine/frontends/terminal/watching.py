"""Narrates a game between bots, one plain line for each sentence."""

from __future__ import annotations

from ... import Bots, Game
from .cutoff import Cutoff
from .hints import guesses
from .keeping import Sitting
from .labels import Labels
from .screen import Screen, text
from .table import Table, life_of
from .words import Words


def watch(game: Game, sitting: Sitting, words: Words, explains: bool = False) -> None:
    screen, labels = Screen(), Labels(game.rules.catalogue(words.lang), game.players)
    bots = sitting.new_bots(game)
    told = 0
    cutoff = Cutoff()
    cast, lives, believed = dict[str, str](), "", dict[str, list[str]]()
    while True:
        view = game.view(None, words.lang)
        playing = [each for each in view["players"] if each["character"] and each["in_game"]]
        for name in (each["name"] for each in playing if each["name"] not in cast):
            own = next(each for each in game.view(name)["players"] if each["name"] == name)
            cast[name] = ", ".join(labels.name("cards", own[each]) for each in ("character", "role") if own[each])
            screen.write(text(f"{name}: {cast[name]}."))
        for event in game.events(None, told, words.lang):
            told += 1
            if event["text"]:
                screen.write(text(event["text"]))
        if lives != (lives := " · ".join(f"{each['name']} {life_of(each)}" for each in playing)) and lives:
            screen.say(text(f"{labels.name('counters', 'life')}: {lives}", "dim"), indent=2, hang=2)
        if (decision := game.decision) is None:
            break
        if cutoff.is_reached_at(decision):
            screen.say(words("cut_off", count=Bots.LONGEST_GAME))
            break
        move = bots.choose(game)
        if explains and len(decision.options) > 1:
            options, beliefs = _reasons(game, bots, labels, words)
            screen.say(text(options, "dim"), indent=2, hang=2)
            for line in (each for each in beliefs if each not in believed.get(decision.player, ())):
                screen.say(text(line, "dim"), indent=4, hang=2)
            believed[decision.player] = beliefs
        game.choose(move)
    Table(screen, labels, words).draw(game.view(None, words.lang))
    screen.say(words("seed", seed=sitting.seed))


def _reasons(game: Game, bots: Bots, labels: Labels, words: Words) -> tuple[str, list[str]]:
    """The deciding bot's best options, and its beliefs."""
    assert game.decision
    advice, view = bots.advise(game), game.view(game.decision.player, words.lang)
    shown = dict(zip(game.decision.options, view["decision"]["options"], strict=True))
    options = "; ".join(f"{shown[option]['text']} {chance:.0%}" for option, chance in advice.options)
    return words("weighs", name=game.decision.player, options=options), [*guesses(advice, view, labels, words)]
