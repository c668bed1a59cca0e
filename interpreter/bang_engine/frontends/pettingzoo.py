"""A PettingZoo AEC environment for any packs. Needs the `pettingzoo` extra.

An action is one word of a move: a card's face, a name, a seat and so on. An agent gives words until just one option is
left, and is not asked for a word that is forced. So the action space is small and fixed, whatever the cards can do.
"""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .. import Bots, Game, IllegalMove, Json, load
from ..language.names import printable

_LARGEST = 1e9


def env(players: int = 5, packs: Sequence[str] = (), render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(BangEnv(players, packs, render_mode))


class _Index(dict[Hashable, int]):
    def __init__(self, keys: Iterable[Hashable]) -> None:
        super().__init__((key, position) for position, key in enumerate(dict.fromkeys(keys)))


def _face(card: Json) -> Hashable:
    return "face", card["id"], card["rank"], card["suit"]


class Encoding:
    """Words and observations, made from the catalogue and a view alone. Seats are counted from the viewer's."""

    def __init__(self, catalogue: Json, players: int) -> None:
        self.catalogue, seats = catalogue, range(players)
        ids = [*catalogue["cards"], *catalogue["rules"]]
        faces = [
            _face(copy)
            for key, card in catalogue["cards"].items()
            for copy in card["copies"] or [{"id": key, "rank": None, "suit": None}]
        ]
        names = [*ids, *catalogue["words"], *catalogue["zones"], *catalogue["abilities"], *"-0123456789"]
        self.words = _Index(["done", *faces, *(("name", each) for each in names), *(("seat", each) for each in seats)])
        features: list[Hashable] = [("said", word) for word in self.words]
        features += [("hand", face) for face in faces]
        features += (
            [("prompt", key) for key in catalogue["prompts"]] + [("cause", each) for each in ids] + ["arguments"]
        )
        for seat in (None, *seats):
            features += self._features_of(seat, seats, ids)
        self.features = _Index(features)

    def _features_of(self, seat: int | None, seats: range, ids: list[str]) -> Iterator[Hashable]:
        catalogue, pers = self.catalogue, ("table",) if seat is None else ("player", "pair")
        yield from ((seat, flag) for flag in ("in_game", "turn", "waiting", "cause") if seat is not None)
        marks = [name for name, each in catalogue["counters"].items() if each["per"] == "card"]
        for name, zone in catalogue["zones"].items():
            if zone["per"] in pers:
                yield from ((seat, "zone", name, part) for part in ("count", *marks))
                yield from ((seat, "card", name, each) for each in catalogue["cards"])
                yield from ((seat, "top", name, each) for each in catalogue["cards"] if zone["ordered"])
        for name, each in (*catalogue["counters"].items(), *catalogue["values"].items()):
            if each["per"] in pers:
                yield from ((seat, "number", name, other) for other in (None, *seats))
                yield from ((seat, "number", name, word) for word in catalogue["words"] if each.get("type") == "word")

    def sentence(self, option: Json, view: Json) -> tuple[int, ...]:
        seats, words = _seats(view), list[Hashable]()
        for part in ("card", "zone", "owner", "source", "played_as", "ability", "target", "target_card", "choice"):
            value = option.get(part)
            if isinstance(value, dict):
                words.append(_face(value))
            elif isinstance(value, int):
                words += [("name", digit) for digit in str(value)]
            elif value is not None:
                words.append(("seat", seats[value]) if value in seats else ("name", value))
        return (*(self.words[each] for each in words), self.words["done"])

    def observe(self, view: Json, said: Sequence[int]) -> Any:
        vector, seats = np.zeros(len(self.features), np.float32), _seats(view)
        for feature, amount in self._facts(view, seats):
            if feature in self.features:
                vector[self.features[feature]] += amount
        vector[list(said)] = 1  # the `said` features come first, in the order of the words
        return vector.clip(-_LARGEST, _LARGEST)

    def _facts(self, view: Json, seats: dict[str, int]) -> Iterator[tuple[Hashable, float]]:
        yield from _holdings(None, view, seats)
        yield from (((seats.get(view[flag]), flag), 1) for flag in ("turn", "waiting"))
        for player in view["players"]:
            yield (seats[player["name"]], "in_game"), player["in_game"]
            yield from _holdings(seats[player["name"]], player, seats)
            if player["name"] == view["viewer"]:
                yield from ((("hand", _face(card)), 1) for card in player["zones"]["hand"]["cards"])
        if prompt := view["decision"] and view["decision"]["prompt"]:
            yield ("prompt", prompt["key"]), 1
            yield "arguments", sum(each for each in prompt["arguments"].values() if isinstance(each, int))
            if cause := prompt["cause"]:
                yield from ((("cause", cause["source"]), 1), ((seats.get(cause["player"]), "cause"), 1))


def _seats(view: Json) -> dict[str, int]:
    names = [player["name"] for player in view["players"]]
    return {name: (position - names.index(view["viewer"])) % len(names) for position, name in enumerate(names)}


def _holdings(seat: int | None, holder: Json, seats: dict[str, int]) -> Iterator[tuple[Hashable, float]]:
    for name, zone in holder["zones"].items():
        yield (seat, "zone", name, "count"), zone["count"]
        for card in zone["cards"]:
            yield (seat, "card", name, card["id"]), 1
            yield (seat, "top", name, card["id"]), card.get("position") == 0
            marks = card.get("counters", {}).items()
            yield from (((seat, "zone", name, mark), value if isinstance(value, int) else 1) for mark, value in marks)
    for name, value in (*holder["counters"].items(), *holder["values"].items()):
        if isinstance(value, int):
            yield (seat, "number", name, None), value
        elif isinstance(value, str):
            yield (seat, "number", name, seats.get(value, value)), 1
        elif isinstance(value, dict):
            yield from (
                ((seat, "number", name, seats[other]), each)
                for other, each in value.items()
                if other in seats and isinstance(each, int)
            )


class BangEnv(AECEnv):  # type: ignore[misc]
    """Eliminated agents stay until the end, since the dead can win. Winners get 1 and the others -1."""

    metadata: ClassVar[Json] = {"name": "bang_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, players: int = 5, packs: Sequence[str] = (), render_mode: str | None = None) -> None:
        super().__init__()
        self.rules, self.render_mode = load(*packs), render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.game = Game(self.rules, self.possible_agents)
        self.encoding, self._seeds = Encoding(self.rules.catalogue(), players), random.Random()
        words, features = len(self.encoding.words), len(self.encoding.features)
        self.action_spaces = {agent: spaces.Discrete(words) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (words,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = Game(self.rules, self.possible_agents, self._seeds.getrandbits(128) if seed is None else int(seed))
        self.agents, self.agent_selection = self.possible_agents[:], self.possible_agents[0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: Json = {agent: {} for agent in self.agents}
        self._choices = self._narrated = 0
        self._next_decision()

    def _next_decision(self) -> None:
        self._said: tuple[int, ...] = ()
        self._open: dict[tuple[int, ...], str] = {}
        if (decision := self.game.decision) is None:
            self.rewards = {agent: 1 if agent in self.game.winners else -1 for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._choices >= Bots.LONGEST_GAME:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection, view = decision.player, self.game.view(decision.player)
            self._open = {self.encoding.sentence(each, view): each["sentence"] for each in view["decision"]["options"]}
            self._choices += len(self._open) > 1

    def _next_words(self) -> set[int]:
        return {words[len(self._said)] for words in self._open}

    def observe(self, agent: str) -> Json:
        is_his, mask = agent == self.agent_selection, np.zeros(len(self.encoding.words), np.int8)
        mask[list(self._next_words()) if is_his else []] = 1
        return {"observation": self.encoding.observe(self.game.view(agent), self._said * is_his), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._next_words():
            raise IllegalMove(
                f"The action {action} is not in the mask. The legal ones are {sorted(self._next_words())}."
            )
        self._open = {words: move for words, move in self._open.items() if words[len(self._said)] == action}
        self._said += (int(action),)
        while len(self._open) > 1 and len(forced := self._next_words()) == 1:
            self._said += (forced.pop(),)
        if len(self._open) == 1:
            self.game.choose(*self._open.values())
            self._next_decision()
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator saw since this was last called."""
        events = self.game.events(None, self._narrated)
        self._narrated += len(events)
        text = "".join(f"{event['text']}\n" for event in events if event["text"])
        if self.render_mode == "human":
            print(printable(text), end="")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass
