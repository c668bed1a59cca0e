"""A table at which one player has a combination in his play phase, and nothing else is going on."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice

from ....language import types as t
from ....language.faults import Report
from ....language.symbols import Zone
from ....packs.book import Kind
from ....position import Location, Position, RuleError
from ....scenarios.starting import body_of
from ....scenarios.table import set_table
from ....scenarios.writing import SEAT_NAMES
from ..effort import Effort
from ..subject import Subject
from .pieces import Combo, Piece, commonest_cards

PLAYER = 1  # the seat that has the combination
NEIGHBOUR, FAR_SEAT = 2, 3

_WORK_OF_A_TABLE = 12_000
_WORK_OF_A_STOCK = 300
_WORK_OF_A_DEAL = 25


@dataclass(frozen=True)
class Stock:
    """What lies on the table besides the combination."""

    spare_cards: tuple[Kind, ...] = ()  # the player may pay with them, but not play them
    wounds: int = 0  # his
    tokens: int = 0  # of each number that the table can see him have
    victim: int = NEIGHBOUR
    victims_life: int = 0  # if it is not full
    victims_hand: tuple[Kind, ...] = ()
    victims_table: tuple[Kind, ...] = ()
    victims_character: Kind | None = None
    discards: tuple[Kind, ...] = ()
    top_suit: int = 0  # if it is given, all cards of this suit lie on top of the deck

    def aimed_for(self, combo: Combo) -> Stock:
        """Gives the same stock, with the victim in a seat that all the pieces can reach."""
        return replace(self, victim=FAR_SEAT) if any(piece.aims_far for piece in combo) else self


@dataclass(frozen=True)
class Deal:
    combo: Combo
    stock: Stock
    position: Position
    cards: frozenset[int]  # those of the combination. Any other card is a filler


class Bench:
    def __init__(self, subject: Subject, effort: Effort) -> None:
        self.subject = subject
        self.effort = effort
        self.rules = subject.rules
        self.book = subject.rules.book
        self.zones = self.book.symbols.zones
        self.life = self.book.symbols.counters["life"]
        self.failures = 0  # the deals that could not be made
        self.names = SEAT_NAMES[: subject.players]
        self._tables: dict[tuple[object, ...], Position] = {}
        self._stocked: dict[tuple[object, ...], tuple[Position, dict[int, list[int]]]] = {}

    @cached_property
    def common_cards(self) -> list[Kind]:
        """The two cards that a hand most likely holds."""
        return commonest_cards(self.subject)[:2]

    def usual_hand(self, size: int) -> tuple[Kind, ...]:
        return tuple(islice(cycle(self.common_cards), size))

    @cached_property
    def suits(self) -> list[int]:
        """Those that the deck has, or just 0 if its cards have none."""
        suits = {suit for kind in self.book.kinds for _, suit in kind.copies if suit}
        return sorted(self.book.symbols.words[suit] for suit in suits) or [0]

    @cached_property
    def watchful_names(self) -> set[int]:
        """Those of the cards that work outside play, or that answer their own loss."""
        return {each.holder.index for each in self.book.abilities if each.zone or each.sees_own_exit}

    def location(self, zone: str, owner: int = 0) -> Location:
        return self.rules.engine.location(self.zones[zone], owner)

    def deal(self, combo: Combo, stock: Stock) -> Deal:
        """Raises `RuleError` if the rules fail at this table, or if another player is the first to be asked."""
        try:
            return self._deal(combo, stock)
        except RuleError:
            self.failures += 1
            raise

    def _deal(self, combo: Combo, stock: Stock) -> Deal:
        seated = tuple([piece for piece in combo if piece.is_seated])
        if (seated, stock) not in self._stocked:
            self._stocked[seated, stock] = self._with_stock(seated, stock)
        stocked, free_cards = self._stocked[seated, stock]
        position = stocked.copy()
        cards: set[int] = set()
        for piece in combo:
            if not piece.is_seated:
                card = next((each for each in free_cards.get(piece.kind.index, ()) if each not in cards), 0)
                if card:
                    self._place(position, card, piece.zone)
                    cards.add(card)
        position.ask_again()
        self.effort.spend(_WORK_OF_A_DEAL)
        return Deal(combo, stock, position, frozenset(cards))

    def _place(self, position: Position, card: int, zone: Zone) -> None:
        location = self.rules.engine.location(zone, PLAYER if zone.per_player else 0)
        if zone.single:
            for old in position.cards(zone, location.owner):
                position.put(old, self.location("out"))
        position.put(card, location)

    def _with_stock(self, seated: tuple[Piece, ...], stock: Stock) -> tuple[Position, dict[int, list[int]]]:
        """Also gives the cards that no player has, by name."""
        position = self._table(seated, stock).copy()
        self.effort.spend(_WORK_OF_A_STOCK)
        self._fetch(position, stock.spare_cards, self.location("hand", PLAYER))
        self._fetch(position, stock.victims_hand, self.location("hand", stock.victim))
        self._fetch(position, stock.victims_table, self.location("table", stock.victim))
        self._fetch(position, stock.discards, self.location("discard"))
        self._sort_deck(position, stock.top_suit)
        life = position.counter(self.life, PLAYER)
        if stock.tokens:
            for counter in self.book.symbols.counters.values():
                if counter.per == "player" and counter.type is t.NUMBER and counter.visible:
                    position.set_counter(counter, PLAYER, max(position.counter(counter, PLAYER), stock.tokens))
        position.set_counter(self.life, PLAYER, max(life - stock.wounds, 1))
        if stock.victims_life:
            position.set_counter(self.life, stock.victim, stock.victims_life)
        free_cards: dict[int, list[int]] = {}
        for card, name in enumerate(position.names):
            location = position.location(card)
            if card and not location.owner and location.zone is not self.zones["discard"]:
                free_cards.setdefault(name, []).append(card)
        return position, free_cards

    def _fetch(self, position: Position, kinds: tuple[Kind, ...], to: Location) -> None:
        """Moves one copy of each from its pile, as far as there are any."""
        for kind in kinds:
            pile = position.cards(kind.pile) if kind.pile else ()
            card = next((each for each in reversed(pile) if position.names[each] == kind.index), 0)
            if card:
                position.put(card, to)

    def _sort_deck(self, position: Position, top_suit: int) -> None:
        """The pack's own cards go to the bottom, since some may work from a hand that has drawn them."""
        deck = self.location("deck")
        own_names = {kind.index for kind in self.subject.items} if self.subject.plain else set()
        if top_suit:
            for card in position.cards(deck.zone):
                if position.faces[card].suit != top_suit:
                    position.put(card, deck, under=True)
        for card in position.cards(deck.zone):
            if position.names[card] in own_names:
                position.put(card, deck, under=True)

    def _table(self, seated: tuple[Piece, ...], stock: Stock) -> Position:
        """It is set as a scenario's is, so that a scenario can show all that happens at it."""
        key = seated, stock.victims_character, stock.victim if stock.victims_character else 0
        if key not in self._tables:
            seats = [{"role": role.id} for role in self._roles]
            seats[PLAYER - 1] |= {piece.zone.name: piece.kind.id for piece in seated}
            if stock.victims_character:
                seats[stock.victim - 1]["character"] = stock.victims_character.id
            body = body_of({"players": dict(zip(self.names, seats, strict=True))})
            self.effort.spend(_WORK_OF_A_TABLE)
            game, _ = set_table(self.rules, body, Report(), ask="able")
            if game.decision is None or game.decision.player != self.names[PLAYER - 1]:
                raise RuleError("The play phase does not begin with a decision of its player.")
            self._tables[key] = self.effort.metered(game.moment.position.rehearsal())
        return self._tables[key]

    @cached_property
    def _roles(self) -> list[Kind]:
        """He and his victims get the plainest roles: the commonest, and then those with the fewest abilities."""
        players = len(self.names)
        table = [self.book.kinds[name] for name in self.book.tables[players][:players]]
        seats = Counter(table)
        return sorted(table, key=lambda role: (-seats[role], len(self.subject.abilities_of(role))))
