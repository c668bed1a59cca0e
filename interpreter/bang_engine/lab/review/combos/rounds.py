"""Plays a cycle of moves again and again, to see whether anything ever stops it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field

from ....position import Location, Position, RuleError
from ....wording import Sentence
from .bench import PLAYER, Bench
from .gains import gains
from .turn import END_TURN, PASS, Answerer, Move, Step, Turn, is_his, passively

ROUNDS = 30  # more than any limit that a card is likely to have

_FEWEST_TO_OVERFLOW = 4
_MOST_ASIDES = 30  # questions that come up within one round and are not part of the cycle


@dataclass
class Rounds:
    played: int = 0
    gains: tuple[Sentence, ...] = ()  # of the last round that needed no restocking
    steps: list[list[Step]] = field(default_factory=list)  # of each round that needed none
    sheds_cards: bool = False  # after each round, he was rid of the cards that he had drawn
    needs_wound: bool = False  # at full life, the round cannot be played or costs him something
    has_overflowed: bool = False  # what it gains has grown past one of the engine's limits

    @property
    def is_endless(self) -> bool:
        return self.played == ROUNDS or self.has_overflowed


def has_no_less(bench: Bench, turn: Turn, before: Position, after: Position) -> bool:
    """Says whether he still has all that he had of the combination, as many cards to pay with, and as much life."""
    if after.counter(bench.life, PLAYER) < before.counter(bench.life, PLAYER):
        return False
    return _includes(turn.held(after), turn.held(before)) and _includes(turn.in_play(after), turn.in_play(before))


def _includes(names: tuple[int, ...], part: tuple[int, ...]) -> bool:
    return len(names) >= len(part) and all(names.count(name) >= part.count(name) for name in set(part))


def play_rounds(bench: Bench, turn: Turn, start: Position, cycle: list[Move], answer: Answerer = passively) -> Rounds:
    """Stops at the first round that cannot be played, that costs him something, or that gains nothing."""
    rounds = _rounds(bench, turn, start, cycle, answer, Rounds())
    if rounds.played and not rounds.is_endless and END_TURN in cycle:
        # The fillers that he draws pile up here, where a real player would play them.
        return _rounds(bench, turn, start, cycle, answer, Rounds(sheds_cards=True))
    return rounds


def _rounds(bench: Bench, turn: Turn, start: Position, cycle: list[Move], answer: Answerer, rounds: Rounds) -> Rounds:
    position, is_restocked = start, False
    while not rounds.is_endless:
        steps: list[Step] = []
        try:
            after = _one_round(turn, position, cycle, answer, steps)
        except RuleError:
            rounds.has_overflowed = rounds.played >= _FEWEST_TO_OVERFLOW
            break
        if after is None or not has_no_less(bench, turn, position, after):
            break
        gained = gains(bench, position, after)
        if not gained:
            break
        rounds.played += 1
        if not is_restocked:
            rounds.gains = gained
            rounds.steps.append(steps)
        if _has_healed_fully(bench, position, after) and not rounds.needs_wound:
            rounds.needs_wound = not _is_free(bench, turn, after, cycle, answer)
        is_restocked |= _restock(bench, turn, start, position, after)
        if rounds.sheds_cards:
            is_restocked = True
            _refill(bench, turn, start, after, bench.location("deck"))
            after.ask_again()
        position = after
    return rounds


def _has_healed_fully(bench: Bench, before: Position, after: Position) -> bool:
    life = after.counter(bench.life, PLAYER)
    return bool(life > before.counter(bench.life, PLAYER) and life >= after.value("max-life", PLAYER))


def _is_free(bench: Bench, turn: Turn, start: Position, cycle: list[Move], answer: Answerer) -> bool:
    with suppress(RuleError):
        after = _one_round(turn, start, cycle, answer, [])
        return after is not None and has_no_less(bench, turn, start, after)
    return False


def _one_round(turn: Turn, start: Position, cycle: list[Move], answer: Answerer, steps: list[Step]) -> Position | None:
    """A round may ask him more or less than the first did, as when his hand has grown past its limit."""
    position, pending, asides = start, list(cycle), 0
    while is_his(position):
        is_play_phase = position.is_play_phase()
        if not pending and (is_play_phase or not start.is_play_phase()):
            return position
        moves = turn.moves(position)
        if pending and pending[0] in moves:
            position = turn.after(position, moves[pending.pop(0)], answer, steps)
        elif is_play_phase and pending[0].ability is None:  # an answer to a question that has not come up
            pending.pop(0)
        elif is_play_phase or asides == _MOST_ASIDES:
            return None
        else:
            asides += 1
            position = turn.after(position, _least_move(moves), answer, steps)
    return None


def _least_move(moves: dict[Move, int]) -> int:
    """He passes, or else gives up a filler."""
    return moves[PASS] if PASS in moves else moves[min(moves, key=lambda move: move.name)]


def _restock(bench: Bench, turn: Turn, start: Position, before: Position, after: Position) -> bool:
    """Puts back what the rounds are about to use up, and says whether there was any such thing.

    A deck that runs out, a victim who falls and a life that is full are the table's limits, and not the cycle's.
    """
    has_changed = False
    for player in after.players():
        life = after.counter(bench.life, player)
        would_fall = 2 * life <= before.counter(bench.life, player)
        if _has_healed_fully(bench, before, after) if player == PLAYER else would_fall:
            after.set_counter(bench.life, player, start.counter(bench.life, player))
            has_changed = True
    victim = turn.deal.stock.victim
    supplies = [bench.location("deck"), bench.location("discard")]
    supplies += [bench.location("hand", victim), bench.location("table", victim)]
    for supply in supplies:
        left = len(after.cards(supply.zone, supply.owner))
        taken = len(before.cards(supply.zone, supply.owner)) - left
        if left < 2 * taken:
            _refill(bench, turn, start, after, supply)
            has_changed = True
    if has_changed:
        after.ask_again()
    return has_changed


def _refill(bench: Bench, turn: Turn, start: Position, position: Position, supply: Location) -> None:
    """He keeps as many cards as he began with."""
    hand = bench.location("hand", PLAYER)
    least = len(start.cards(hand.zone, PLAYER))
    for card in start.cards(supply.zone, supply.owner):
        location = position.location(card)
        is_needed = location is hand and len(position.cards(hand.zone, PLAYER)) <= least
        if location is not supply and card not in turn.deal.cards and not is_needed:
            position.put(card, supply, under=True)
