"""Words the example of an occasion, from the game's own narration."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ....api.events import events_in
from ....api.lens import Lens
from ....api.rules import Rules
from ....language import types as t
from ....language.definitions import Value
from ....position import Chain, Position, entries
from ..wording import Part, Sentence, Translated
from .experiment import Difference, Use, worded_option
from .results import entries_of
from .staging import NAMES

_LOOKED_BACK = 30  # entries, in which the cause of a use is looked for
_MOST_TOLD = 3  # sentences of an effect
_MOST_COMPARED = 200  # entries of a game and of its control


class Narrator:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._names = tuple(name.capitalize() for name in NAMES)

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
        run = use.start
        effect = entries_of(use)
        told = [effect[at] for at in self._spoken(run.player, effect)][:_MOST_TOLD]
        cause = _leading_up_to(use)
        cause = [cause[at] for at in self._spoken(run.player, cause)]
        player = self._names[(run.player or run.turn) - 1]
        if told:
            return self._told(run.player, cause + told)
        if cause:
            return Sentence("activity-example-untold", cause=self._told(run.player, cause), player=player)
        return Sentence("activity-example-silent", player=player)

    def _of_difference(self, difference: Difference) -> Sentence:
        return Sentence("activity-example-passive", act=self._act(difference), outcome=self._outcome(difference))

    def _act(self, difference: Difference) -> Sentence:
        act = difference.act
        about = act.ability.about
        assert about
        player = self._names[(act.player or act.turn) - 1]
        is_held = act.ability.holder.section not in ("rules", "events")
        whose = Sentence("activity-example-held" if is_held else "activity-example-in-force", player=player)
        if act.ability.timing == "forbid" or not isinstance(about, Value):
            return Sentence("activity-example-ban", whose=whose, about=about.name)
        before, after = (self._value(about.gives, each, act.player) for each in (act.before, act.after))
        return Sentence("activity-example-modifier", whose=whose, about=about.name, before=before, after=after)

    def _value(self, kind: t.Type | None, value: Any, viewer: int) -> Part:
        if kind is t.TRUTH:
            return "`true`" if value else "`false`"
        if kind is not t.NUMBER and not value:
            return "`none`"
        return self._translated(viewer, lambda lens: lens.words(kind, value))

    def _outcome(self, difference: Difference) -> Sentence:
        game, control = difference.game, difference.control
        if allowed := difference.allowed:
            return self._option("activity-example-allowed", game, allowed[0])
        if control and (ruled_out := difference.ruled_out):
            return self._option("activity-example-ruled-out", control, ruled_out[0])
        viewer = difference.act.player
        with_it = game.journal.since(difference.since)[-_MOST_COMPARED:]
        without_it = control.journal.since(difference.since)[-_MOST_COMPARED:] if control else []
        one, other = self._spoken(viewer, with_it), self._spoken(viewer, without_it)
        if missing := [without_it[at] for at, text in other.items() if text not in one.values()]:
            return Sentence("activity-example-without", told=self._told(viewer, missing[:1]))
        if further := [with_it[at] for at, text in one.items() if text not in other.values()]:
            return Sentence("activity-example-with", told=self._told(viewer, further[:1]))
        return Sentence("activity-example-otherwise")

    def _option(self, key: str, position: Position, play: object) -> Sentence:
        question = position.question
        assert question
        option = question.options.index(play)
        label = self._translated(question.player, lambda lens: worded_option(position, option, lens).text)
        return Sentence(key, player=self._names[question.player - 1], option=label)


def _text(entry: Any, lens: Lens) -> str:
    [event] = events_in(Chain().plus(entry), lens, 0, ())
    return str(event["text"] or "")


def _leading_up_to(use: Use) -> list[Any]:
    """Gives the latest entries that tell of the play behind its event, of that event, and of its own play."""
    run = use.start
    recent = run.journal.since(max(run.journal.length - _LOOKED_BACK, 0))
    latest: dict[str, int] = {}
    for at, entry in enumerate(recent):
        if type(entry) is entries.Played and entry.ability is run.ability and run.ability.chosen:
            latest["own"] = at
        elif type(entry) is entries.Played and entry.name == run.source:
            latest["source"] = at
        elif type(entry) is entries.Narrated and entry.action is run.action:
            source = entry.cause.name if entry.cause else 0
            if source == run.source and run.ability.timing in ("upon", "after"):  # else this one is an earlier event's
                latest["event"] = at
    return [recent[at] for at in sorted(latest.values())]
