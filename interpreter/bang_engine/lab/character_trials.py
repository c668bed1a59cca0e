"""Rates characters: a deal is played once for each seat, and the characters move on by one seat each time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from statistics import fmean

from .outcomes import Outcome, cards_of_seats
from .ratings import AVERAGE, Experiment, Gain, Trials
from .simulation import Deal, Setting, in_lockstep, one_game, start
from .tallies import Tally

_LONGEST_SET_UP = 200


@dataclass(frozen=True)
class CharacterRating(Experiment):
    """A character's gain in a seat is his result there, less the mean of that seat's results."""

    @property
    def batch(self) -> int:
        return max(2, min(30, self.games // 20))

    def play(self, first: int, deals: list[Deal]) -> Trials:
        found, setting = Trials(), self.settings[0]
        guests = [self._guests(first + at) for at in range(len(deals))]
        casts = [_cast(setting, deal, invited) for deal, invited in zip(deals, guests, strict=True)]
        games = [
            (deal, one_game(_seated(setting, cast, moved), *deal, Tally()))
            for deal, cast in zip(deals, casts, strict=True)
            for moved in range(len(cast))
        ]
        outcomes = iter(in_lockstep(games))
        for cast, invited in zip(casts, guests, strict=True):
            rotations = [next(outcomes) for _ in cast]
            found.games += len(rotations)
            found.unfinished += sum(not each.finished for each in rotations)
            found.add_deal(self._gains([each for each in rotations if each.finished], cast, invited))
        return found

    def _gains(self, rotations: list[Outcome], seats: Iterable[int], guests: list[str]) -> Iterator[Gain]:
        if not rotations:
            return
        for seat in seats:
            results = [each.seats[seat - 1] for each in rotations]
            won = {each.character: each.won for each in results}
            usual = fmean(each.won for each in results)
            if self.against and self.against in won:
                usual = won[self.against]
            for name in guests or won:
                if name in won:
                    yield Gain(name, results[0].role, won[name] - usual)

    def _guests(self, number: int) -> list[str]:
        """Who is put at the table. Only a deal with no guest rates the others, since a guest would skew them."""
        guests = [[each, *filter(None, [self.against])] for each in self.subjects]
        turns = [*guests, []] if self.references else guests
        # With many subjects, ordinary deals give each of them as many trials.
        is_crowd = len(guests) > 3 and set(self.subjects) <= self._dealt_anyway
        return [] if is_crowd else [*dict.fromkeys(turns[number // len(self.sizes) % len(turns)])]

    @cached_property
    def _dealt_anyway(self) -> set[str]:
        setting = self.settings[0]
        return {name for seed in range(60) for name in _cast(setting, (self.sizes[0], seed), []).values()}


def _cast(setting: Setting, deal: Deal, guests: list[str]) -> dict[int, str]:
    """The character of each seat that has none pinned, with the guests in the place of some."""
    s, draw = start(setting, *deal), Random(deal[1]).random
    for _ in range(_LONGEST_SET_UP):
        if not s.question or all(each.character for each in cards_of_seats(setting.rules, s).values()):
            break
        s.apply(int(draw() * len(s.question.options)))
    seats = cards_of_seats(setting.rules, s)
    cast = {seat: name for seat, (_, name) in seats.items() if name not in (AVERAGE, *setting.fix.get(f"p{seat}", ()))}
    free = [seat for seat, name in cast.items() if name not in guests]
    return cast | dict(zip(free, (each for each in guests if each not in cast.values()), strict=False))


def _seated(setting: Setting, cast: dict[int, str], moved: int) -> Setting:
    names = [*cast.values()]
    seated = zip(cast, names[moved:] + names[:moved], strict=True)
    pins = {f"p{seat}": [*setting.fix.get(f"p{seat}", ()), name] for seat, name in seated}
    return replace(setting, fix=setting.fix | pins)
