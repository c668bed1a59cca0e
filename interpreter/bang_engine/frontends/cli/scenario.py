"""`bang scenario`."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from ... import files
from ...api.commands import with_flags
from ...api.game import Game
from ...api.records import Json
from ...api.rules import Rules
from ...api.saves import SaveError
from ...authoring.workspace import Workspace
from ...packs.finder import CORE, SET_PACK, Desk, built_in, built_in_named, pack_at
from ...packs.storage import path_from
from ...scenarios import recording
from ...scenarios.files import name_from
from ...scenarios.writing import scenario_file
from ...shell import command_line
from .support.errors import BadInput
from .support.output import complain, counted, say
from .support.packs import located, must_exist


@dataclass
class _PackNames:
    """How a scenario can refer to the packs of its game."""

    named: list[str] = field(default_factory=list)  # for its `with`
    far: list[str] = field(default_factory=list)  # it is made to be sent, so it leaves out a pack's whole path
    missing: list[str] = field(default_factory=list)  # the ids of those whose place was not given


def scenario(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved game.")],
    turn: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Counted from 1; by default the last with a move.")
    ] = None,
    with_: Annotated[
        list[str] | None, typer.Option("--with", metavar="PACK", help="Where your own packs are now.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file; by default it is only shown.")] = None,
) -> None:
    """Turn one turn of a saved game into a scenario that expects what happened."""
    try:
        game = Game.restore(save.read_bytes())
        turns = recording.turns_of(game)
    except SaveError as error:
        raise BadInput(f"Cannot open {save}: {error}") from None
    turn = turn or _last_turn_with_a_move(game, turns)
    recorded = _recorded_turn(game, turns, turn)
    packs = _pack_names(game.rules, with_ or [], out.parent if out else Path())
    heading: Json = {"name": f"Turn {turn} of {save.stem}"}
    if packs.named:
        heading["with"] = packs.named
    text = scenario_file(heading | recorded)

    flags = with_flags(packs.far)
    if out:
        files.write(out, text, may_replace=lambda path: False)
        say(f"Made {out}. To run it: {command_line('bang', 'test', out, *flags)}")
    else:
        say(text.rstrip())
        if flags:
            complain(f"The scenario does not say where your packs lie. Run it with {command_line(*flags)}.")
    if packs.missing:
        complain(
            f"The game also had {', '.join(packs.missing)}. To name a pack in the scenario, give its path with --with. "
            "A variant needs its flags on `bang test`."
        )


def _last_turn_with_a_move(game: Game, turns: list[Game]) -> int:
    with_moves = [number for number, each in enumerate(turns, 1) if len(game.history) > each.moment.record.latest.moves]
    return max(with_moves, default=len(turns))


def _recorded_turn(game: Game, turns: list[Game], turn: int) -> Json:
    if not 1 <= turn <= len(turns):
        raise BadInput(f"This game has {counted(len(turns), 'turn')}.")
    recorded = recording.of_turn(game, turns[turn - 1])
    if recorded is None:
        raise BadInput(
            f"No scenario goes as turn {turn} did: it may rest on an effect from an earlier turn. Try another --turn."
        )
    return recorded


def _pack_names(rules: Rules, given: list[str], folder: Path) -> _PackNames:
    """`given` says where the user's own packs are now, and the scenario is to lie in `folder`."""
    paths = _paths_by_id(given)
    names = _PackNames()
    for pack_id in _packs_to_name(rules):
        pack = paths.get(pack_id, pack_id)
        if pack_id not in paths and pack_id not in built_in():
            names.missing.append(pack_id)
        elif built_in_named(pack) or path_from(folder, pack):
            names.named.append(name_from(folder, pack))
        else:
            names.far.append(pack)
    return names


def _paths_by_id(packs: list[str]) -> dict[str, str]:
    if not packs:
        return {}
    must_exist(packs)
    loaded = Workspace(Desk(), packs).rules().book.packs
    return {pack_at(loaded, located(each)).id: each for each in packs}


def _packs_to_name(rules: Rules) -> list[str]:
    """Gives the ids of those that neither every game has nor another pack requires."""
    packs = [pack for pack in rules.book.packs if pack.id not in CORE]
    required = {pack_id for pack in packs if pack.id != SET_PACK for pack_id in pack.requires}
    return [pack.id for pack in packs if pack.id not in required]
