"""Turns moves that were made into a short scenario, which expects what they changed."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

from ..api.game import Game
from ..api.moments import Moment
from ..api.records import Json
from ..api.rules import Rules
from ..language import types as t
from ..language.faults import PackError
from ..language.names import fold
from ..position import RuleError
from .renaming import new_names, turn_renamed
from .runner import Playthrough
from .starting import body_of
from .writing import table_of, written_card

_SEEDS_TRIED, _LONGEST_PILE = 200, 6
Facts = dict[tuple[str | None, str], Any]  # by player, or None for the table, and by the key of `expect`


def facts_of(game: Game) -> Facts:
    """What a scenario could expect of the table. Hidden piles and counters are left out, and so are cards' faces."""
    position, lens, book = game.moment.position.face_up(), game.moment.lens(0), game.rules.book
    facts: Facts = {}
    for player in (*position.seats, 0):
        name, shown = lens.player(player), game.rules.shown[bool(player)]
        facts |= {(name, "alive"): player in position.players()} if player else {}
        for counter in (each for each in shown.counters if t.CARD not in (each.type, each.type.item)):
            facts[name, counter.name] = lens.data(counter.type, position.counter(counter, player) or counter.type.empty)
        for zone in (each for each in shown.zones if player or each.visible != "nobody"):
            cards = [faceless(written_card(position, lens, each)) for each in position.cards(zone, player)]
            facts[name, zone.name] = cards if zone.ordered else sorted(cards, key=str)
        for value in (each for each in shown.values if len(each.parameters) < 2 and each.gives is t.NUMBER):
            key = next(key for key, each in book.symbols.values.items() if each is value)
            if not book.display["values", key]["usually"] and (not player or player in position.players()):
                facts[name, value.name] = position.value(key, *[player] * bool(player))
    return facts | {(None, "turn"): lens.player(position.turn), (None, "winners"): game.winners}


def faceless(card: Any) -> Any:
    return card | {"card": faceless(card["card"])} if isinstance(card, dict) else card.partition("/")[0]


def without_faces(sentence: str) -> str:
    return re.sub(r"/(?:10|[2-9JQKA])[HDCS]\b", "", sentence, flags=re.IGNORECASE)


def _expectations(start: Game, game: Game) -> Json:
    """What has changed, and the life of whoever was aimed at, since that it has not may be the point."""
    expected, before, zones = dict[str, Any](), facts_of(start), game.rules.book.symbols.zones
    plays = [event for event in game.events() if event["kind"] == "play"]
    aimed_at = {(name, "life") for play in plays for name in play["targets"]}
    for (name, key), value in facts_of(game).items():
        zone, owner, old = (
            zones.get(fold(key)),
            game.players.index(name) + 1 if name else 0,
            before.get((name, key), value),
        )
        has_other_cards = zone and len({each.moment.position.cards(zone, owner) for each in (start, game)}) > 1
        if value != old or has_other_cards or (name, key) in aimed_at:
            value = value[: min(max(len(value) - len(old or ()), 1), _LONGEST_PILE)] if zone and zone.ordered else value
            (expected.setdefault(name, {}) if name else expected)[key] = "none" if value is None else value
    if game.decision and (game.decision.prompt.key != "play_phase" or not expected):
        expected["waiting"] = game.decision.player
    return expected


def played_through(rules: Rules, scenario: Json) -> tuple[Game, Game] | None:
    """The game at its start and at its end; None if it does not get there."""
    try:
        play = Playthrough(rules, body := body_of(scenario))
        start = Game.at(Moment(record := play.game.moment.record, record.origin.position))
        for node in body["steps"]:
            play.take(play.read(node))
        while play.give_way():
            pass
    except (PackError, RuleError):
        return None
    return start, play.game


def _told(game: Game, since: int = 0) -> list[str]:
    return [each["text"] for each in game.events(None, since, "en") if each["text"]]


def _story(rules: Rules, scenario: Json) -> object:
    """Two scenarios with the same story test the same."""
    if (played := played_through(rules, scenario)) is None:
        return None
    end = played[1]
    changes = [(key, value) for key, value in facts_of(end).items() if key[1] != "hand"]
    return _told(end), changes, end.decision and (end.decision.player, end.decision.prompt.key)


