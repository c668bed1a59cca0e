"""A game at one decision, with how it came there. It never changes: a move gives a new one."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..language.names import fold
from ..position import Chain, ItemQuestion, Position
from .decisions import decision_of
from .lens import Lens
from .records import Decision, spoken
from .rules import Rules
from .schema_types import View
from .snapshots import Snapshot
from .views import Listings, Views


@dataclass(frozen=True)
class Record:
    """What a game remembers besides its position. `history` holds the sentence of every move."""

    rules: Rules
    names: tuple[str, ...]
    origin: Snapshot
    latest: Snapshot  # the start of the current turn
    history: Chain = Chain()  # noqa: RUF009 - it never changes
    ask: str = "all"
    lang: str = "en"

    @property
    def moves(self) -> int:
        return self.history.length


class Moment:
    """A sample has `horizons`: for each time that it was sampled, the journal's length then, and the viewer."""

    def __init__(self, record: Record, position: Position, horizons: tuple[tuple[int, int], ...] = ()) -> None:
        if start := position.turn_start:
            record = replace(record, latest=Snapshot(start, "turn", record.moves))
        self.record, self.position, self.horizons = record, position, horizons
        self._decision: Decision | None = None
        self._label_steps = 0  # that wording the decision took
        self._views: Views | None = None
        self._listings: Listings = {}
        self.undeclared: Moment | None = None  # while a play is being paid for: the game without it

    @classmethod
    def first(cls, record: Record) -> Moment:
        """The first decision after its latest snapshot."""
        position = record.latest.position.copy()
        position.start(record.latest.entry)
        return cls(record, position)

    def lens(self, viewer: int, lang: str | None = None) -> Lens:
        rules = self.record.rules
        return Lens(rules.book, rules.texts(lang or self.record.lang), self.record.names, viewer)

    @property
    def decision(self) -> Decision | None:
        if self._decision is None and (question := self.position.question):
            appraiser = self.position.appraiser()
            decision = decision_of(self.position, self.lens(question.player), self.record.moves, appraiser)
            self._label_steps = appraiser.spent
            self._decision = decision
        return self._decision

    def view(self, viewer: int, lang: str | None) -> View:
        lens = self.lens(viewer, lang)
        if self._views is None:
            rules = self.record.rules
            self._views = Views(self.position, rules.engine, rules.shown, self.lens(0), self._listings)
        view = self._views.through(lens)
        decision = self._own_decision(lens)
        if decision:
            view["decision"] = decision.as_json()
        return view

    def _own_decision(self, lens: Lens) -> Decision | None:
        """Gives the decision in the viewer's language, if it is his."""
        question = self.position.question
        if not question or question.player != lens.viewer:
            return None
        if lens.texts.lang == self.record.lang:
            return self.decision
        return decision_of(self.position, lens, self.record.moves)

    def signals(self) -> dict[str, tuple[str, int]]:
        """Each signal that a host could send, by its sentence."""
        keys = [key for key, each in self.record.rules.book.symbols.actions.items() if each.is_signal]
        seats = list(enumerate(self.record.names, 1))
        return {f"{spoken(player)} signals {fold(key)}": (key, seat) for key in keys for seat, player in seats}

    def after(self, option: int) -> Moment:
        """With the option at that index taken."""
        assert self.decision
        (position := self.position.copy()).apply(option, self._label_steps)
        return self._next(self.decision.options[option].sentence, position, self.undeclared or self)

    def after_signal(self, sentence: str) -> Moment:
        key, seat = self.signals()[sentence]
        (position := self.position.copy()).signal(self.record.rules.book.symbols.actions[key], seat)
        return self._next(sentence, position, self.undeclared and self.undeclared.after_signal(sentence))

    def _next(self, sentence: str, position: Position, undeclared: Moment | None) -> Moment:
        after = Moment(replace(self.record, history=self.record.history.plus(sentence)), position, self.horizons)
        after._listings = self._listings
        after.undeclared = (
            undeclared if isinstance(position.question, ItemQuestion) and position.question.paying else None
        )
        return after

    @property
    def is_skipped(self) -> bool:
        """Whether he could only pass, in a game that does not ask such players."""
        return self.record.ask == "able" and bool(self.decision and self.decision.options[0].verb == "pass")

    def past_skipped(self) -> Moment:
        """Passes for those who could only pass. That ends, since a pass brings no new allowance of steps."""
        moment = self
        while moment.is_skipped:
            moment = moment.after(0)
        return moment

    def sample(self, viewer: int, seed: int) -> Moment:
        """Another player's half-declared play starts again in it."""
        position, asked = self.position.sample(viewer, seed), self.position.question
        paying = asked.paying if isinstance(asked, ItemQuestion) and asked.player != viewer else None
        blank, moves = Snapshot(position, "turn", 0), self.record.moves - (len(paying.paid) + 1 if paying else 0)
        record = replace(self.record, origin=blank, latest=blank, history=Chain(length=moves))
        sample = Moment(record, position, (*self.horizons, (self.position.journal.length, viewer)))
        sample.undeclared = self.undeclared.sample(viewer, seed) if self.undeclared and not paying else None
        return sample
