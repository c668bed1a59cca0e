"""Plays a draft under one set of rules, with a trace, as far as it goes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ...api.game import Game
from ...api.moments import Moment
from ...api.records import Json
from ...api.rules import Rules
from ...api.schema_types import View
from ...bots.cutoff import Cutoff
from ...language.faults import PackError
from ...position import RuleError
from ...scenarios import runner
from ...scenarios.recording import facts_of
from ...scenarios.runner import Playthrough, option_for
from ...scenarios.starting import body_of
from ...scenarios.tracing import Passage, Trace
from ...scenarios.writing import flow
from .drafts import Draft, Step


@dataclass(frozen=True)
class Stop:
    """The step that cannot be taken; -1 for the table itself."""

    step: int
    message: str
    hint: str


class Replay:
    def __init__(self, rules: Rules, draft: Draft) -> None:
        self.rules, self.draft, self.trace = rules, draft, Trace()
        self.stop: Stop | None = None
        self.error: RuleError | None = None  # the pack's fault, if that is why it stopped
        self.spelt_out: list[Any] = []  # the steps with every pass, as a scenario would have them
        self.cutoff = Cutoff()  # it counts the bots' steps since the last one that is not theirs
        self._starts = [0]  # the first passage of the table, and of each step that was begun
        self._play: Playthrough | None = None
        self._face_up: Game | None = None  # the game as it is shown, if it can be
        self._go(draft.steps)

    def extend(self, draft: Draft) -> None:
        """To one with further steps."""
        steps, self.draft = draft.steps[len(self.draft.steps) :], draft
        self._go(steps)

    def _go(self, steps: tuple[Step, ...]) -> None:
        try:
            self._play = play = self._play or Playthrough(self.rules, body_of(self.draft.table), self.trace)
            nodes = body_of({"players": {}, "steps": [each.written for each in steps]})["steps"]
            for step, node in zip(steps, nodes, strict=True):
                if step.by != "file":
                    self._skip_passes(play)
                self._count(step, play.game)
                self._starts.append(len(self.trace.passages))
                self._take(play, step, play.read(node))
            self._skip_passes(play)
        except PackError as error:
            first, *others = error.diagnostics
            hint = "\n".join((first.hint, *(each.message for each in others))).strip()
            self.stop = Stop(len(self._starts) - 2, first.message, hint)
        except RuleError as error:
            self._stop_at(error)
        self._look()

    def _count(self, step: Step, before: Game) -> None:
        if step.by != "bot":
            self.cutoff = Cutoff()
        elif before.decision:
            self.cutoff.count(before.decision)

    def _stop_at(self, error: RuleError) -> None:
        self.error = error
        self.stop = Stop(len(self._starts) - 2, error.message, "\n".join(error.chain))

    def _look(self) -> None:
        """Reads the values that the table shows. One of them may be at fault, though no step has read it."""
        self._face_up = None
        if not (game := self.game):
            return
        face_up = Game.at(Moment(game.moment.record, game.moment.position.face_up()))
        try:
            face_up.view()
        except RuleError as error:
            if not self.stop:
                self._stop_at(error)
            return
        self._face_up = face_up

    def _take(self, play: Playthrough, step: Step, read: runner.Step) -> None:
        before, made = play.game.copy(), len(play.made)
        text, move = read if isinstance(read, tuple) else (None, None)
        if move and move.verb == "pass" and step.by != "file" and not option_for(before, move):
            return  # he is no longer asked
        try:
            play.take(read)
        except PackError as error:
            if not (text and move) or move.denied:
                raise
            # Looking for a place for the move, it has passed for others. Stop at his own first question, if any.
            passed = self.trace.passages[self._starts[-1] :]
            games = [before, *(each.game for each in passed)]
            at = next(
                (at for at, each in enumerate(games) if each.decision and move.player.is_called(each.decision.player)),
                0,
            )
            play.game, self.trace.passages[self._starts[-1] :] = games[at].copy(), passed[:at]
            raise PackError([replace(error.diagnostics[0], hint=play.game.why_not(text) or "")]) from None
        self.spelt_out += (
            [step.written]
            if step.by == "file" or not move or move.denied
            else [*(each.sentence for each in play.made[made:]), *[step.written] * (move.verb == "signal")]
        )

    def _skip_passes(self, play: Playthrough) -> None:
        """Whoever plays every seat has no secret to keep."""
        while (asked := play.game.decision) and asked.options[0].verb == "pass" and play.give_way():
            self.spelt_out.append(asked.options[0].sentence)

    @property
    def game(self) -> Game | None:
        return self._play.game if self._play else None

    @property
    def taken(self) -> tuple[Step, ...]:
        return self.draft.steps[: max(self.stop.step, 0)] if self.stop else self.draft.steps

    def passages(self, step: int) -> list[Passage]:
        bounds = [*self._starts, len(self.trace.passages)][step + 1 : step + 3]
        return self.trace.passages[bounds[0] : bounds[1]] if len(bounds) == 2 else []

    def step_of(self, passage: int) -> int:
        return sum(start <= passage for start in self._starts) - 2

    def told(self, lang: str) -> list[list[str]]:
        """The sentences of the table, and then of each step that was begun."""
        if not self.game:
            return []
        events = self.game.events(None, 0, lang)
        ends = [self.trace.passages[start - 1].game.moment.position.journal.length for start in self._starts[1:]]
        bounds = zip((0, *ends), (*ends, len(events)), strict=True)
        return [[each["text"] for each in events[start:end] if each["text"]] for start, end in bounds]

    def view(self, lang: str) -> View | None:
        """With every card face up, and the decision of whoever is asked."""
        game, shown = self.game, self._face_up
        if not (game and shown):
            return None
        player = game.decision.player if game.decision else game.players[0]
        return {**shown.view(player, lang), "decision": game.view(player, lang)["decision"]}

    def start(self) -> View | None:
        """The view of the table as it was set, before anything happened."""
        if not self._face_up:
            return None
        record = self._face_up.moment.record
        try:
            return Game.at(Moment(record, record.origin.position.face_up())).view()
        except RuleError:
            return None

    def differences(self, earlier: Replay) -> list[Json]:
        """Between the two tables, if both have got as far."""
        if not (
            self._face_up and earlier._face_up and self.game and earlier.game and len(self.taken) == len(earlier.taken)
        ):
            return []
        (old, new), (lost, gained) = (
            (facts_of(each) for each in (earlier.game, self.game)),
            (_moves(each) for each in (earlier.game, self.game)),
        )
        found = [(*key, old.get(key), value) for key, value in new.items() if old.get(key, value) != value]
        found += [(None, "moves", sorted(lost - gained), sorted(gained - lost))] * (lost != gained and not found)
        return [{"player": name, "key": key, "was": flow(was), "now": flow(now)} for name, key, was, now in found]


def _moves(game: Game) -> set[str]:
    return {each.sentence for each in game.decision.options} if game.decision else set()
