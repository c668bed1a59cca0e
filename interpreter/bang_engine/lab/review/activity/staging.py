"""Sets small tables by chance, each with one item on it, which a scenario can state."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from ....api.lens import Lens
from ....api.records import Json
from ....bots.smart.random_games import any_of
from ....language import types as t
from ....language.faults import Report
from ....language.symbols import Zone
from ....packs.book import Kind
from ....position import Position
from ....scenarios.starting import body_of
from ....scenarios.table import set_table
from ....scenarios.writing import SEAT_NAMES, table_of
from ..subject import Subject
from .partners import partners_of
from .powers import Powers, counters_in

USUAL_SEATS = 4
_HAND_SIZES = (0, 1, 1, 2, 2, 3, 5)  # for the item's holder and the turn player; the others hold at most one card
_STACKED = 2  # cards on top of the deck, so that checks come out in different ways
_LARGEST_COUNT = 6
_OFTEN, _SOMETIMES, _SELDOM = 0.7, 0.4, 0.15


@dataclass(frozen=True)
class Stage:
    position: Position  # before its first decision
    entry: str  # `turn` or `play_phase`
    shared: dict[Zone, int]  # how many cards were put in each zone of the table
    lens: Lens

    @property
    def size(self) -> int:
        """Counts what the players have, which a reader must take in."""
        held = sum(bool(self.position.location(card).owner) for card in range(1, len(self.position.names)))
        return held + sum(map(bool, self.position.counters))

    def as_scenario(self) -> Json:
        """Gives the keys of a scenario with this table."""
        table = table_of(self.position, self.lens)
        scenario = {"players": table["players"], "turn": table["turn"]}
        for zone, count in self.shared.items():
            scenario[zone.name] = table[zone.name] if zone.single else table[zone.name][:count]
        return scenario | ({"phase": "start"} if self.entry == "turn" else {})


class Stager:
    def __init__(self, subject: Subject, powers: Powers, item: Kind, chance: Random, seats: int) -> None:
        self._seats = seats
        self._subject = subject
        self._powers = powers
        self._item = item
        self._chance = chance
        self._zones = subject.rules.book.symbols.zones
        self._bare: dict[bool, Stage] = {}
        abilities = subject.abilities_of(item)
        named = set(counters_in(each for ability in abilities for each in ability.expressions()))
        counters = subject.rules.book.symbols.counters.values()
        numbers = [each for each in counters if each.per == "player" and each.type is t.NUMBER and each.name != "life"]
        self._counters = {each: _SOMETIMES if each in named else _SELDOM for each in numbers if each.visible}

    def stage(self) -> Stage:
        """Gives another table. It raises `PackError` or `RuleError` if no scenario can be set under these rules."""
        chance = self._chance
        bare = self._bare_table(has_fallen=self._happens(_SELDOM))
        entry = "turn" if self._happens(_SOMETIMES) else "play_phase"
        stage = Stage(bare.position.copy(), entry, {}, bare.lens)
        position = stage.position
        players = position.players()
        holder = players[0] if self._happens(_OFTEN) else players[1]
        position.set_turn(holder if self._happens(_OFTEN) else any_of(players, chance))

        self._place(stage, self._item, holder)
        if self._happens(_OFTEN):
            for partner in partners_of(self._subject).pick(self._item, chance):
                self._place(stage, partner, any_of((holder, position.turn, any_of(players, chance)), chance))
        for player in players:
            is_central = player in (holder, position.turn)
            self._furnish(position, player, any_of(_HAND_SIZES if is_central else (0, 0, 1), chance))
        for zone, count in ((self._zones["discard"], int(self._happens(_SOMETIMES))), (self._zones["deck"], _STACKED)):
            for _ in range(count):
                self._put_on_table(
                    stage, self._any_card(position, below=stage.shared.get(self._zones["deck"], 0)), zone
                )
        return stage

    def _happens(self, likelihood: float) -> bool:
        return self._chance.random() < likelihood

    def _bare_table(self, has_fallen: bool) -> Stage:
        """Gives a table with roles and nothing else. One more player sits at it if one has fallen."""
        if has_fallen not in self._bare:
            rules = self._powers.rules
            sizes = [
                size for size, roles in rules.book.tables.items() if self._item.index in roles
            ] or rules.table_sizes
            size = min(sizes, key=lambda each: abs(each - self._seats))
            roles = [rules.book.kinds[each].id for each in rules.book.tables[size][:size]]
            seats: Json = {name: {"role": role} for name, role in zip(SEAT_NAMES, roles, strict=False)}
            if has_fallen and size < len(SEAT_NAMES):
                seats[SEAT_NAMES[size]] = {"role": max(roles, key=roles.count), "alive": False, "life": 0}
            game, _ = set_table(rules, body_of({"players": seats}), Report())
            self._bare[has_fallen] = Stage(game.moment.record.origin.position, "turn", {}, game.moment.lens(0))
        return self._bare[has_fallen]

    def _place(self, stage: Stage, kind: Kind, player: int) -> None:
        """Puts a copy where one of its abilities works, or where it is played from."""
        position = stage.position
        zones = self._zones_for(kind)
        spare = [card for card in position.cards(kind.pile) if position.names[card] == kind.index] if kind.pile else []
        if not (zones and spare):
            return
        zone = any_of(zones, self._chance)
        card = any_of(spare, self._chance)
        if zone.single and position.cards(zone, player if zone.per_player else 0):
            return
        if zone.active and zone.per_player and self._has_a_rival(position, kind, position.cards(zone, player)):
            return
        if zone.per_player:
            position.put(card, self._powers.rules.engine.location(zone, player))
        else:
            self._put_on_table(stage, card, zone)

    def _has_a_rival(self, position: Position, kind: Kind, cards: tuple[int, ...]) -> bool:
        """Says whether one of them has a modifier of its type, as two weapons do. Those cannot lie side by side."""

        def modifiers(holder: Kind) -> set[str]:
            return {str(each.place) for each in self._subject.abilities_of(holder) if each.is_passive}

        kinds = self._subject.rules.book.kinds
        return any(modifiers(kind) & modifiers(kinds[position.names[card]]) for card in cards)

    def _zones_for(self, kind: Kind) -> list[Zone]:
        zones = self._zones
        if kind.section == "characters":
            return [zones["character"]]
        shared = [each for each in zones.values() if each.per == "table"]
        if kind.section == "events":
            return [each for each in shared if each.active or each.visible == "top"]
        if kind.section != "cards":
            return []
        abilities = self._subject.abilities_of(kind)
        found = [zone for each in abilities if (zone := each.origin or each.zone) and not zone.per_card]
        if any(each.works_in_play for each in abilities):
            found += [zones["table"]] * 2  # the example is shorter if the card is there already
        if kind.pile is not zones["deck"]:  # it may be for sale somewhere
            found += [each for each in shared if each.visible == "all" and not each.ordered and not each.active]
        return found or [zones["hand"]]

    def _put_on_table(self, stage: Stage, card: int, zone: Zone) -> None:
        if card:
            stage.position.put(card, self._powers.rules.engine.location(zone))
            stage.shared[zone] = stage.shared.get(zone, 0) + 1

    def _any_card(self, position: Position, below: int = 0) -> int:
        cards = position.cards(self._zones["deck"])[below:]
        return any_of(cards, self._chance) if cards else 0

    def _furnish(self, position: Position, player: int, hand_size: int) -> None:
        """Gives him his life, his counters and his hand, and sometimes a card in play."""
        book, engine = self._subject.rules.book, self._powers.rules.engine
        most = position.value("max-life", player)
        life = any_of((most, most - 1, most - 2, most - 2, 1), self._chance)
        position.set_counter(book.symbols.counters["life"], player, max(life, 1))
        for counter, likelihood in self._counters.items():
            if self._happens(likelihood):
                position.set_counter(counter, player, any_of(range(_LARGEST_COUNT + 1), self._chance))
        table = self._zones["table"]
        for _ in range(hand_size):
            if card := self._any_card(position):
                kind = book.kinds[position.names[card]]
                stays_in_play = any(each.works_in_play for each in self._subject.abilities_of(kind))
                is_in_play = stays_in_play and not position.cards(table, player) and self._happens(_OFTEN)
                position.put(card, engine.location(table if is_in_play else self._zones["hand"], player))