def recorded(rules: Rules, scenario: Json, spare: Collection[str] | None = None) -> Json:
    """It must play to its end. A card in a hand that makes no difference goes if it is `spare`; by default any."""
    story = _story(rules, scenario)
    for shorten in (_with_drawn_cards(rules, scenario), *_shortenings(scenario, spare)):
        shorter = copy.deepcopy(scenario)
        shorten(shorter)
        scenario = shorter if _story(rules, shorter) == story else scenario
    played = played_through(rules, scenario)
    assert played
    head = {key: each for key, each in scenario.items() if key != "steps" and each != []}
    head["players"] = {
        name: {key: each for key, each in seat.items() if each != []} for name, seat in head["players"].items()
    }
    return head | {"steps": [*scenario["steps"], {"expect": _expectations(*played)}]}


def _with_drawn_cards(rules: Rules, scenario: Json) -> Callable[[Json], None]:
    """A scenario that names what is drawn goes on passing when the pack gets further cards."""
    played, deck = played_through(rules, scenario), rules.book.symbols.zones["deck"]
    assert played
    (start, end), lens = (each.moment.position for each in played), played[0].moment.lens(0)
    cards, left = start.cards(deck), set(end.cards(deck))
    drawn = cards[: next((at for at, card in enumerate(cards) if card in left), len(cards))]
    return lambda each: each.update(deck=[str(lens.card(start.faces[card])) for card in drawn])


def _shortenings(scenario: Json, spare: Collection[str] | None) -> Iterator[Callable[[Json], None]]:
    """Later items come first, so that an index stays right."""

    def drop(*path: Any) -> Callable[[Json], None]:
        return lambda each: _at(each, path[:-1]).pop(path[-1])

    def plain(*path: Any) -> Callable[[Json], None]:
        def change(each: Json) -> None:
            _at(each, path[:-1])[path[-1]] = without_faces(_at(each, path))

        return change

    denied = " ".join(each for each in scenario["steps"] if " cannot " in each)  # that would hold without the card too
    for at, step in reversed([*enumerate(scenario["steps"])]):
        if isinstance(step, str) and (step.endswith(" passes") or "/" in step):
            yield plain("steps", at) if "/" in step else drop("steps", at)
    for name, seat in scenario["players"].items():
        for at, card in reversed([*enumerate(seat.get("hand") or ())]):
            if isinstance(card, str) and (spare is None or faceless(card) in spare) and faceless(card) not in denied:
                yield drop("players", name, "hand", at)
    for name, seat in scenario["players"].items():
        yield from (partial(_drop_faces, name, key) for key in seat if isinstance(seat[key], list))
    yield from (drop(key) for key in ("seed", "turn") if key in scenario)


def _drop_faces(name: str, zone: str, scenario: Json) -> None:
    seat = scenario["players"][name]
    seat[zone] = [faceless(each) if isinstance(each, str | dict) else each for each in seat[zone]]


def _at(scenario: Json, path: tuple[Any, ...]) -> Any:
    found: Any = scenario
    for step in path:
        found = found[step]
    return found


def turns_of(game: Game) -> list[Game]:
    """The game at the last decision before each turn's end, or now. Raises `SaveError`."""
    ends: dict[int, Game] = {}
    for each in game.replay():
        latest = each.moment.record.latest
        ends |= {latest.moves: each} if latest.entry != "set_up" else {}
    return list(ends.values())


def of_turn(game: Game, end: Game) -> Json | None:
    """One turn of a real game. None if no scenario goes as it did: one cannot state an effect from an earlier turn."""
    latest, rules = end.moment.record.latest, game.rules
    goes_on = len(end.history) < len(game.history)
    moves = game.history[latest.moves : len(end.history) + goes_on]
    note = {}
    if renamed := new_names(game):
        end, moves = turn_renamed(end, moves, renamed)
        changes = ", ".join(f"{new} is {old}" for old, new in renamed.items())
        note["note"] = f"Names that a scenario could misread are replaced, so {changes}."
    table = table_of(latest.position, end.moment.lens(0), longest_pile=30)
    seats = table.pop("players")
    hidden = [
        each.name for each in rules.book.symbols.zones.values() if each.visible == "nobody" and each.name != "deck"
    ]
    scenario = {"players": seats, "phase": "start" if latest.entry == "turn" else "play", **table, "steps": moves}
    wanted = _told(end, latest.events)
    for seed in range(_SEEDS_TRIED):  # blind picks and reshuffles follow the scenario's own seed
        played = played_through(rules, tried := scenario | {"seed": seed})
        if played and _told(played[1])[: len(wanted)] == wanted:
            for key in (*hidden, "discard"):
                shorter = {name: each for name, each in tried.items() if name != key}
                tried = shorter if _told_by(rules, shorter) == _told_by(rules, tried) else tried
            return note | recorded(rules, tried)
    return None


def _told_by(rules: Rules, scenario: Json) -> list[str] | None:
    return _told(played[1]) if (played := played_through(rules, scenario)) else None
