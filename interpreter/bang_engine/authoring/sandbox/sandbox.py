"""The sandbox: its drafts for undo and redo, and the current one as it plays."""

from __future__ import annotations

from dataclasses import replace

from ...api.moves import Unreadable, read_move
from ...api.records import Json
from ...language.faults import PackError
from ...protocol.refusals import Refusal
from ...scenarios.files import Shelf
from ...scenarios.recording import recorded, without_faces
from ...scenarios.runner import option_for
from ...wording import Sentence, sentence_of, verbatim
from .bot_turn import BotTurn
from .changes import drafts_with_change, with_other_start
from .drafts import Draft, Step, StepMaker
from .openings import opening
from .replay import Replay


class Sandbox:
    """It opens with a table at which `card` can be tried. A method that cannot do its work raises `Refusal`."""

    def __init__(self, shelf: Shelf, card: str | None) -> None:
        self._shelf = shelf
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self.rules = shelf.rules_with(())  # the replay's own have further packs, if its scenario asks for any
        self.replay = Replay(self.rules, opening(self.rules, card))
        self.earlier: Replay | None = None  # under the rules before the last reload, until the author goes on

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def reload(self, shelf: Shelf, edited_card: str | None = None) -> None:
        """Plays the steps again under new rules. A table that the author has not touched follows the edited card."""
        self.rules = shelf.rules_with(())
        self._shelf = shelf
        earlier = self.replay
        draft = earlier.draft
        is_untouched = not (self._past or self._future or draft.steps)
        if is_untouched and edited_card:
            draft = opening(self.rules, edited_card)
        self.replay = self._replayed(draft)
        self.earlier = earlier if draft == earlier.draft else None

    def try_card(self, card: str | None) -> None:
        self.go_to(opening(self.rules, card))

    def go_to(self, draft: Draft) -> None:
        if not self._goes_on_to(draft):
            self._take_up(self._replayed(draft))
            return
        before = self.replay.draft
        self.replay.extend(draft)
        is_bots_move = len(draft.steps) > len(before.steps) and draft.steps[-1].by == "bot"
        if not is_bots_move:  # a bot's moves are undone with the author's move before them
            self._past.append(before)
        self._forget_other_lines()

    def undo(self) -> None:
        self._step_through_history(source=self._past, sink=self._future)

    def redo(self) -> None:
        self._step_through_history(source=self._future, sink=self._past)

    def move(self, sentence: str, by: StepMaker = "author") -> None:
        self.go_to(self._reached().plus(Step(self._lasting_form(sentence), by)))

    def cut(self, steps: int) -> None:
        """Keeps only that many steps, and takes every seat back from the bots."""
        draft = self.replay.draft
        self.go_to(replace(draft, steps=draft.steps[:steps], bots={}))

    def set(self, change: Json) -> None:
        """Changes the table, as a scenario's `set` step would."""
        for draft in drafts_with_change(self._reached(), change, self.replay.rules):
            replay = self._replayed(draft)
            if not replay.stop:
                self._take_up(replay)
                return
            if replay.error:  # no other way to write the change would mend the pack
                break
        assert replay.stop
        fault = f"{replay.stop.message} {replay.stop.hint}"
        raise Refusal("invalid_params", verbatim(fault))

    def restart(self, players: int | None, phase: str | None, turn: str | None) -> None:
        """Changes how the table starts, and plays the steps again."""
        self.go_to(with_other_start(self.replay.draft, players, phase, turn))

    def give(self, player: str, bot: str | None) -> None:
        """Gives the seat to that bot, or back to the author."""
        bots = dict(self.replay.draft.bots)
        if bot:
            bots[player] = bot
        else:
            bots.pop(player, None)
        self.go_to(replace(self.replay.draft, bots=bots))

    def bot_turn(self) -> BotTurn | None:
        """Gives the decision that a bot must make now, if there is one."""
        replay = self.replay
        game = replay.game
        draft = replay.draft
        if replay.stop or not (game and game.decision) or replay.cutoff.stops(game.decision):
            return None
        player = game.decision.player
        if player not in draft.bots:
            return None
        return BotTurn(draft.bots[player], player, len(game.players), replay.rules, draft, tuple(replay.spelt_out))

    def scenario(self) -> Json:
        """Gives the table and its steps as a scenario that expects all that has changed."""
        replay = self.replay
        if replay.stop:
            raise Refusal("invalid_params", Sentence("studio.step-fails"))
        if not replay.spelt_out and replay.draft.table.get("phase") != "start":
            raise Refusal("invalid_params", Sentence("studio.nothing-has-happened"))
        return recorded(replay.rules, replay.draft.table | {"steps": replay.spelt_out}, replay.draft.spare)

    def _replayed(self, draft: Draft) -> Replay:
        try:
            return Replay(self._shelf.rules_with(draft.packs), draft)
        except PackError as error:
            raise Refusal("pack_error", sentence_of(error)) from None

    def _goes_on_to(self, draft: Draft) -> bool:
        """Says whether the replay can go on to that draft, which is quicker than starting over."""
        return not self.replay.stop and draft.goes_on_from(self.replay.draft)

    def _take_up(self, replay: Replay) -> None:
        self._past.append(self.replay.draft)
        self.replay = replay
        self._forget_other_lines()

    def _forget_other_lines(self) -> None:
        """Once the author has gone on, there is nothing to redo, and nothing to compare with."""
        self._future.clear()
        self.earlier = None

    def _step_through_history(self, source: list[Draft], sink: list[Draft]) -> None:
        if not source:
            return
        replay = self._replayed(source[-1])
        source.pop()
        sink.append(self.replay.draft)
        self.replay = replay
        self.earlier = None

    def _reached(self) -> Draft:
        """Gives the draft without the steps that can no longer be taken."""
        return replace(self.replay.draft, steps=self.replay.taken)

    def _lasting_form(self, sentence: str) -> str:
        """Leaves out a card's face where it can, so that the step outlasts a change of the card's copies."""
        game = self.replay.game
        if not game:
            return sentence
        faceless = without_faces(sentence)
        try:
            is_same_move = option_for(game, read_move(faceless)) is option_for(game, read_move(sentence))
        except Unreadable as error:
            raise Refusal("illegal_move", sentence_of(error)) from None
        return faceless if is_same_move else sentence
