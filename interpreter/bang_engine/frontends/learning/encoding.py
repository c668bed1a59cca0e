"""Actions and observations for any packs, made from the catalogue and a view alone.

An action is one word of a move: a card's face, a name, a seat and so on. So the action space is small and fixed,
whatever the cards can do.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any, Final

import numpy as np

from ... import CardView, Catalogue, OptionView, PlayerView, PromptView, View

LARGEST_NUMBER = 99  # the rules set no limit to a counter or a value, so a larger one reads as this
_PARTS: Final = ("card", "zone", "owner", "source", "played_as", "ability", "target", "target_card", "choice")
Feature = tuple[Hashable, int, int]  # with its lowest and its highest value
Seats = dict[str | None, int]  # by name, counted from the viewer's; None, for nobody, is only ever looked up


class _Index(dict[Hashable, int]):
    def __init__(self, keys: Iterable[Hashable]) -> None:
        super().__init__((key, position) for position, key in enumerate(dict.fromkeys(keys)))


def _face(card: CardView) -> Hashable:
    return "face", card["id"], card["rank"], card["suit"]


class Encoding:
    """Seats are counted from the viewer's. `low` and `high` are the bounds of each feature."""

    def __init__(self, catalogue: Catalogue, players: int) -> None:
        self.catalogue, self._seats = catalogue, range(players)
        ids, roles = [*catalogue["cards"], *catalogue["rules"]], Counter(catalogue["tables"][str(players)])
        faceless = {key: [CardView(id=key, rank=None, suit=None)] for key in catalogue["cards"]}
        copies = {key: card["copies"] + faceless[key] * roles[key] for key, card in catalogue["cards"].items()}
        faces = Counter(_face(copy) for key, each in copies.items() for copy in each or faceless[key])
        self._copies = {key: len(each) or 1 for key, each in copies.items()}
        self._marks = [name for name, each in catalogue["counters"].items() if each["per"] == "card"]
        names = [*ids, *catalogue["words"], *catalogue["zones"], *catalogue["abilities"], *"-0123456789"]
        seats = (("seat", each) for each in self._seats)
        self.words = _Index(["done", *faces, *(("name", each) for each in names), *seats])
        features: list[Feature] = [(("said", word), 0, 1) for word in self.words]
        features += [(("hand", face), 0, count) for face, count in faces.items()]
        features += [(("prompt", key), 0, 1) for key in catalogue["prompts"]]
        features += [*((("cause", each), 0, 1) for each in ids), ("arguments", -LARGEST_NUMBER, LARGEST_NUMBER)]
        features += [each for seat in (None, *self._seats) for each in self._features_of(seat)]
        bounds = {key: (low, high) for key, low, high in features}
        self.features = _Index(bounds)
        self.low, self.high = np.array([*bounds.values()], np.float32).T.copy()
        self._zones = {
            (seat, name): (count, {key: self.features[seat, "card", name, key] for key in copies})
            for seat in (None, *self._seats)
            for name in catalogue["zones"]
            if (count := self.features.get((seat, "zone", name, "count")))
        }

    def _features_of(self, seat: int | None) -> Iterator[Feature]:
        catalogue, pers = self.catalogue, ("table",) if seat is None else ("player", "pair")
        flag, number = (0, 1), (-LARGEST_NUMBER, LARGEST_NUMBER)
        yield from (((seat, each), *flag) for each in ("in_game", "turn", "waiting", "cause") if seat is not None)
        for name, zone in catalogue["zones"].items():
            if zone["per"] in pers:
                yield (seat, "zone", name, "count"), 0, sum(self._copies.values())
                yield from (((seat, "zone", name, mark), *number) for mark in self._marks)
                yield from (((seat, "card", name, key), 0, count) for key, count in self._copies.items())
                yield from (((seat, "top", name, key), *flag) for key in self._copies if zone["ordered"])
        for name, counter in catalogue["counters"].items():
            if counter["per"] in pers:
                yield (seat, "number", name, None), *(number if counter["type"] == "number" else flag)
                yield from (((seat, "number", name, other), *flag) for other in self._seats)
                if counter["type"] == "word":
                    yield from (((seat, "number", name, word), *flag) for word in catalogue["words"])
        for name, value in catalogue["values"].items():
            if value["per"] in pers:
                yield (seat, "number", name, None), *number
                toward = number if value["per"] == "pair" else flag
                yield from (((seat, "number", name, other), *toward) for other in self._seats)

    def sentences(self, view: View) -> list[tuple[int, ...]]:
        """Gives the words of each option of the view's decision."""
        decision = view["decision"]
        assert decision
        seats = _seats(view)
        return [self._sentence(option, seats) for option in decision["options"]]

    def _sentence(self, option: OptionView, seats: Seats) -> tuple[int, ...]:
        known = self.words
        words = []
        for part in _PARTS:
            if part not in option:
                continue
            value = option[part]
            if isinstance(value, int):
                words += [known["name", digit] for digit in str(value)]
            elif not isinstance(value, str):
                words.append(known[_face(value)])
            elif value in seats:
                words.append(known["seat", seats[value]])
            else:
                words.append(known["name", value])
        return (*words, known["done"])

    def observe(self, view: View) -> Any:
        facts, ones, seats = dict[Hashable, int](), list[int](), _seats(view)
        self._note_holdings(facts, ones, None, view, seats)
        facts[seats.get(view["turn"]), "turn"] = 1
        facts[seats.get(view["waiting"]), "waiting"] = 1
        for player in view["players"]:
            facts[seats[player["name"]], "in_game"] = player["in_game"]
            self._note_holdings(facts, ones, seats[player["name"]], player, seats)
            if player["name"] == view["viewer"]:
                ones += [self.features["hand", _face(card)] for card in player["zones"]["hand"]["cards"]]
        if view["decision"]:
            _note_prompt(facts, view["decision"]["prompt"], seats)
        amounts, size = [*facts.values()], len(self.features)
        if max(amounts) > LARGEST_NUMBER or min(amounts) < -LARGEST_NUMBER:
            amounts = [max(-LARGEST_NUMBER, min(each, LARGEST_NUMBER)) for each in amounts]
        places = [*map(self.features.get, facts, repeat(size))]  # the last takes the facts that have no feature
        vector = np.bincount(ones, minlength=size + 1).astype(np.float32)
        vector[places] += amounts
        return vector[:size]

    def _note_holdings(
        self, facts: dict[Hashable, int], ones: list[int], seat: int | None, holder: View | PlayerView, seats: Seats
    ) -> None:
        """`ones` gets a feature's place for each card that it counts."""
        for name, zone in holder["zones"].items():
            if not zone["count"]:
                continue
            cards, (count, places) = zone["cards"], self._zones[seat, name]
            ones += [count] * zone["count"] + [places[card["id"]] for card in cards]
            if cards and cards[0].get("position") == 0:
                facts[seat, "top", name, cards[0]["id"]] = 1
            for mark, value in (
                (each for card in cards for each in card.get("counters", {}).items()) if self._marks else ()
            ):
                key = seat, "zone", name, mark
                facts[key] = facts.get(key, 0) + (value if isinstance(value, int) else 1)
        for name, value in (*holder["counters"].items(), *holder["values"].items()):
            if isinstance(value, int):
                facts[seat, "number", name, None] = value
            elif isinstance(value, str):
                facts[seat, "number", name, seats.get(value, value)] = 1
            elif isinstance(value, dict):
                for other, each in value.items():
                    if other in seats and isinstance(each, int):
                        facts[seat, "number", name, seats[other]] = each

    def with_words(self, observed: Any, said: Sequence[int]) -> Any:
        vector = observed.copy()
        vector[list(said)] = 1  # the `said` features come first, in the order of the words
        return vector


def _note_prompt(facts: dict[Hashable, int], prompt: PromptView, seats: Seats) -> None:
    facts["prompt", prompt["key"]] = 1
    facts["arguments"] = sum(each for each in prompt["arguments"].values() if isinstance(each, int))
    cause = prompt["cause"]
    if cause:
        facts["cause", cause["source"]] = 1
        facts[seats.get(cause["player"]), "cause"] = 1


def _seats(view: View) -> Seats:
    names: list[str | None] = [player["name"] for player in view["players"]]
    own = names.index(view["viewer"])
    return {name: (position - own) % len(names) for position, name in enumerate(names)}
