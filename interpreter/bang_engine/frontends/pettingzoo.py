"""A PettingZoo AEC environment for any packs. Needs the `pettingzoo` extra."""

from __future__ import annotations

import random
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, ClassVar, Unpack

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .. import Game, Json
from .learning.episodes import Episodes, Variant


def env(players: int = 5, packs: Sequence[str] = (), render_mode: str | None = None, **variant: Unpack[Variant]) -> Any:
    return _InOrder(BangEnv(players, packs, render_mode, **variant))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """The library finds each of these only after a failed look-up, which takes a tenth of a step."""

    agents, agent_selection, infos = (
        property(attrgetter(f"env.{each}")) for each in ("agents", "agent_selection", "infos")
    )
    terminations, truncations = (property(attrgetter(f"env.{each}")) for each in ("terminations", "truncations"))
    _cumulative_rewards = property(attrgetter("env._cumulative_rewards"))


class BangEnv(AECEnv):  # type: ignore[misc]
    """Eliminated agents stay until the end, since the dead can win. Winners get 1 and the others -1."""

    metadata: ClassVar[Json] = {"name": "bang_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(
        self, players: int = 5, packs: Sequence[str] = (), render_mode: str | None = None, **variant: Unpack[Variant]
    ) -> None:
        super().__init__()
        self._episodes = episodes = Episodes(players, packs, variant)
        self.possible_agents, self.encoding, self.render_mode = episodes.agents, episodes.encoding, render_mode
        self.action_spaces = {agent: episodes.action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: episodes.observation_space() for agent in self.possible_agents}
        self._seeds = random.Random()

    @property
    def game(self) -> Game:
        return self._episodes.game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self._episodes.deal(self._seeds.getrandbits(128) if seed is None else int(seed))
        self.agents, self.agent_selection = self.possible_agents[:], self.possible_agents[0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: Json = {agent: {} for agent in self.agents}
        self._go_on()

    def _go_on(self) -> None:
        if agent := self._episodes.asked:
            self.agent_selection = agent
        elif self.game.over:
            self.rewards = {agent: 1 if agent in self.game.winners else -1 for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, True)

    def observe(self, agent: str) -> Json:
        return self._episodes.observe(agent)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episodes.say(action)
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator saw since this was last called."""
        return self._episodes.render(None, self.render_mode)

    def close(self) -> None:
        pass
