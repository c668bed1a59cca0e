"""The table at which the author tries his cards: its drafts for undo and redo, and the current one as it plays."""

from __future__ import annotations

import copy
from dataclasses import asdict, replace

from ...api.moves import Unreadable, read_move
from ...api.records import Json
from ...bots.crew import Bots
from ...language.faults import PackError
from ...protocol.refusals import Refusal
from ...scenarios.recording import recorded, without_faces
from ...scenarios.runner import Playthrough, option_for
from ...scenarios.starting import body_of
from ...scenarios.writing import SEAT_NAMES, flow
from ...wording import Sentence
from .drafts import Draft, Step, freeing, merged, restated
from .openings import opening
from .replaying import Replay
from .workshop import Workshop


class Sandbox:
    def __init__(self, workshop: Workshop) -> None:
        assert workshop.rules
        self._workshop = workshop
        self._past, self._future = list[Draft](), list[Draft]()
        self.replay = Replay(workshop.rules, opening(workshop.rules, next(iter(workshop.edited), None)))
        self._earlier: Replay | None = None  # under the rules before the last save, until the author goes on

    def _replayed(self, draft: Draft) -> Replay:
        try:
            return Replay(self._workshop.shelf.rules_with(draft.packs), draft)
        except PackError as error:
            raise Refusal("pack_error", Sentence("general.verbatim", text=str(error))) from None

    def reload(self) -> None:
        """A table that he has not touched follows the card that he is editing."""
        workshop, earlier = self._workshop, self.replay
        assert workshop.rules
        is_untouched = not (self._past or self._future or earlier.draft.steps)
        draft = opening(workshop.rules, workshop.edited[0]) if is_untouched and workshop.edited else earlier.draft
        self.replay = self._replayed(draft)
        self._earlier = earlier if draft == earlier.draft else None

    def go_to(self, draft: Draft, replay: Replay | None = None) -> None:
        now, before = self.replay, self.replay.draft
        is_further = not now.stop and replace(draft, steps=draft.steps[: len(before.steps)], bots=before.bots) == before
        if is_further and not replay:
            now.extend(draft)
        else:
            self.replay = replay or self._replayed(draft)
        if not (is_further and len(draft.steps) > len(before.steps) and draft.steps[-1].by == "bot"):
            self._past.append(before)  # a bot's moves are undone with the author's move before them
        self._future, self._earlier = [], None

    def undo(self, is_redo: bool = False) -> None:
        source, sink = (self._future, self._past) if is_redo else (self._past, self._future)
        if source:
            draft, self.replay, self._earlier = self.replay.draft, self._replayed(source[-1]), None
            sink.append(draft)
            source.pop()

    @property
    def _reached(self) -> Draft:
        """Without the steps that can no longer be taken."""
        return replace(self.replay.draft, steps=self.replay.taken)

    def move(self, sentence: str, by: str = "author") -> None:
        """A card's face is left out where it can be, so that the step outlasts a change of the card's copies."""
        game, plain = self.replay.game, without_faces(sentence)
        try:
            is_same = game and option_for(game, read_move(plain)) is option_for(game, read_move(sentence))
        except Unreadable as error:
            raise Refusal("illegal_move", Sentence("general.verbatim", text=str(error))) from None
        self.go_to(self._reached.plus(Step(plain if is_same else sentence, by)))

    def cut(self, steps: int) -> None:
        self.go_to(replace(self.replay.draft, steps=self.replay.draft.steps[:steps], bots={}))

    def set(self, change: Json) -> None:
        """Before the first move it goes into the starting table, and after that it is a step."""
        draft, rules = self._reached, self.replay.rules
        tries = [] if draft.steps else [*freeing(restated(draft, change, rules), change)]
        last = draft.steps[-1].written if draft.steps else None
        if isinstance(last, dict) and "set" in last:
            both = copy.deepcopy(last["set"])
            tries.append(replace(draft, steps=draft.steps[:-1]).plus(Step({"set": merged(both, change, rules, both)})))
        for each in (*tries, *[draft.plus(Step({"set": change}))] * bool(draft.steps)):
            if not (replay := self._replayed(each)).stop:
                return self.go_to(each, replay)
            if replay.error:  # no other way to write the change would mend the pack
                break
        assert replay.stop
        raise Refusal("invalid_params", Sentence("general.verbatim", text=f"{replay.stop.message} {replay.stop.hint}"))

    def restart(self, players: int | None, phase: str | None, turn: str | None) -> None:
        """Changes how the table starts, and plays the steps again."""
        table: Json = self.replay.draft.table | {key: each for key, each in (("phase", phase), ("turn", turn)) if each}
        names = [*dict.fromkeys((*table["players"], *SEAT_NAMES))][: players or len(table["players"])]
        table["players"] = {name: table["players"].get(name, {}) for name in names}
        usual = {"phase": "play", "turn": table.get("turn") if table.get("turn") not in names[1:] else None}
        self.go_to(
            replace(self.replay.draft, table={key: each for key, each in table.items() if usual.get(key) != each})
        )

    def give(self, player: str, bot: str | None) -> None:
        bots = {name: each for name, each in (self.replay.draft.bots | {player: bot}).items() if each}
        self.go_to(replace(self.replay.draft, bots=bots))

    @property
    def bot_to_move(self) -> str | None:
        replay = self.replay
        decision = replay.game.decision if replay.game else None
        if decision is None or replay.stop or replay.cutoff.stops(decision):
            return None
        return replay.draft.bots.get(decision.player)

    def scenario(self) -> Json:
        replay = self.replay
        if replay.stop:
            raise Refusal(
                "invalid_params",
                Sentence("general.verbatim", text="One of the steps fails. Mend it, or go back to before it."),
            )
        if not replay.spelt_out and replay.draft.table.get("phase") != "start":
            advice = "Make a move first. To test that one is refused, click its card, and then Expect this."
            raise Refusal("invalid_params", Sentence("general.verbatim", text=f"Nothing has happened yet. {advice}"))
        return recorded(replay.rules, replay.draft.table | {"steps": replay.spelt_out}, replay.draft.spare)

    def described(self, lang: str) -> Json:
        replay, draft = self.replay, self.replay.draft
        told, before = replay.told(lang), self._earlier.told(lang) if self._earlier else []
        steps: list[Json] = [
            {"text": "", "by": "table"},
            *({"text": _text(each), "by": each.by} for each in draft.steps),
        ]
        for at, step in enumerate(steps):
            is_other = at < min(len(told), len(before)) and before[at] != told[at]
            steps[at] = step | {"told": told[at] if at < len(told) else None, "was": before[at] if is_other else None}
        return {
            "title": draft.title,
            "view": replay.view(lang),
            "start": None if replay.taken else replay.start(),
            "catalogue": replay.rules.catalogue(lang) if replay.rules is not self._workshop.rules else None,
            "phase": draft.table.get("phase", "play"),
            "turn": draft.table.get("turn"),
            "bots": draft.bots,
            "steps": steps,
            "stop": replay.stop and asdict(replay.stop),
            "differences": replay.differences(self._earlier) if self._earlier else None,
            "can_undo": bool(self._past),
            "can_redo": bool(self._future),
        }


def _text(step: Step) -> str:
    return step.written if isinstance(step.written, str) else flow(step.written)[1:-1]


def bot_move(replay: Replay, bot: str, steps: list[object], practice: int = Bots.USUAL_PRACTICE) -> str:
    """It thinks on a game of its own, since the traced one is slow."""
    play = Playthrough(replay.rules, body := body_of(replay.draft.table | {"steps": steps}))
    for node in body["steps"]:
        play.take(play.read(node))
    return str(Bots(play.game, bot, seed=len(steps), practice=practice).choose(play.game))
