"""A Gymnasium environment: one agent against the built-in bots. Needs the `gymnasium` extra."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, Unpack

import gymnasium

from .. import Bots, Game, Json
from .learning.episodes import Episodes, Variant

ID = "BangEngine-v0"
# A policy that ignores the mask may repeat itself for ever. One that tries actions at random finds a legal one long
# before it has tried any other this often.
_TRIES_TO_FORFEIT = 20


def env(players: int = 5, packs: Sequence[str] = (), **settings: Any) -> gymnasium.Env[Json, Any]:
    return gymnasium.make(ID, players=players, packs=packs, **settings)


class SeatEnv(gymnasium.Env[Json, Any]):
    """The agent is `player_0`. He is asked only for real choices, and gets 1 if he wins and -1 if not.

    `practised` bots practise as it is made. `practice` is as for `Bots`, and `jobs` and `progress` as for its method.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self,
        players: int = 5,
        packs: Sequence[str] = (),
        bots: str = "smart",
        render_mode: str | None = None,
        practice: int = Bots.USUAL_PRACTICE,
        jobs: int | None = None,
        progress: Callable[[float], None] | None = None,
        **variant: Unpack[Variant],
    ) -> None:
        self._episodes = episodes = Episodes(players, packs, variant)
        self._agent = episodes.agents[0]
        self._names = bots
        self._practice = practice
        self._bots = Bots(episodes.game, bots, practice=practice)
        self._bots.practise(episodes.game, jobs, progress)
        self.action_space, self.observation_space = episodes.action_space(), episodes.observation_space()
        self.encoding, self.render_mode = episodes.encoding, render_mode
        self._illegal_tries = Counter[int]()  # by action, since his last legal one
        self._has_forfeited = False

    @property
    def game(self) -> Game:
        return self._episodes.game

    def action_masks(self) -> Any:
        """Under the name by which Stable-Baselines3's MaskablePPO asks."""
        return self._episodes.mask(self._agent).astype(bool)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        super().reset(seed=seed)
        self._illegal_tries.clear()
        self._has_forfeited = False
        for _ in range(100):  # he may be out before he has had a choice, and an episode needs a step
            seed = int(self.np_random.integers(1 << 62)) if seed is None else seed
            self._episodes.deal(seed)
            self._bots, seed = Bots(self.game, self._names, seed, self._practice), None
            self._episodes.let_bots_play(self._bots, self._agent)
            if self._episodes.asked:
                break
        return self._observed()

    def step(self, action: Any) -> tuple[Json, float, bool, bool, Json]:
        """Gymnasium lets an agent try any action. One outside the mask changes nothing, unless he insists on it."""
        episodes = self._episodes
        is_legal = not self._has_forfeited and int(action) in episodes.next_words()
        if is_legal:
            self._illegal_tries.clear()
            episodes.say(action)
            episodes.let_bots_play(self._bots, self._agent)
        elif episodes.asked:
            self._illegal_tries[int(action)] += 1
            if self._illegal_tries[int(action)] >= _TRIES_TO_FORFEIT:
                self._has_forfeited = True  # a loss and not a cut-off, or stalling would pay better than losing
        observation, info = self._observed()
        info |= {"illegal": not is_legal, "forfeited": self._has_forfeited}
        terminated = self.game.over or self._has_forfeited
        reward = 0.0
        if terminated:
            reward = 1.0 if self._agent in self.game.winners else -1.0
        return observation, reward, terminated, episodes.is_cut_off, info

    def _observed(self) -> tuple[Json, Json]:
        if self.render_mode == "human":
            self.render()
        observation = self._episodes.observe(self._agent)
        return observation, {"action_mask": observation["action_mask"].copy()}

    def render(self) -> Any:
        """What the agent saw since this was last called."""
        return self._episodes.render(self._agent, self.render_mode)


gymnasium.register(ID, f"{__name__}:SeatEnv")
