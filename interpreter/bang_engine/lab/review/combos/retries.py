"""Finds an answer to an attack that can be tried again and again, since it costs nothing and has no limit."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ....packs.book import Ability
from ....position import Position, RuleError
from ....wording import Sentence
from ..findings import Finding, FindingKind
from ..wording import Name, names
from .bench import NEIGHBOUR, Bench, Stock
from .pieces import Piece
from .suspects import Suspects
from .turn import END_TURN, Step, Turn, passively

_TRIES = 6  # in a row. With a whole suit on top of the deck, luck ends no series that is so short
_LONGEST_ATTACK = 30  # decisions


def find_retries(bench: Bench, pieces: list[Piece], suspects: Suspects) -> None:
    """Gives each such piece of the pack to a victim at his last life, and has each card played at him."""
    attacks = [piece for piece in pieces if piece.zone.name == "hand"]
    for piece in pieces:
        for ability in bench.subject.abilities_of(piece.kind):
            if piece.is_own and _is_unlimited_answer(bench, ability):
                _try_attacks(bench, piece, ability, attacks, suspects)


def _is_unlimited_answer(bench: Bench, ability: Ability) -> bool:
    is_answer = ability.timing == "during" and ability.about is not bench.book.symbols.actions["play-phase"]
    return is_answer and ability.works_in_play and ability.limit is None and not ability.picks


def _try_attacks(bench: Bench, piece: Piece, ability: Ability, attacks: list[Piece], suspects: Suspects) -> None:
    stock = Stock(spare_cards=bench.usual_hand(2), victims_hand=bench.usual_hand(2), victims_life=1)
    if piece.is_card:
        stock = replace(stock, victims_table=(piece.kind,))
    elif piece.kind.section == "characters":
        stock = replace(stock, victims_character=piece.kind)
    else:
        return
    for attack in sorted(attacks, key=lambda each: -len(each.kind.copies)):
        for suit in bench.suits:
            if bench.effort.is_spent:
                return
            with suppress(RuleError):
                turn = Turn(bench, bench.deal((attack,), replace(stock, top_suit=suit)))
                if steps := _series(bench, turn, ability):
                    suspects.add(turn, steps, partial(_finding, piece, attack), blamed=piece)
                    return


def _series(bench: Bench, turn: Turn, ability: Ability) -> list[Step]:
    """Gives the steps up to the last of those tries, or none if he does not get so many."""
    position = turn.deal.position
    options = [option for move, option in turn.moves(position).items() if move != END_TURN]
    steps: list[Step] = []
    tries: list[Position] = []  # where he made each try of this series
    while options and len(steps) < _LONGEST_ATTACK:
        steps.append(Step(position, options[0]))
        position = position.copy()
        position.apply(options[0])
        question = position.question
        if question is None or position.is_play_phase():
            break
        options = [at for at, play in enumerate(question.options) if _is_use_of(ability, play)]
        if not options or question.player != NEIGHBOUR:
            options = [passively(question)]
            continue
        if tries and not _was_free_try(bench, tries[-1], position):
            tries.clear()
        if len(tries) == _TRIES:
            return steps
        tries.append(position)
    return []


def _is_use_of(ability: Ability, option: object) -> bool:
    return isinstance(option, tuple) and option[0] == ability.index


def _was_free_try(bench: Bench, before: Position, after: Position) -> bool:
    """Says whether he is asked the same again, has turned up or drawn a card, and has paid nothing."""
    assert before.question and after.question
    deck, hand = bench.zones["deck"], bench.zones["hand"]
    return (
        before.question.event == after.question.event
        and before.bookkeeping() == after.bookkeeping()
        and len(after.cards(deck)) < len(before.cards(deck))
        and len(after.cards(hand, NEIGHBOUR)) >= len(before.cards(hand, NEIGHBOUR))
    )


def _finding(piece: Piece, attack: Piece, ids: tuple[str, ...]) -> Finding:
    sentence = Sentence("review.loop-retries", names=names(ids), attack=Name(attack.kind.id))
    return Finding(
        FindingKind.LOOP, ids, (sentence, Sentence("review.loop-needs-limit")), facts={"round": [piece.kind.id]}
    )
