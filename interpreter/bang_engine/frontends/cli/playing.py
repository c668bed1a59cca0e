"""`bang play`."""

from __future__ import annotations

import secrets
from typing import Annotated

import typer

from ...api.game import Game, IllegalMove
from ...api.records import Json
from ...bots.roster import DEFAULT_BOT, choice_of
from ...lab.simulation import LONGEST_GAME
from .common import Bots, Fix, Lang, Players, Seed, Set, With, fixed, language, lineup_for, rules_from, say


def play(
    players: Players = 5,
    seed: Seed = None,
    with_: With = None,
    settings: Set = None,
    fix: Fix = None,
    bots: Bots = DEFAULT_BOT,
    lang: Lang = "en",
    watch: Annotated[bool, typer.Option("--watch", help="Narrate a game between bots, and exit.")] = False,
) -> None:
    """Play a game against bots in the terminal."""
    seed = secrets.randbits(48) if seed is None else seed
    rules = rules_from(with_, settings, players)
    game = Game(rules, players, seed, ask="able", lang=language(rules, lang), fix=fixed(rules, players, fix))
    person = None if watch else game.players[0]
    seated = lineup_for(bots, rules).for_game(game, seed)
    told = decisions = 0
    while True:
        for event in game.events(person, since=told):
            told += 1
            if event["text"]:
                say(event["text"])
        if (decision := game.decision) is None:
            break
        if watch and (decisions := decisions + (len(decision.options) > 1)) > LONGEST_GAME:
            say(f"Cut off after {LONGEST_GAME:,} decisions.")
            break
        if decision.player != person:
            game.choose(choice_of(seated[decision.player], game))
        elif not _ask(game):
            return
    _show(game.view(person))
    say(f"Seed {seed}.")


def _show(view: Json) -> None:
    say()
    for player in view["players"]:
        hand, table = player["zones"]["hand"], player["zones"]["table"]
        held = ", ".join(card["id"] for card in hand["cards"]) if player["name"] == view["viewer"] else hand["count"]
        state = f"life {player['counters']['life']}, hand: {held}" if player["in_game"] else "out"
        in_play = f"; in play: {', '.join(card['id'] for card in table['cards'])}" if table["cards"] else ""
        say(f"{player['name']} ({player['character']}, {player['role'] or '?'}) {state}{in_play}")


def _ask(game: Game) -> bool:
    """False if the input has ended."""
    decision = game.decision
    assert decision
    _show(game.view(decision.player))
    say(decision.prompt)
    numbered = {str(number): option for number, option in enumerate(decision.options, 1)}
    for number, option in numbered.items():
        say(f"{number:>3}. {option.text}")
    while True:
        try:
            typed = input("> ").strip()
            game.choose(numbered.get(typed, typed))
            return True
        except EOFError:
            say("\nThe input ended, so the game stops here.")
            return False
        except IllegalMove:
            say(f"Type a number from 1 to {len(numbered)}.")
