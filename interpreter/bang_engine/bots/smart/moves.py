"""Gives each option of a decision a key, so that what was measured of one holds for all others with that key."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from ...language import types as t
from ...position import ItemQuestion, Location, Position, Question, WindowQuestion
from .reader import Reader

# The axis `party`, which is a player's part in an option. One who has several parts takes the first of them.
ACTOR = 0  # he decides
AIMED_AT = 1  # the option picks him, or a card of his
SUBJECT = 2  # the action that asks is about him
RIVAL = 3  # his play led to the question, or the actor's own play that did was aimed at him
BYSTANDER = 4
PARTIES = 5

# The suffixes of a situation.
TWO_LEFT = "+two-left"
HURT = "+hurt"  # the actor has less than his full life
ANY_SUFFIX = "+any"  # in the findings, it stands for either of those, for both and for neither


class Key(NamedTuple):
    """Options with the same key are taken to do the same."""

    owner: str  # the id of the card or rule under which its findings are filed
    what: str  # an ability's name; or, for a pick, the prompt and more, with colons
    on_self: bool  # whether it picks the actor, or a card of his
    situation: str  # the action that offers it, that action's numbers, and the suffixes, as in `shoot 1+hurt`

    @property
    def is_pick(self) -> bool:
        """Says whether it is the choice of a player or a card, and no play."""
        return ":" in self.what

    @property
    def window(self) -> str:
        """Gives the name of the action that offers it."""
        return self.base_situation.partition(" ")[0]

    @property
    def base_situation(self) -> str:
        """Gives its situation without the suffixes."""
        return self.situation.partition("+")[0]


class Move(NamedTuple):
    """One option. A field that it has no use for is 0."""

    key: Key | None
    target: int = 0  # the player whom it picks, or whose card it picks
    picked: int = 0  # the card that it picks, unless it does so blind
    used: int = 0  # the card that it uses
    holder: int = 0  # the name of the card or rule whose ability it is


PASS = Move(Key("", "", False, ""))
UNKEYED = Move(None)  # such as the choice of a word


@lru_cache(maxsize=8192)
def _move(
    owner: str, what: str, on_self: bool, situation: str, target: int, picked: int = 0, used: int = 0, holder: int = 0
) -> Move:
    """The same moves come up again and again, and it is faster to look one up than to make its two records."""
    return Move(Key(owner, what, on_self, situation), target, picked, used, holder)


def moves_of(reader: Reader, position: Position, is_hurt: bool) -> tuple[list[Move], list[int]]:
    """Gives a move for each option of the open question, and each seat's party in those that do not pick him."""
    question = position.question
    assert question
    me = question.player
    parties = [BYSTANDER] * (len(position.seats) + 1)  # by player, so that place 0 takes what is said of nobody
    cause_id = ""
    situation = question.action.name if type(question) is WindowQuestion else ""
    if not position.is_play_phase():
        cause = position.cause(question)
        if cause and cause.seen_by >> me & 1:
            rival = position.target_of_cause(question) if cause.player == me else cause.player
            parties[rival] = RIVAL
            cause_id = reader.ids[cause.name]
        parties[reader.subject(position, question)] = SUBJECT
        for number in reader.numbers(position, question):
            situation += f" {number}"
    parties[me] = ACTOR
    if len(position.players()) <= 2:
        situation += TWO_LEFT
    if is_hurt:
        situation += HURT

    if type(question) is ItemQuestion:
        moves = [_pick(reader, position, question, option, cause_id, situation) for option in question.options]
    else:
        moves = _plays(reader, position, question, situation)
    return moves, parties[1:]


def _plays(reader: Reader, position: Position, question: Question, situation: str) -> list[Move]:
    me = question.player
    moves = []
    for play in question.options:
        if play is None:
            moves.append(PASS)
            continue
        ability, card, target = play
        what, owner, holder, aims_at_cards = reader.abilities[ability]
        picked = 0
        if aims_at_cards and target:
            picked = target
            target = position.location(picked).owner
            if not target and position.knows(me, picked):  # what it does to nobody's card depends on that card
                owner = reader.ids[position.names[picked]]
        used = card if card > 0 else 0  # a temporary ability has its effect's key there, which is no card
        moves.append(_move(owner, what, target == me, situation, target, picked, used, holder))
    return moves


def _pick(reader: Reader, position: Position, question: ItemQuestion, item: Any, cause_id: str, situation: str) -> Move:
    """A pick is filed under the card that led to it, or under the one whose cost it pays."""
    if item is None:
        return PASS
    me = question.player
    if question.paying:
        ability, _, _ = question.paying.play
        paid_for = reader.abilities[ability]
        owner = paid_for.holder_id
        what = f"{paid_for.name}:cost"
    else:
        owner = cause_id
        what = f":{question.prompt}"

    if question.kind is t.PLAYER:
        return _move(owner, what, item == me, situation, item)
    if question.kind is not t.CARD:
        return UNKEYED
    if type(item) is Location:
        location, picked = item, 0
    else:
        location, picked = position.location(item), item
    what += f":{location.zone.name}"
    if not picked:
        what += ":blind"
    return _move(owner, what, location.owner == me, situation, location.owner, picked)
