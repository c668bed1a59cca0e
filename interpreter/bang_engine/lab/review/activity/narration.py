"""Words the example of an occasion, from the game's own narration."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import takewhile
from typing import Any

from ....api.events import events_in
from ....api.lens import Lens
from ....api.rules import Rules
from ....language import types as t
from ....language.definitions import Value
from ....position import Chain, Position, Run, entries
from ....scenarios.writing import SEAT_NAMES
from ....wording import Sentence, Translated
from ..wording import Part
from .experiment import Difference, Use, worded_option
from .results import entries_between
from .terms import term

_LOOKED_BACK = 300  # entries of the turn, in which the cause of a use is looked for
_MOST_TOLD = 4  # sentences of a cost and an effect
_MOST_COMPARED = 200  # entries of a game and of its control


class Narrator:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._names = tuple(name.capitalize() for name in SEAT_NAMES)

    def example(self, occasion: Use | Difference) -> Part:
        return self._of_use(occasion) if isinstance(occasion, Use) else self._of_difference(occasion)

    def _translated(self, viewer: int, word: Callable[[Lens], str]) -> Translated:
        rules = self._rules
        return Translated(
            {lang: word(Lens(rules.book, rules.texts(lang), self._names, viewer)) for lang in rules.languages}
        )

    def _told(self, viewer: int, journal: Iterable[Any]) -> Translated:
        journal = list(journal)
        return self._translated(viewer, lambda lens: " ".join(_text(each, lens) for each in journal))

    def _spoken(self, viewer: int, journal: Iterable[Any]) -> dict[int, str]:
        """Gives the English sentences of those entries that have one, by their index."""
        lens = Lens(self._rules.book, self._rules.texts("en"), self._names, viewer)
        return {at: text for at, each in enumerate(journal) if (text := _text(each, lens))}

    def _of_use(self, use: Use) -> Part:
        run = use.unpaid
        causes, own_play = _leading_up_to(run)
        effect = entries_between(run, use.end)
        told = _varied([effect[at] for at in self._spoken(run.player, effect)])
        player = self._names[(run.player or run.turn) - 1]
        parts = (
            self._told(run.player, causes) if causes else "",
            self._occasion(run),
            self._told(run.player, own_play + told) if own_play or told else "",
            "" if told else Sentence("review.activity-example-untold", player=player),
        )
        return reduce(
            lambda first, second: Sentence("review.activity-then", first=first, second=second), filter(None, parts)
        )

    def _occasion(self, run: Run) -> Part:
        """Tells the event that it answered, in the action's own sentence if that has one."""
        timing, occasion = run.ability.timing, run.occasion
        if not occasion or timing in ("whenever", "perform") or occasion.action.name == "play_phase":
            return ""
        is_over = timing in ("upon", "after")
        keys: tuple[str, ...] = ("tell", "announce") if is_over else ("warn", "announce", "tell")
        for key in keys:
            entry = occasion._replace(key=key)
            if key in occasion.action.told and self._spoken(run.player, [entry]):
                told = self._told(run.player, [entry])
                is_still_to_come = not is_over and key != "warn" and (timing, key) != ("during", "announce")
                return Sentence("review.activity-example-coming", told=told) if is_still_to_come else told
        return Sentence("review.activity-example-occasion", action=term(occasion.action.name))

    def _of_difference(self, difference: Difference) -> Sentence:
        return Sentence("review.activity-example-passive", act=self._act(difference), outcome=self._outcome(difference))

    def _act(self, difference: Difference) -> Sentence:
        act = difference.act
        about = act.ability.about
        assert about
        player = self._names[(act.player or act.turn) - 1]
        is_held = act.ability.holder.section not in ("rules", "events")
        whose = Sentence(
            "review.activity-example-held" if is_held else "review.activity-example-in-force", player=player
        )
        if act.ability.timing == "forbid" or not isinstance(about, Value):
            return Sentence("review.activity-example-ban", whose=whose, about=term(about.name))
        before, after = (self._value(about.gives, each, act.player) for each in (act.before, act.after))
        return Sentence(
            "review.activity-example-modifier", whose=whose, about=term(about.name), before=before, after=after
        )

    def _value(self, kind: t.Type | None, value: Any, viewer: int) -> Part:
        if kind is t.TRUTH:
            return "`true`" if value else "`false`"
        if kind is not t.NUMBER and not value:
            return "`none`"
        return self._translated(viewer, lambda lens: lens.words(kind, value))

    def _outcome(self, difference: Difference) -> Sentence:
        game, control = difference.game, difference.control
        if allowed := difference.allowed:
            return self._option("review.activity-example-allowed", game, allowed[0])
        if control and (ruled_out := difference.ruled_out):
            return self._option("review.activity-example-ruled-out", control, ruled_out[0])
        viewer = difference.act.player
        with_it = game.journal.since(difference.since)[-_MOST_COMPARED:]
        without_it = control.journal.since(difference.since)[-_MOST_COMPARED:] if control else []
        one, other = self._spoken(viewer, with_it), self._spoken(viewer, without_it)
        if missing := [without_it[at] for at, text in other.items() if text not in one.values()]:
            return Sentence("review.activity-example-without", told=self._told(viewer, missing[:1]))
        if further := [with_it[at] for at, text in one.items() if text not in other.values()]:
            return Sentence("review.activity-example-with", told=self._told(viewer, further[:1]))
        return Sentence("review.activity-example-otherwise")

    def _option(self, key: str, position: Position, play: object) -> Sentence:
        question = position.question
        assert question
        option = question.options.index(play)
        label = self._translated(question.player, lambda lens: worded_option(position, option, lens).text)
        return Sentence(key, player=self._names[question.player - 1], option=label)


def _text(entry: Any, lens: Lens) -> str:
    [event] = events_in(Chain().plus(entry), lens, 0, ())
    return event["text"] or ""


def _leading_up_to(run: Run) -> tuple[list[Any], list[Any]]:
    """Gives the entries of the play behind its event and of an elimination since, and that of its own play."""
    recent = run.journal.since(max(run.journal.length - _LOOKED_BACK, 0))
    this_turn = list(takewhile(lambda each: not _tells_of(each, "start_turn"), reversed(recent)))  # the latest first
    plays = [each for each in this_turn if type(each) is entries.Played]
    own = [plays.pop(0)] if plays and plays[0].ability is run.ability else []
    source = [each for each in plays if each.name == run.source][:1]
    if not run.source or not run.occasion or run.occasion.action.name == "eliminate":
        return source, own
    since = takewhile(lambda each: each not in source, this_turn)
    return source + [each for each in since if _tells_of(each, "eliminate")][:1], own


def _tells_of(entry: Any, action: str) -> bool:
    return type(entry) is entries.Narrated and entry.action.name == action


def _varied(journal: list[Any]) -> list[Any]:
    """Keeps a few entries in their order. Each kind of entry gets a place before any kind gets a second."""
    seen = Tally[object]()
    repeats = []
    for entry in journal:
        kind = entry.action if type(entry) is entries.Narrated else type(entry)
        repeats.append(seen[kind])
        seen[kind] += 1
    kept = sorted(range(len(journal)), key=repeats.__getitem__)[:_MOST_TOLD]
    return [journal[at] for at in sorted(kept)]
