"""Plays whole games in which some items are dealt in, and which may be arranged to give them every chance."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from random import Random

from ....bots.smart.random_games import any_of
from ....language.symbols import Counter
from ....packs.book import Kind
from ....position import Engine, Location, Position, RuleError
from ..effort import Effort
from ..subject import Subject
from .curious import USUAL_PASSING, CuriousBot
from .experiment import Experiment
from .partners import partners_of
from .powers import Power, powers_of

_MOST_TURNS = 60
_MOST_MOVES = 900
_GAME_WORK_PER_CARD = 8  # for setting one up, and for shuffling
_FAULT_WORK = 3_000  # for finding the lines that led to one
_DEALING_WORK = 40  # for each turn
_PASSING = (0.03, USUAL_PASSING, USUAL_PASSING, 0.5)  # in arranged games, one of these
_HAND_SIZES = (0, 1, 2, 4, 6, 9, 14)
_UPSETS = (0.1, 0.3, 0.7)  # the chance in each turn that a life or a hand is changed; an arranged game has one of these
_CHANCE_OF_REDEALING = 0.3  # in each turn of an ordinary game, for a card that nobody has
_CHANCE_OF_LIFTING = 0.08  # in each turn of an arranged game, that a card in play goes back into a hand
_EVEN = 0.5


@dataclass(frozen=True)
class Deal:
    """All that decides one game. With or without a journal, it goes the same way."""

    seed: int
    players: int
    items: tuple[Kind, ...]
    is_arranged: bool = False  # partners are dealt in too, and lives, hands and counters are changed
    counts: Mapping[Counter, int] = field(default_factory=dict)  # at which those counters may start
    left_out: tuple[Kind, ...] = ()  # their faults would cut the game short, so they come only if they are dealt in


def moves_of(
    subject: Subject, deal: Deal, followed: Iterable[Power], effort: Effort, journal: bool, faults: list[RuleError]
) -> Iterator[Experiment]:
    """Gives the experiment after each move. The game also ends with the effort, or with one more of the `faults`."""
    powers = powers_of(subject)
    book, engine = subject.rules.book, powers.rules.engine
    chance = Random(deal.seed)
    position = engine.new(deal.players, book.tables[deal.players], deal.seed, journal=journal, asks_all=journal)
    effort.spend(_GAME_WORK_PER_CARD * len(position.names))
    dealer = _Dealer(subject, engine, deal, chance)
    dealer.prepare(position)
    passing = any_of(_PASSING, chance) if deal.is_arranged else USUAL_PASSING
    bot = CuriousBot(book, deal.items, chance, passing)
    experiment = Experiment(position, powers, followed, effort, has_journal=journal)
    position = experiment.position
    last_dealt = -1
    try:
        experiment.make(Position.start)
        yield experiment
        dealer.note_homes(position)
        for _ in range(_MOST_MOVES):
            if not position.question or position.turns >= _MOST_TURNS or effort.is_spent:
                return
            if position.turns != last_dealt and position.is_play_phase():
                effort.spend(_DEALING_WORK)
                experiment.make(partial(dealer.deal, seed=chance.random(), is_first=last_dealt < 0))
                last_dealt = position.turns
            else:
                experiment.choose(bot.choose(position))
            yield experiment
    except RuleError as error:  # another search reports it
        effort.spend(_FAULT_WORK)
        faults.append(error)


class _Dealer:
    def __init__(self, subject: Subject, engine: Engine, deal: Deal, chance: Random) -> None:
        self._engine = engine
        self._deal = deal
        self._chance = chance
        symbols = subject.rules.book.symbols
        self._zones = symbols.zones
        self._life = symbols.counters["life"]
        self._upsets = any_of(_UPSETS, chance)
        self._leaders: dict[Kind, Kind] = {}  # for each partner, the item that it goes with
        if deal.is_arranged:
            for item in deal.items:
                partners = partners_of(subject).pick(item, chance)
                self._leaders |= {each: item for each in partners if each not in deal.items}
        self._kinds = [*deal.items, *self._leaders]
        self._copies: dict[Kind, list[int]] = {}
        self._homes: dict[Kind, Location] = {}

    def prepare(self, position: Position) -> None:
        """Comes before the set-up. It takes out what is left out, and seats the characters."""
        for kind in self._deal.left_out:
            if kind.section in ("cards", "characters") and kind not in self._kinds:
                for card in position.copies_of(kind.index):
                    position.put(card, self._engine.location(self._zones["out"]))
        free = list(position.seats)
        for kind in self._kinds:
            self._copies[kind] = position.copies_of(kind.index)
            if kind.section == "characters" and free:
                seat = any_of(free, self._chance)
                free.remove(seat)
                position.put(self._copies[kind][0], self._engine.location(self._zones["character"], seat))

    def note_homes(self, position: Position) -> None:
        """Notes the pile that each card comes from in this game, which the set-up may have changed."""
        for kind in self._kinds:
            if kind.section in ("cards", "events") and kind.pile:
                location = position.location(self._copies[kind][0])
                is_drawn_from = location.ordered and not location.owner and kind.pile is not self._zones["deck"]
                self._homes[kind] = location if is_drawn_from else self._engine.location(kind.pile)

    def deal(self, position: Position, seed: float, is_first: bool) -> None:
        """Comes as a play phase begins. It has its own chance, so that it does the same in a game and its controls."""
        chance = Random(seed)
        if self._deal.is_arranged:
            self._upset(position, chance)
            self._set_counts(position, chance, is_first)
        for kind in self._homes:
            if self._deal.is_arranged or is_first or chance.random() < _CHANCE_OF_REDEALING:
                self._bring_in(position, kind, chance)
        position.ask_again()

    def _bring_in(self, position: Position, kind: Kind, chance: Random) -> None:
        """Puts a copy into a hand if it is of the deck, and otherwise on top of its pile."""
        home = self._homes[kind]
        locations = {card: position.location(card) for card in self._copies[kind]}
        in_use = [card for card, at in locations.items() if at.owner or at.host or at.zone.active or self._is_shown(at)]
        if in_use:
            card = any_of(in_use, chance)
            if (
                self._deal.is_arranged
                and self._is_to_move(locations[card], chance)
                and home.zone is self._zones["deck"]
            ):
                position.put(card, self._hand(position.turn))
        elif home.zone is self._zones["deck"]:
            position.put(any_of(self._copies[kind], chance), self._hand(self._receiver(position, kind, chance)))
        elif chance.random() < _EVEN:  # so that several cards of one pile take turns on its top
            position.put(any_of(self._copies[kind], chance), home)

    def _is_shown(self, location: Location) -> bool:
        """Says whether it is a zone such as a shop."""
        return location.zone.visible == "all" and not location.ordered

    def _is_to_move(self, location: Location, chance: Random) -> bool:
        """A card is of more use with the turn player, and some do something only as they come into play."""
        if location.zone is self._zones["hand"]:
            return chance.random() < _EVEN
        return location.zone is self._zones["table"] and chance.random() < _CHANCE_OF_LIFTING

    def _receiver(self, position: Position, kind: Kind, chance: Random) -> int:
        players = position.players()
        leader = self._leaders.get(kind)
        owners = [position.location(card).owner for card in self._copies[leader]] if leader else []
        holders = [each for each in owners if each in players]
        return any_of([*holders[:1] * 2, position.turn, any_of(players, chance)], chance)

    def _hand(self, player: int) -> Location:
        return self._engine.location(self._zones["hand"], player)

    def _upset(self, position: Position, chance: Random) -> None:
        players = position.players()
        if chance.random() < self._upsets:
            player = any_of(players, chance)
            most = max(position.value("max-life", player), 1)
            position.set_counter(self._life, player, any_of((1, most, 1 + int(chance.random() * most)), chance))
        if chance.random() < self._upsets:
            player = any_of((position.turn, any_of(players, chance)), chance)
            size = any_of(_HAND_SIZES, chance)
            hand = position.cards(self._zones["hand"], player)
            for card in hand[size:]:
                position.put(card, self._engine.location(self._zones["discard"]))
            for card in position.cards(self._zones["deck"])[: max(size - len(hand), 0)]:
                position.put(card, self._hand(player))

    def _set_counts(self, position: Position, chance: Random, is_first: bool) -> None:
        """Takes counters up where earlier games left off, so that a high count is reached if it can be."""
        for counter, count in self._deal.counts.items():
            if counter.per == "card" and chance.random() < _CHANCE_OF_LIFTING:
                for card in (card for kind in self._deal.items for card in self._copies[kind]):
                    if position.location(card).zone.active:
                        position.set_marks(card, {counter: count})
            elif counter.per != "card" and is_first and chance.random() < _EVEN:
                for player in position.players() if counter.per == "player" else (0,):
                    position.set_counter(counter, player, count)
