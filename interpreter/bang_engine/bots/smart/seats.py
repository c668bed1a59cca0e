"""Reads the tables of several games into arrays by game and seat. In an array, seats count from 0."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np

from ...position import Position, TrialAllowance
from . import history
from .casts import cast_at, role_cards
from .descriptions import DESCRIPTION_WIDTH
from .drills import COVER, REACH, SIGHT
from .endings import Roles, without
from .exact import Array, bounded
from .history import Evidence
from .knowledge import Knowledge
from .outlook import PROSPECTS, RELATIONS, Outlook

UNSEEN = -1  # in place of a role
_MOST = 24  # life, cards and counters above this all look alike
_MOST_HARM = 16  # in quarters of an attack


@dataclass
class Request:
    """One decision that a bot is to make."""

    position: Position  # only for reading
    evidence: Evidence
    seed: int
    allowance: TrialAllowance | None = None  # for its trials, if they share one with those of other decisions

    @cached_property
    def on_trial(self) -> Position:
        """Gives a copy in which to try things. Most decisions need none."""
        return self.position.on_trial(self.allowance or TrialAllowance())


class _Reading(NamedTuple):
    """What is read off one position. The same record holds a batch, with an array by game in each field."""

    me: Any  # the deciding player
    turn: Any  # whose it is
    turns: Any
    plays: Any  # in this turn
    is_play_phase: Any
    # The others are by seat.
    life: Any
    max_life: Any
    hand_size: Any
    is_alive: Any
    goods: Any  # the sum of his public counters, and of those on his cards in play
    role: Any  # its place in `Outlook.kinds`
    role_viewers: Any  # a mask, whose bit 0 stands for a spectator
    clockwise: Any  # the seats in their order round the table, since players can change places


class Seats:
    """Holds what the deciding player may know. With `is_open` it also holds every hand and role, for the critic.

    All the games have as many seats. Their casts may differ, so an axis by role is as long as the most varied needs,
    and a role's place on it is the one in that game's `Outlook.kinds`.
    """

    def __init__(self, known: Knowledge, requests: Sequence[Request], is_open: bool = False) -> None:
        self.known = known
        self.requests = requests
        self.positions = [each.position for each in requests]
        self.outlooks = [known.outlook(*cast_at(known, position)) for position in self.positions]
        self.role_count = max(len(outlook.kinds) for outlook in self.games_by_outlook)
        self.size = len(self.positions[0].seats)
        self.games = np.arange(len(requests))
        self._is_open = is_open
        self._max_lives = [(known.reader.max_life, seat) for seat in range(1, self.size + 1)]

        readings = [*map(self._read, self.positions, self.outlooks)]
        self._take(_Reading(*map(np.array, zip(*readings, strict=True))))
        self._take_roles()
        self._take_cards()
        self._take_evidence()
        self._take_outlooks([*map(self._survivors, self.positions, self.outlooks, readings)])

    @cached_property
    def games_by_outlook(self) -> dict[Outlook, list[int]]:
        groups: dict[Outlook, list[int]] = {}
        for game, outlook in enumerate(self.outlooks):
            groups.setdefault(outlook, []).append(game)
        return groups

    def _read(self, position: Position, outlook: Outlook) -> _Reading:
        assert position.question
        reader, places = self.known.reader, outlook.places
        me, players = position.question.player, position.players()
        life = position.counters_of_all(reader.life)
        max_life = position.values(self._max_lives)
        if not position.turn:  # during the set-up, a role that adds to another's maximum may still lie face down
            max_life = [most if seat == me else life[seat - 1] for seat, most in enumerate(max_life, 1)]
        names, knowers = position.names, position.knowers
        cards = role_cards(self.known, position)
        viewers = [knowers[card] if card else -1 for card in cards]
        roles = [
            places.get(names[card], UNSEEN) if self._is_open or mask >> me & 1 else UNSEEN
            for card, mask in zip(cards, viewers, strict=True)
        ]
        return _Reading(
            me=me - 1,
            turn=position.turn - 1,
            turns=position.turns,
            plays=position.plays_this_turn,
            is_play_phase=int(position.is_play_phase()),
            life=life,
            max_life=max_life,
            hand_size=[*map(len, position.cards_of_all(reader.hand)[1:])],
            is_alive=[seat in players for seat in range(1, self.size + 1)],
            goods=self._goods(position),
            role=roles,
            role_viewers=viewers,
            clockwise=position.seats,
        )

    def _goods(self, position: Position) -> list[int]:
        reader = self.known.reader
        goods = [0] * self.size
        if not reader.goods:
            return goods
        for purse in reader.goods_of_players:
            goods = [have + more for have, more in zip(goods, position.counters_of_all(purse), strict=True)]
        for card, marks in position.marks.items():
            location = position.location(card)
            if location.owner and location.zone in reader.fronts:
                goods[location.owner - 1] += sum([count for counter, count in marks.items() if counter in reader.goods])
        return goods

    def _take(self, read: _Reading) -> None:
        # [game]
        self.me: Array = read.me
        self.turn: Array = read.turn
        self.turns: Array = read.turns
        self.plays: Array = read.plays
        self.is_play_phase: Array = read.is_play_phase
        self.is_hurt: list[bool] = (read.life < read.max_life)[self.games, self.me].tolist()
        self.living: Array = read.is_alive.sum(axis=1)
        self.two_left: Array = (self.living < 3).astype(np.intp)

        # [game, seat]
        self.is_me: Array = (np.arange(self.size) == self.me[:, None]) * 1.0
        self.alive: Array = read.is_alive * 1.0
        self.others: Array = self.alive * (1 - self.is_me)
        self.life: Array = bounded(read.life, -4, _MOST) * 1.0
        self.missing_life: Array = bounded(np.minimum(read.max_life, _MOST) - self.life, 0, 8)
        self.hand_size: Array = np.minimum(read.hand_size, _MOST) * 1.0
        self.goods: Array = bounded(read.goods, -_MOST, _MOST) * 1.0
        self.role: Array = read.role
        self.is_role_public: Array = read.role_viewers & 1
        self.is_role_seen: Array = read.role_viewers >> (self.me[:, None] + 1) & 1
        self.my_role: Array = self.role[self.games, self.me]  # [game]

        clockwise = self.games[:, None], read.clockwise - 1
        self.rank = np.empty_like(self.alive)  # his place among the living, counted round the table
        self.rank[clockwise] = self.alive[clockwise].cumsum(axis=1)
        apart = np.abs(self.rank[:, :, None] - self.rank[:, None, :])
        self.gaps: Array = np.minimum(apart, self.living[:, None, None] - apart)  # [game, seat, other seat]

    def _take_cards(self) -> None:
        """Counts the cards in play and in the hands that may be seen, by name, and adds up their descriptions."""
        reader, name_count = self.known.reader, self.known.cards.shape[1]
        in_play, in_hand = list[int](), list[int]()  # each card's cell in an array by game, seat and name
        for game, (position, me) in enumerate(zip(self.positions, self.me.tolist(), strict=True)):
            names, hands = position.names, position.cards_of_all(reader.hand)
            before_first_seat = (game * self.size - 1) * name_count
            in_play += [
                before_first_seat + seat * name_count + names[card]
                for zone in reader.fronts
                for seat, cards in enumerate(position.cards_of_all(zone))
                for card in cards
            ]
            seen_hands = position.seats if self._is_open else (me + 1,)
            in_hand += [
                before_first_seat + seat * name_count + names[card] for seat in seen_hands for card in hands[seat]
            ]
        self.names_in_play = self._counted(in_play, name_count)  # [game, seat, name]
        self.names_in_hand = self._counted(in_hand, name_count)
        self.in_play = self._described(self.names_in_play)  # [game, seat, the numbers that describe a card]
        self.in_hand = self._described(self.names_in_hand)

    def _counted(self, cells: list[int], name_count: int) -> Array:
        counts = np.bincount(np.array(cells, np.intp), minlength=len(self.games) * self.size * name_count)
        return counts.reshape(len(self.games), self.size, name_count) * 1.0

    def _described(self, names: Array) -> Array:
        as_usual, with_two_left = self.known.cards
        described: Array = (names.reshape(-1, names.shape[2]) @ as_usual).reshape(*names.shape[:2], DESCRIPTION_WIDTH)
        if self.two_left.any():
            described[self.two_left > 0] = names[self.two_left > 0] @ with_two_left
        return described

    def _take_evidence(self) -> None:
        by_pair = np.frombuffer(b"".join([each.evidence.by_pair for each in self.requests]), np.uint8)
        by_seat = np.frombuffer(b"".join([each.evidence.by_seat for each in self.requests]), np.uint8)
        self.pair_counts: Array = by_pair.reshape(-1, self.size, self.size, history.PAIR_COUNTS) * 1.0
        self.seat_counts: Array = by_seat.reshape(-1, self.size, history.SEAT_COUNTS) * 1.0
        harm = self.pair_counts[..., history.AIMED_HARM] + self.pair_counts[..., history.AREA_HARM]
        # [game, doer, victim]
        self.net_harm: Array = bounded(harm - self.pair_counts[..., history.HELP], -_MOST_HARM, _MOST_HARM)

    def _take_outlooks(self, survivors: list[Roles]) -> None:
        count, roles = len(self.games), self.role_count
        self.relations = np.zeros((count, roles, roles, RELATIONS))  # [game, role, other role, relation]
        self.prospects = np.zeros((count, roles, PROSPECTS))  # [game, role, prospect]
        self.copies = np.zeros((count, roles))  # of each role at the table
        for outlook, games in self.games_by_outlook.items():
            relations, prospects = zip(*[outlook.tables(survivors[game]) for game in games], strict=True)
            own = len(outlook.kinds)
            self.relations[games, :own, :own] = relations
            self.prospects[games, :own] = prospects
            self.copies[games, :own] = outlook.seatings.copies

    def _survivors(self, position: Position, outlook: Outlook, read: _Reading) -> Roles:
        """One who fell with his role hidden, and each unused card, is taken to be the commonest role that is left."""
        alive = outlook.roles
        if all(read.is_alive):
            return alive
        fallen = [seat - 1 for seat in position.value("fallen") or () if not read.is_alive[seat - 1]]
        seen = {
            seat: outlook.kinds[role]
            for seat, role in enumerate(read.role)
            if role != UNSEEN and read.role_viewers[seat] >> (read.me + 1) & 1
        }
        alive = reduce(without, [seen[seat] for seat in fallen if seat in seen], alive)
        seen_alive = [role for seat, role in seen.items() if seat not in fallen]
        while len(alive) > self.size - len(fallen):
            unaccounted = reduce(without, seen_alive, alive) or alive
            alive = without(alive, max(unaccounted, key=alive.count))
        return alive

    def _take_roles(self) -> None:
        has_role = (self.role[:, :, None] == np.arange(self.role_count)) * 1.0
        # [game, seat, role]: 1 where the seat is known to have that role
        self.seen_roles: Array = has_role * self.is_role_seen[:, :, None]
        self.public_roles: Array = has_role * self.is_role_public[:, :, None]

    @cached_property
    def in_reach(self) -> Array:
        """Says whether one living player can shoot another, by game, shooter and victim."""
        both_live = self.alive[:, :, None] * self.alive[:, None, :] * (self.gaps > 0)
        found: Array = reaches(self.gaps, self.in_play[:, :, None], self.in_play[:, None, :]) * both_live
        return found

    @cached_property
    def age(self) -> Array:
        """Gives the rounds that each game has lasted, in eights, up to 3."""
        found: Array = np.minimum(self.turns / self.size, 24) / 8
        return found


def reaches(gap: Array, shooter: Array, victim: Array) -> Array:
    """Says whether one can shoot the other across that gap, going by the traits of what each has in play."""
    found: Array = (gap + shooter[..., SIGHT] + victim[..., COVER] < 1.5 + shooter[..., REACH]) * 1.0
    return found
