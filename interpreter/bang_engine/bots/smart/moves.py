"""Sorts the options of a decision into kinds, so that what was measured of one holds for the others."""

from __future__ import annotations

from typing import Any

from ...language import types as t
from ...packs.book import Book
from ...position import ItemQuestion, Location, Position, Question, WindowQuestion

# A player's part in an option.
ACTOR, AIMED_AT, SUBJECT, RIVAL, BYSTANDER = range(PARTIES := 5)
# The id of the card that it tells about, what is done, whether to the actor himself, and the situation.
Key = tuple[str, str, bool, str]
# Its key, the player and the card that it picks, the card that it uses, and the name whose ability it is.
Move = tuple[Key | None, int, int, int, int]
PASS: Move = (("", "", False, ""), 0, 0, 0, 0)
UNSORTED: Move = (None, 0, 0, 0, 0)  # such as the choice of a word
TWO_LEFT, HURT, ANYHOW = "+two-left", "+hurt", "+any"  # the ends of a situation


class Reader:
    """The parts of a rule set that the bot reads. They are all the core's, and none is a card."""

    def __init__(self, book: Book) -> None:
        self.book, symbols = book, book.symbols
        self.hand, self.role, self.deck = (symbols.zones[each] for each in ("hand", "role", "deck"))
        self.life, self.max_life, self.shoot = (
            symbols.counters["life"],
            symbols.values["max-life"],
            symbols.actions["shoot"],
        )
        self.fronts = [
            each for each in symbols.zones.values() if each.per_player and each.active and each.visible == "all"
        ]
        numbers = [each for each in symbols.counters.values() if each.visible and each.type == t.NUMBER]
        self.goods = [
            each for each in numbers if each.per != "table" and each.lasts != "turn" and each is not self.life
        ]
        self.purses = [each for each in self.goods if each.per == "player"]
        self.ids = [kind.id for kind in book.kinds]
        self._abilities = [
            (each.holder.id, each.name, each.holder.index, each.aims_at_cards) for each in book.abilities
        ]
        actions = [*symbols.actions.values(), *book.windows()]
        self._has_subject = {each.index for each in actions if each.parameters and each.parameters[0].type == t.PLAYER}
        self._numbers = {
            each: [at for at, part in enumerate(each.parameters) if part.type == t.NUMBER] for each in book.windows()
        }

    def subject(self, s: Position, question: Question) -> int:
        """The player whom the action that asks is about."""
        action, fields = s.event_of(question)
        return fields[0] if action in self._has_subject else 0

    def numbers(self, s: Position, question: Question) -> list[int]:
        """Those of the action that offers, such as the misses that `shoot` needs."""
        places = self._numbers.get(question.action) if type(question) is WindowQuestion else None
        fields = s.event_of(question)[1] if places else ()
        return [fields[at] for at in places or () if at < len(fields)]

    def moves(self, s: Position, is_hurt: bool) -> tuple[list[Move], list[int]]:
        """One for each option, and each seat's part in those that do not pick him."""
        question = s.question
        assert question
        me, parties, cause = question.player, [BYSTANDER] * (len(s.seats) + 1), ""
        situation = question.action.name if type(question) is WindowQuestion else ""
        if not s.is_play_phase():
            if (behind := s.cause(question)) and behind.seen_by >> me & 1:
                parties[behind.player if behind.player != me else s.target_of_cause(question)] = RIVAL
                cause = self.ids[behind.name]
            parties[self.subject(s, question)] = SUBJECT
            situation += "".join([f" {each}" for each in self.numbers(s, question)])
        parties[me] = ACTOR
        situation += TWO_LEFT * (len(s.players()) < 3) + HURT * is_hurt
        if type(question) is ItemQuestion:
            return [self._pick(s, question, each, cause, situation) for each in question.options], parties[1:]
        moves = []
        for option in question.options:
            if option is None:
                moves.append(PASS)
                continue
            index, card, target = option
            owner, what, name, aims_at_cards = self._abilities[index]
            thing = target if aims_at_cards else 0
            if thing and not (target := s.location(thing).owner):  # what it does then depends on that card
                owner = self.ids[s.names[thing]] if s.knows(me, thing) else owner
            moves.append(((owner, what, target == me, situation), target, thing, card if card > 0 else 0, name))
        return moves, parties[1:]

    def _pick(self, s: Position, question: ItemQuestion, option: Any, cause: str, situation: str) -> Move:
        me, what = question.player, f":{question.prompt}"
        if option is None:
            return PASS
        if question.paying:
            cause, name, _, _ = self._abilities[question.paying.play[0]]
            what = f"{name}:cost"
        if question.kind is t.PLAYER:
            return (cause, what, option == me, situation), option, 0, 0, 0
        if question.kind is not t.CARD:
            return UNSORTED
        at, thing = (option, 0) if type(option) is Location else (s.location(option), option)
        key = cause, f"{what}:{at.zone.name}{'' if thing else ':blind'}", at.owner == me, situation
        return key, at.owner, thing, 0, 0

    def is_hurt(self, s: Position, player: int) -> bool:
        return bool(s.counter(self.life, player) < s.values([(self.max_life, player)])[0])
