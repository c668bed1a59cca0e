"""Plays a draft under one set of rules, with a trace, as far as it goes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from ...api.game import Game
from ...api.moments import Moment
from ...api.moves import Move
from ...api.records import Decision, Json
from ...api.rules import Rules
from ...api.schema_types import View
from ...bots.cutoff import Cutoff
from ...language.faults import PackError
from ...language.source import Text
from ...packs.book import Ability
from ...packs.nodes import Node
from ...position import RuleError
from ...scenarios.firing import Finding, explained
from ...scenarios.runner import Playthrough, option_for
from ...scenarios.starting import body_of
from ...scenarios.tracing import Passage, Trace
from .drafts import Draft, Step

SETTING_THE_TABLE = -1  # it counts as the step before the first, whose number is 0


@dataclass(frozen=True)
class Stop:
    """The step that cannot be taken, and why."""

    step: int
    message: str
    hint: str


class Replay:
    def __init__(self, rules: Rules, draft: Draft) -> None:
        self.rules = rules
        self.draft = draft
        self.stop: Stop | None = None
        self.error: RuleError | None = None  # the pack's fault, if that is why it stopped
        self.spelt_out: list[str | Json] = []  # the steps with every pass, as a scenario would have them
        self.cutoff = Cutoff()  # it counts the bots' steps since the last one that is not theirs
        self._trace = Trace()
        self._first_passages = {SETTING_THE_TABLE: 0}  # by the number of each step that was begun
        self._play: Playthrough | None = None
        self._face_up: Game | None = None  # the game as it is shown, if it can be
        self._go_through(draft.steps)

    def extend(self, draft: Draft) -> None:
        """Goes on to a draft that has further steps."""
        further = draft.steps[len(self.draft.steps) :]
        self.draft = draft
        self._go_through(further)

    @property
    def game(self) -> Game | None:
        """Gives the game, unless its table could not be set."""
        return self._play.game if self._play else None

    @property
    def decision(self) -> Decision | None:
        return self.game.decision if self.game else None

    @property
    def can_be_shown(self) -> bool:
        return self._face_up is not None

    @property
    def taken(self) -> tuple[Step, ...]:
        """Gives the steps before the one that stopped it."""
        if self.stop:
            return self.draft.steps[: max(self.stop.step, 0)]
        return self.draft.steps

    def passages(self, step: int) -> list[Passage]:
        """Gives that step's part of the trace."""
        if step not in self._first_passages:
            return []
        return self._trace.passages[self._first_passages[step] : self._first_passages.get(step + 1)]

    def step_of(self, passage: int) -> int:
        return max(step for step, first in self._first_passages.items() if first <= passage)

    def explain(self, name: str) -> dict[Ability, list[Finding]]:
        """Says when each ability of that card or rule fired, and why it did not."""
        return explained(name, self._trace.passages)

    def told(self, lang: str) -> list[list[str]]:
        """Gives the sentences of setting the table, and then those of each step that was begun."""
        if not self.game:
            return []
        events = self.game.events(None, 0, lang)
        bounds = [0]
        for step, first in self._first_passages.items():
            if step != SETTING_THE_TABLE:
                before_step = self._trace.passages[first - 1].game
                bounds.append(before_step.moment.position.journal.length)
        bounds.append(len(events))
        return [[event["text"] for event in events[start:end] if event["text"]] for start, end in pairwise(bounds)]

    def view(self, lang: str) -> View | None:
        """Gives the table with every card face up, and the decision of whoever is asked."""
        game = self.game
        if not (game and self._face_up):
            return None
        player = game.decision.player if game.decision else game.players[0]
        return {**self._face_up.view(player, lang), "decision": game.view(player, lang)["decision"]}

    def view_of_start(self) -> View | None:
        """Gives the table as it was set, before anything happened."""
        if not self._face_up:
            return None
        record = self._face_up.moment.record
        try:
            return Game.at(Moment(record, record.origin.position.face_up())).view()
        except RuleError:
            return None

    def _go_through(self, steps: tuple[Step, ...]) -> None:
        try:
            if not self._play:
                self._play = Playthrough(self.rules, body_of(self.draft.table), self._trace)
            nodes = body_of({"players": {}, "steps": [step.written for step in steps]})["steps"]
            for step, node in zip(steps, nodes, strict=True):
                self._take(self._play, step, node)
            self._skip_passes(self._play)
        except PackError as error:
            first, *others = error.diagnostics
            hint = "\n".join((first.hint, *(each.message for each in others))).strip()
            self.stop = Stop(self._latest_step, first.message, hint)
        except RuleError as error:
            self._stop_at(error)
        self._face_up = self._turned_face_up()

    @property
    def _latest_step(self) -> int:
        return next(reversed(self._first_passages))

    def _stop_at(self, error: RuleError) -> None:
        self.error = error
        self.stop = Stop(self._latest_step, error.message, "\n".join(error.chain))

    def _turned_face_up(self) -> Game | None:
        """Reads the values that the table shows. One of them may be at fault, though no step has read it."""
        if not self.game:
            return None
        moment = self.game.moment
        face_up = Game.at(Moment(moment.record, moment.position.face_up()))
        try:
            face_up.view()
        except RuleError as error:
            if not self.stop:
                self._stop_at(error)
            return None
        return face_up

    def _take(self, play: Playthrough, step: Step, node: Node) -> None:
        if step.by != "file":
            self._skip_passes(play)
        self._first_passages[self._latest_step + 1] = len(self._trace.passages)
        self._count(step, play.game)
        read = play.read(node)
        if isinstance(read, tuple):
            self._make_move(play, step, *read)
        else:
            play.take(read)
            self.spelt_out.append(step.written)

    def _count(self, step: Step, before: Game) -> None:
        if step.by != "bot":
            self.cutoff = Cutoff()
        elif before.decision:
            self.cutoff.count(before.decision)

    def _make_move(self, play: Playthrough, step: Step, text: Text, move: Move) -> None:
        before = play.game.copy()
        made_before = len(play.made)
        if move.verb == "pass" and step.by != "file" and not option_for(before, move):
            return  # he is no longer asked
        try:
            play.take((text, move))
        except PackError as error:
            if move.denied:
                raise
            self._go_back_to_mover(play, before, move)
            hint = play.game.why_not(text) or ""
            raise PackError([replace(error.diagnostics[0], hint=hint)]) from None
        if step.by == "file" or move.denied:
            self.spelt_out.append(step.written)
            return
        self.spelt_out += [option.sentence for option in play.made[made_before:]]
        if move.verb == "signal":  # that is no option, so it is not among those made
            self.spelt_out.append(step.written)

    def _go_back_to_mover(self, play: Playthrough, before: Game, move: Move) -> None:
        """Looking for a place for the move, the game has passed for others. It goes back to his own first question."""
        first = self._first_passages[self._latest_step]
        games = [before, *(passage.game for passage in self._trace.passages[first:])]
        passes_kept = 0
        for index, game in enumerate(games):
            if game.decision and move.player.is_called(game.decision.player):
                passes_kept = index
                break
        play.game = games[passes_kept].copy()
        del self._trace.passages[first + passes_kept :]

    def _skip_passes(self, play: Playthrough) -> None:
        """Whoever plays every seat has no secret to keep, so a player who can only pass is not asked."""
        while decision := play.game.decision:
            option = decision.options[0]
            if option.verb != "pass" or not play.give_way():
                return
            self.spelt_out.append(option.sentence)
