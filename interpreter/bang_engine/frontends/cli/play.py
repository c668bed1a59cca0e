"""`bang play`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from ...api.game import Game
from ...api.moves import IllegalMove
from ...api.rules import Rules, named
from ...bots.roster import ADVISER, BOTS, DEFAULT_BOT, PRACTISED, Lineup
from ...scenarios.files import Shelf
from ..terminal.leaving import play_and_keep
from ..terminal.saved_games import Keeper, Sitting
from ..terminal.words import Words, locale_language
from .support.errors import BadInput, as_bad_input, bad_input_in
from .support.flags import LANGUAGE_CHOICES, Add, Fix, Practice, Remove, Seed, Set, With, edits_from, pins_from
from .support.new_games import dealt_game, scenario_game
from .support.packs import language, must_exist, rules_from, tell_notes
from .support.progress import share_bar_if_needed
from .support.resumed_games import resumed_game

_USUAL_PLAYERS = 5


def play(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="With --resume: a saved game.")] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help=f"The number of players; {_USUAL_PLAYERS} by default.")
    ] = None,
    seed: Seed = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    fix: Fix = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="BOTS", help=f"{', '.join(BOTS)}, your own module:Class, or TEAM=BOT,...; {DEFAULT_BOT} by default."
        ),
    ] = None,
    practice: Practice = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="How many processes practise; one for each core by default."),
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar=LANGUAGE_CHOICES, help="The language; your locale's by default.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Your name at p1; in a saved game or a scenario, your seat.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with FILE, or with the last saved game.")] = False,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="SCENARIO", help="Start at a scenario's table.")
    ] = None,
    only: Annotated[str, typer.Option("--only", "-k", metavar="TEXT", help="With --from: a part of its name.")] = "",
    watch: Annotated[
        bool, typer.Option("--watch", help="Narrate a game between bots, or a finished save, and exit.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="The same, with each bot's reasons.")] = False,
) -> None:
    """Play a game against bots in the terminal."""
    words = Words(lang or locale_language())
    keeper = Keeper()
    with bad_input_in(words.lang):
        if resume:
            set_by_save = {
                "--players": players,
                "--seed": seed,
                "--with": with_,
                "--set": settings,
                "--add": adds,
                "--remove": removes,
                "--fix": fix,
                "--from": start,
            }
            _must_be_left_out(set_by_save, words)
            game, sitting = resumed_game(keeper, file, words)
            _take_seat(name, game, sitting, words)
        elif file:
            raise BadInput(words("file-needs-resume", file=file))
        elif start:
            if players or fix:
                raise BadInput("The scenario says who sits where, so leave out --players and --fix.")
            packs = with_ or []
            must_exist(packs)
            shelf = Shelf([(named(pack), Path()) for pack in packs], edits_from(settings, adds, removes))
            game, sitting = scenario_game(start, only, shelf, seed)
            _take_seat(name, game, sitting, words)
        else:
            if players is None:
                players = _USUAL_PLAYERS
            rules = rules_from(with_, edits_from(settings, adds, removes), players)
            game, sitting = dealt_game(rules, players, seed, pins_from(fix), name)

        if lang:
            sitting.lang = language(game.rules, lang)
        _choose_bots(sitting, bots, practice)
        _run_game(game, sitting, keeper, jobs, is_watched=watch or explain, explain=explain)


def _must_be_left_out(values_by_flag: Mapping[str, object], words: Words) -> None:
    """Refuses any of these flags that was given, since a saved game settles them itself."""
    for flag, value in values_by_flag.items():
        if value not in (None, []):
            raise BadInput(words("set-by-save", flag=flag))


def _take_seat(name: str | None, game: Game, sitting: Sitting, words: Words) -> None:
    """Gives the person the seat that `--name` names, in a game whose players have their names already."""
    if name is None:
        return
    if name not in game.players:
        raise BadInput(words("no-such-seat", name=name, names=", ".join(game.players)))
    sitting.person = name


def _choose_bots(sitting: Sitting, bots: str | None, practice: int | None) -> None:
    """Takes the bots from the flags, or else from the saved game, or else the usual ones."""
    if practice:
        sitting.practice = practice
    if bots:
        sitting.bots = bots
    elif not sitting.bots:
        sitting.bots = PRACTISED[DEFAULT_BOT] if practice else DEFAULT_BOT


def _run_game(game: Game, sitting: Sitting, keeper: Keeper, jobs: int | None, is_watched: bool, explain: bool) -> None:
    """Gets the bots ready, and hands the game to the terminal."""
    from ..terminal import watching  # they import Rich, which the other commands need not wait for
    from ..terminal.session import Session

    lang = sitting.lang or locale_language(game.rules.languages)
    words = Words(lang)
    tell_notes(game.rules, lang=lang)
    if game.over and is_watched:  # no bot has a move to make, so none need learn the rules
        watching.retell(game, sitting, words)
        return

    _prepare_bots(sitting.bots, game.rules, words)
    _practise(game, sitting, jobs, words)
    adviser = cache(lambda: _prepare_bots(ADVISER, game.rules, words).rest)  # it is made at the first hint
    try:
        if is_watched:
            watching.watch(game, sitting, words, explain)
        else:
            session = Session(game, sitting, keeper, adviser, words)
            play_and_keep(session.run, game, sitting, keeper, words)
    except IllegalMove as error:
        raise BadInput(words("faulty-bot", reason=error)) from None


def _prepare_bots(bots: str, rules: Rules, words: Words) -> Lineup:
    """Lets the bots learn the rules, with a bar if there is anything to learn."""
    with as_bad_input():
        lineup = Lineup.read(bots, rules)
    with share_bar_if_needed(words("learning")) as show_share:
        lineup.prepare(rules, show_share)
    return lineup


def _practise(game: Game, sitting: Sitting, jobs: int | None, words: Words) -> None:
    """Lets the bots practise, with a bar if any of them has practice to do."""
    from ...workers import WorkersLost  # it is slow to import

    with as_bad_input():
        bots = sitting.new_bots(game)
    announcement = words("will-practise", minutes=sitting.practice)
    with share_bar_if_needed(words("practising"), announcement) as show_share:
        try:
            bots.practise(game, jobs, show_share)
        except WorkersLost:
            raise BadInput(words("practice-failed")) from None
