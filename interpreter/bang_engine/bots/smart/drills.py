"""Measures traits: how a card in play, or whatever an option leaves behind, changes a player's prospects."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...position import Engine, Position, entries
from .findings import UNIT
from .reader import Reader
from .trials import GAINED, GOODS, HARM, LOST, default_choice, tally


class Traits(NamedTuple):
    """How one player fares in the drills. Its fields are the axis `trait`."""

    # These are read off the rules' values.
    reach: float
    sight: float  # his distance to the player opposite
    cover: float  # that player's distance to him
    hand_limit: float
    # He attacks his neighbour.
    fire: float  # the life that the neighbour loses
    cards_forced: float  # the cards that the neighbour loses, less those that he gains
    spoils: float  # the cards and goods that he gains himself
    # His neighbour attacks him.
    wounds: float  # the life that he loses
    cards_in_defence: float  # the cards that he gains, less those that he loses
    retaliation: float  # the life and cards that the neighbour loses
    # Some rounds go by in which nobody plays a card.
    delayed_harm: float  # the life that he loses
    delayed_cards: float  # those that he gains beyond the usual draws
    extra_turns: float
    delayed_harm_to_others: float
    delayed_goods: float


TRAITS = len(Traits._fields)
REACH = Traits._fields.index("reach")
SIGHT = Traits._fields.index("sight")
COVER = Traits._fields.index("cover")
FIRE = Traits._fields.index("fire")
WOUNDS = Traits._fields.index("wounds")
DELAYED_HARM = Traits._fields.index("delayed_harm")
DELAYED_CARDS = Traits._fields.index("delayed_cards")

# The change in each trait is divided by this, so that a typical card's comes out near 1.
SCALES = Traits(
    reach=1,
    sight=1,
    cover=1,
    hand_limit=4,
    fire=1,
    cards_forced=1,
    spoils=1,
    wounds=0.25,
    cards_in_defence=1,
    retaliation=1,
    delayed_harm=2,
    delayed_cards=2,
    extra_turns=1,
    delayed_harm_to_others=2,
    delayed_goods=4,
)

_LARGEST_VALUE = 9  # a reach, a distance or a limit above this counts as this
_LARGEST_MEAN = 4 * UNIT  # after scaling
_ATTACK_CARDS = 3  # that the attacker holds
_ROUNDS_OF_WAITING = 4
_USUAL_DRAW = 2  # the cards that a turn brings
_MOST_DECISIONS = 150  # in one drill


def change_in_traits(before: Traits, after: Traits) -> Traits:
    return Traits(*(new - old for old, new in zip(before, after, strict=True)))


def mean_traits(changes: list[Traits]) -> list[int]:
    """Gives the mean change in each trait as the findings hold it: scaled, bounded, and in `UNIT`s."""
    if not changes:
        return [0] * TRAITS
    means = []
    for trait, scale in enumerate(SCALES):
        total = sum(change[trait] for change in changes)
        mean = round(UNIT * total / scale / len(changes))
        means.append(max(-_LARGEST_MEAN, min(_LARGEST_MEAN, mean)))
    return means


class _Fight(NamedTuple):
    """What happened to each side, by channel."""

    attacker: list[int]
    victim: list[int]


class _Wait(NamedTuple):
    """What came of the rounds of waiting. The fields are the last five of `Traits`."""

    harm: int
    extra_cards: int
    extra_turns: int
    harm_to_others: int
    goods: int


class Drills:
    """Runs the drills of one rule set. An attack is the deck's commonest card, and its answer the second commonest."""

    def __init__(self, engine: Engine, reader: Reader) -> None:
        self._engine = engine
        self._reader = reader
        in_deck = [kind for kind in engine.book.kinds if kind.pile is reader.deck]
        in_deck.sort(key=lambda kind: -len(kind.copies))
        self._attack = in_deck[0].index if in_deck else 0
        self._answer = in_deck[1].index if len(in_deck) > 1 else 0

    def bare(self, position: Position) -> Position:
        """Gives a copy in which nobody has a card in hand or in play, a character or a wound."""
        engine, reader = self._engine, self._reader
        bare = position.rehearsal(journal=True)
        for zone in (reader.hand, *reader.fronts):
            cards = [card for owned in bare.cards_of_all(zone) for card in owned]
            for card in cards:
                pile = engine.book.kinds[bare.names[card]].pile
                if pile:
                    bare.put(card, engine.location(pile))
        bare.shuffle(engine.location(reader.deck))
        for player in bare.players():
            bare.set_counter(reader.life, player, bare.value("max-life", player))
        return bare

    def traits(self, bare: Position, player: int, trial: int) -> Traits:
        """Runs each drill for that player, in copies of the position. It may raise `RuleError`.

        In every second trial, whoever is attacked holds one answer.
        """
        circle = bare.players(player)
        neighbour = circle[1]
        opposite = circle[len(circle) // 2]
        sight = bare.value("distance", player, opposite)
        cover = bare.value("distance", opposite, player)
        reach = bare.value("reach", player)
        hand_limit = bare.value("hand-limit", player)

        answers = trial % 2
        attack = self._fight(bare, player, neighbour, answers)
        defence = self._fight(bare, neighbour, player, answers)
        wait = self._wait(bare, player)
        return Traits(
            reach=min(reach, _LARGEST_VALUE),
            sight=min(sight, _LARGEST_VALUE),
            cover=min(cover, _LARGEST_VALUE),
            hand_limit=min(hand_limit, _LARGEST_VALUE),
            fire=attack.victim[HARM],
            cards_forced=attack.victim[LOST] - attack.victim[GAINED],
            spoils=attack.attacker[GAINED] + attack.attacker[GOODS],
            wounds=defence.victim[HARM],
            cards_in_defence=defence.victim[GAINED] - defence.victim[LOST],
            retaliation=defence.attacker[HARM] + defence.attacker[LOST],
            delayed_harm=wait.harm,
            delayed_cards=wait.extra_cards,
            extra_turns=wait.extra_turns,
            delayed_harm_to_others=wait.harm_to_others,
            delayed_goods=wait.goods,
        )

    def _fight(self, bare: Position, attacker: int, victim: int, answers: int) -> _Fight:
        """The attacker has one play phase, in which he attacks as often as he may."""
        position = bare.copy()
        self._deal(position, attacker, self._attack, _ATTACK_CARDS)
        self._deal(position, victim, self._answer, answers)
        position.set_turn(attacker)

        def attack() -> int | None:
            assert position.question
            for option, (_, card, target) in enumerate(filter(None, position.question.options)):
                if target == victim and position.names[card] == self._attack:
                    return option
            return None

        _play(self._reader, position, attack, last_turn=position.turns)
        seats = tally(self._reader, position)
        return _Fight(seats[attacker - 1], seats[victim - 1])

    def _deal(self, position: Position, player: int, name: int, count: int) -> None:
        copies = [card for card in position.cards(self._reader.deck) if position.names[card] == name]
        for card in copies[:count]:
            position.put(card, self._engine.location(self._reader.hand, player))

    def _wait(self, bare: Position, player: int) -> _Wait:
        position = bare.copy()
        turn_players = list[int]()

        def end_the_turn() -> int:
            assert position.question
            turn_players.append(position.turn)
            return len(position.question.options) - 1

        last_turn = bare.turns + _ROUNDS_OF_WAITING * len(bare.players()) - 1
        _play(self._reader, position, end_the_turn, last_turn)
        seats = tally(self._reader, position, whole_turns=True)
        own = seats[player - 1]
        extra_cards = own[GAINED] - _USUAL_DRAW * _ROUNDS_OF_WAITING
        extra_turns = turn_players.count(player) - _ROUNDS_OF_WAITING
        if any(type(entry) is entries.Left for entry in position.journal.since()):
            extra_cards = extra_turns = 0  # the tally stops at an elimination, so it is not of all the rounds
        harm_to_all = sum(seat[HARM] for seat in seats)
        return _Wait(own[HARM], extra_cards, extra_turns, harm_to_all - own[HARM], own[GOODS])


def _play(reader: Reader, position: Position, choose_play: Callable[[], int | None], last_turn: int) -> None:
    """Plays on from a new play phase, until the one after `last_turn` or until `choose_play` gives None."""
    position.start("play_phase")
    for _ in range(_MOST_DECISIONS):
        if not position.question:
            return
        if not position.is_play_phase():
            position.apply(default_choice(reader, position))
            continue
        if position.turns > last_turn:
            return
        option = choose_play()
        if option is None:
            return
        position.apply(option)
