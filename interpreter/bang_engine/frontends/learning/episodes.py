"""Games in which an agent gives words until just one option is left. He is not asked for a word that is forced."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces

from ... import Bots, Cutoff, Game, IllegalMove, Json, Option, load
from ...language.names import printable
from .encoding import Encoding


class Variant(TypedDict, total=False):
    """As for `load` and `Game`. A seat in `fix` is an agent's name, or `p1` for the first."""

    change: Mapping[str, object] | None
    add: Mapping[str, object] | None
    remove: Sequence[str]
    fix: Mapping[str, str | Sequence[str]] | None


class Episodes:
    def __init__(self, players: int, packs: Sequence[str], variant: Variant) -> None:
        edits: Json = dict(variant)
        fix = edits.pop("fix", None) or {}
        self.rules, self.agents = load(*packs, **edits), [f"player_{seat}" for seat in range(players)]
        seats = {f"p{seat}": agent for seat, agent in enumerate(self.agents, 1)}
        self._fix = {seats.get(seat, seat): ids for seat, ids in fix.items()}
        self.deal(0)
        self.encoding = Encoding(self.rules.catalogue(), players)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(len(self.encoding.words))

    def observation_space(self) -> spaces.Dict:
        observation = spaces.Box(self.encoding.low, self.encoding.high, dtype=np.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (len(self.encoding.words),), np.int8))

    def deal(self, seed: int) -> None:
        self.game = Game(self.rules, self.agents, seed, fix=self._fix)
        self._cutoff = Cutoff()
        self._narrated = 0
        self._forget()

    def _forget(self) -> None:
        self._said: tuple[int, ...] = ()
        self._open: dict[tuple[int, ...], Option] | None = None
        self._observed: dict[str, Any] = {}

    @property
    def is_cut_off(self) -> bool:
        decision = self.game.decision
        return decision is not None and self._cutoff.stops(decision)

    @property
    def asked(self) -> str | None:
        return self.game.decision.player if self.game.decision and not self.is_cut_off else None

    def choose(self, move: Option | str) -> None:
        decision = self.game.decision
        self.game.choose(move)
        assert decision  # or no move would have been legal
        self._cutoff.count(decision)
        self._forget()

    def let_bots_play(self, bots: Bots, agent: str) -> None:
        """Plays on until that agent has a choice, or the episode ends. His own moves count towards the limit too."""
        while bots.play(self.game, [agent], self._cutoff, after_move=self._forget) == "person" and not self.is_cut_off:
            assert self.game.decision
            options = self.game.decision.options
            if len(options) > 1:
                break
            self.choose(options[0])

    def _look(self, agent: str) -> None:
        view = self.game.view(agent)
        self._observed[agent] = self.encoding.observe(view)
        if agent == self.asked and self.game.decision:
            self._open = dict(zip(self.encoding.sentences(view), self.game.decision.options, strict=True))

    def next_words(self) -> set[int]:
        if self._open is None and self.asked:
            self._look(self.asked)
        return {words[len(self._said)] for words in self._open or ()}

    def mask(self, agent: str) -> Any:
        mask = np.zeros(len(self.encoding.words), np.int8)
        mask[list(self.next_words()) if agent == self.asked else []] = 1
        return mask

    def observe(self, agent: str) -> Json:
        if agent not in self._observed:
            self._look(agent)
        said = self._said if agent == self.asked else ()
        return {"observation": self.encoding.with_words(self._observed[agent], said), "action_mask": self.mask(agent)}

    def say(self, word: int | None) -> None:
        """Makes the move, if that settles it. Raises `IllegalMove`."""
        legal = self.next_words()
        if word is None or int(word) not in legal or not self._open:
            raise IllegalMove(f"The action {word} is not in the mask. The legal ones are {sorted(legal)}.")
        left = {words: move for words, move in self._open.items() if words[len(self._said)] == word}
        if len(left) == 1:
            return self.choose(*left.values())
        self._open, self._said = left, (*self._said, int(word))
        while len(forced := self.next_words()) == 1:
            self._said += (forced.pop(),)
        return None

    def render(self, agent: str | None, mode: str | None) -> str | None:
        """What he saw since this was last called."""
        events = self.game.events(agent, self._narrated)
        self._narrated += len(events)
        text = "".join(f"{event['text']}\n" for event in events if event["text"])
        if mode == "human":
            print(printable(text), end="")
        return text if mode == "ansi" else None
