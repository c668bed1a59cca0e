"""`bang play`."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from ...api.game import Game
from ...api.moves import IllegalMove
from ...api.rules import Edits, Rules, named
from ...bots.roster import ADVISER, BOTS, DEFAULT_BOT, PRACTISED, Lineup
from ...language.faults import PackError, Report
from ...scenarios.files import Shelf, scenarios_in
from ...scenarios.table import set_table
from ..terminal.leaving import play_and_keep
from ..terminal.saved_games import Keeper, Sitting
from ..terminal.words import Words, locale_language
from .common import (
    Add,
    BadInput,
    Fix,
    Practice,
    Remove,
    Seed,
    Set,
    With,
    as_bad_input,
    complain,
    edits_from,
    fixed,
    language,
    must_exist,
    progress_bar,
    rules_from,
    tell_notes,
)
from .resuming import resumed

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
        str | None, typer.Option(metavar="en|pt-BR", help="The language; your locale's by default.")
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
    from ..terminal import watching  # they import Rich, which the other commands need not wait for
    from ..terminal.session import Session

    words, keeper = Words(lang or locale_language()), Keeper()
    if resume:
        for flag, value in {
            "--players": players,
            "--seed": seed,
            "--with": with_,
            "--set": settings,
            "--add": adds,
            "--remove": removes,
            "--fix": fix,
            "--from": start,
        }.items():
            if value not in (None, []):
                raise BadInput(words("set_by_save", flag=flag))
        game, sitting = resumed(keeper, file, name, words)
    elif file:
        raise BadInput(words("file_needs_resume", file=file))
    elif start:
        if players or fix:
            raise BadInput("The scenario says who sits where, so leave out --players and --fix.")
        must_exist(with_ or [])
        shelf = Shelf(((named(each), Path()) for each in with_ or ()), edits_from(settings, adds, removes))
        game, sitting = _staged(start, only, shelf, seed, name, words)
    else:
        edits = edits_from(settings, adds, removes)
        game, sitting = _dealt(_USUAL_PLAYERS if players is None else players, seed, with_, edits, fix, name)
    sitting.lang = language(game.rules, lang) if lang else sitting.lang
    sitting.bots = bots or sitting.bots or (PRACTISED[DEFAULT_BOT] if practice else DEFAULT_BOT)
    sitting.practice = practice or sitting.practice
    words = Words(spoken := sitting.lang or locale_language(game.rules.languages))
    tell_notes(game.rules, lang=spoken)
    if game.over and (watch or explain):  # no bot has a move to make, so none need learn the rules
        watching.retell(game, sitting, words)
        return
    _lineup(sitting.bots, game.rules, words)
    _practise(game, sitting, jobs, words)
    adviser = cache(lambda: _lineup(ADVISER, game.rules, words).rest)
    try:
        if watch or explain:
            watching.watch(game, sitting, words, explain)
        else:
            play_and_keep(Session(game, sitting, keeper, adviser, words).run, game, sitting, keeper, words)
    except IllegalMove as error:
        raise BadInput(words("faulty_bot", reason=error)) from None


def _lineup(bots: str, rules: Rules, words: Words) -> Lineup:
    """The bar is in the person's language, and appears only if a bot has something to learn."""
    with as_bad_input():
        lineup = Lineup.read(bots, rules)
    with ExitStack() as stack:
        bar = cache(lambda: stack.enter_context(progress_bar(words("learning"), 100)))
        lineup.prepare(rules, lambda share: bar()(int(share * 100)))
    return lineup


def _practise(game: Game, sitting: Sitting, jobs: int | None, words: Words) -> None:
    """Nothing is shown unless a bot has practice to do."""
    from ...workers import WorkersLost  # it is slow to import

    with as_bad_input():
        bots = sitting.new_bots(game)
    with ExitStack() as stack:

        @cache
        def bar() -> Callable[[int], None]:
            complain(words("will_practise", minutes=sitting.practice))
            return stack.enter_context(progress_bar(words("practising"), 100))

        try:
            bots.practise(game, jobs, lambda share: bar()(int(share * 100)))
        except WorkersLost:
            raise BadInput(words("practice_failed")) from None


def _dealt(
    players: int, seed: int | None, packs: With, edits: Edits, fix: Fix, name: str | None
) -> tuple[Game, Sitting]:
    seed = secrets.randbits(48) if seed is None else seed
    rules = rules_from(packs, edits, players)
    names = {f"p{seat}": f"p{seat}" for seat in range(1, players + 1)} | ({} if name is None else {"p1": name})
    pins = {names[seat]: ids for seat, ids in fixed(rules, players, fix).items()}
    with as_bad_input():
        game = Game(rules, list(names.values()), seed, ask="able", fix=pins)
    return game, Sitting(game.players[0], seed)


def _staged(
    path: Path, only: str, shelf: Shelf, seed: int | None, name: str | None, words: Words
) -> tuple[Game, Sitting]:
    """At the table before the steps. The person takes the seat of whoever has the turn."""
    found = list(scenarios_in([path]))
    chosen = next((each for each in found if only.casefold() in each.name.casefold()), None)
    if chosen is None or chosen.body is None:
        if faults := [fault for each in found for fault in each.faults]:
            raise PackError(faults)
        names = "; ".join(each.name for each in found) or "none"
        raise BadInput(f"No scenario there has `{only}` in its name. There are: {names}.")
    game, _ = set_table(shelf.rules_for(chosen), chosen.body, Report(), ask="able")
    if name is not None and name not in game.players:
        raise BadInput(words("no_such_seat", name=name, names=", ".join(game.players)))
    person = name or game.view()["turn"]
    assert person
    return game, Sitting(person, secrets.randbits(48) if seed is None else seed)
