"""Scores the options of a decision: what each does to every player, times the stance towards him."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...language import types as t
from ...position import Engine, ItemQuestion, Location, Position, Question, RuleError
from .material import CONDITIONS, Material, Prices

# An effect is a list: the change in material for each party in each condition, and then where cards ended up.
PARTIES = ACTOR, AIMED_AT, SUBJECT, RIVAL, BYSTANDER = range(0, 5 * CONDITIONS, CONDITIONS)
LOST, TAKEN, TAKEN_IN_PLAY, PLACED, DISPLACED, EFFECT_SIZE = range(5 * CONDITIONS, 5 * CONDITIONS + 6)
# The holder's id comes first; then the ability or prompt, the window, the card aimed at, and two facts of the table.
Key = tuple[str, str, str, str, bool, bool]
_UNTRIED, _LONGEST_RESOLUTION, _LONGEST_TURN, _MOST_LOOKED_AT = 0.02, 40, 300, 8


@dataclass
class Knowledge:
    effects: dict[Key, list[float]] = field(default_factory=dict)
    prices: Prices = field(default_factory=Prices)
    harms: dict[str, tuple[float, float]] = field(default_factory=dict)  # by ability: to its target, and to all others


class Attempt(NamedTuple):
    key: Key
    target: int  # a player
    thing: int  # the card that is picked or aimed at
    card: int  # the card that is played


class Judge:
    def __init__(self, engine: Engine, knowledge: Knowledge) -> None:
        self.book = book = engine.book
        self.engine, self.knowledge, self.material = engine, knowledge, Material(book, knowledge.prices)
        self.ids = [kind.id for kind in book.kinds]
        self.abilities = [
            (each.holder.id, each.name, each.about.name if each.about else "", each.origin is not None)
            for each in book.abilities
        ]
        self.families = [kind.types[-1:] for kind in book.kinds]
        self.has_subject = {
            each.index
            for each in book.symbols.actions.values()
            if each.parameters and each.parameters[0].type == t.PLAYER
        }
        self.outlooks: dict[Any, Any] = {}  # kept here for `Beliefs`, since it lasts as long as the rules

    def for_engine(self, engine: Engine) -> Judge:
        """One that knows the same, for another load of the same packs."""
        other = Judge(engine, self.knowledge)
        other.outlooks = self.outlooks
        return other

    def move(self, s: Position, question: Question, option: Any, cause: str) -> Attempt | None:
        """None for a choice that no table could describe, such as of a word."""
        me, is_endgame = question.player, len(s.players()) < 3
        if not isinstance(question, ItemQuestion):
            index, card, target = option
            holder, name, window, is_played = self.abilities[index]
            thing = target if self.book.abilities[index].aims_at_cards else 0
            target = s.location(thing).owner if thing else target
            aimed_card = self.ids[s.faces[thing].name] if thing and not target else ""
            key = holder, name, window, aimed_card, target == me, is_endgame
            return Attempt(key, target, thing, card if is_played else 0)
        prompt = "cost" if question.paying else question.prompt
        if question.kind is t.PLAYER:
            return Attempt((cause, prompt, "", "", option == me, False), option, 0, 0)
        if question.kind is not t.CARD:
            return None
        is_blind = isinstance(option, Location)
        where = option if is_blind else s.location(option)
        key = cause, prompt, where.zone.name, "blind" * is_blind, where.owner == me, False
        return Attempt(key, where.owner, 0 if is_blind else option, 0)

    def setting(self, s: Position, question: Question) -> tuple[str, list[int]]:
        """The id of what caused the question, and each player's part in it."""
        me, parties, (action, fields) = question.player, [BYSTANDER] * (len(s.seats) + 1), s.event_of(question)
        cause = each if (each := s.cause(question)) and each.seen_by >> me & 1 else None
        if cause:
            parties[cause.player if cause.player != me else s.target_of_cause(question)] = RIVAL
        if action in self.has_subject:
            parties[fields[0]] = SUBJECT
        parties[me] = ACTOR
        is_cost = isinstance(question, ItemQuestion) and question.paying
        return self.ids[cause.name] if cause and not is_cost else "", parties

    def best(self, s: Position, stances: Sequence[float], moment: int) -> int | None:
        """The index of the best option, or None if only looking ahead can tell. `moment` breaks ties."""
        question = s.question
        assert question
        options, me, effects = question.options, question.player, self.knowledge.effects
        in_own_time = s.is_play_phase()
        if in_own_time and options[-1] is None and s.events_this_turn > _LONGEST_TURN:
            return len(options) - 1
        (cause, parties), conditions = self.setting(s, question), self.material.conditions(s)
        best, best_score = 0, -1e9
        for turn in range(len(options)):
            at = (turn + moment) % len(options)
            if options[at] is None:
                score = 0.03 if in_own_time else -0.01
            elif (move := self.move(s, question, options[at], cause)) is None:
                return None
            elif (effect := effects.get(move.key)) is None:
                score = _UNTRIED - (self._worth(s, move.thing, me) if move.target == me else 0)
            elif (
                type(question) is ItemQuestion
                and move.thing
                and effect[LOST] + effect[TAKEN] + effect[TAKEN_IN_PLAY] < 0.2
            ):
                return None  # the card matters for what it shows, not for who gets it
            else:
                score = self._score(s, me, move, effect, stances, parties, conditions)
                if move.card:  # a card that is spent is not there later
                    played_as = self.book.abilities[options[at][0]].holder.index
                    price = self.material.held[s.faces[move.card].name]
                    score -= stances[me] * (0.1 * price + max(0.0, price - self.material.held[played_as]))
            if score > best_score:
                best, best_score = at, score
        return best

    def _score(
        self,
        s: Position,
        me: int,
        move: Attempt,
        effect: list[float],
        stances: Sequence[float],
        parties: list[int],
        conditions: list[int],
    ) -> float:
        material, score = self.material, 0.0
        for player in s.players():
            party = AIMED_AT if player == move.target != me else parties[player]
            score += stances[player] * effect[party + conditions[player]]
        if move.thing:
            name = s.faces[move.thing].name
            gained = effect[TAKEN] * material.held[name] + effect[TAKEN_IN_PLAY] * material.in_play[name]
            score += stances[me] * gained - stances[move.target] * effect[LOST] * self._worth(s, move.thing, me)
        if effect[PLACED]:
            holder, name = move.target or me, s.faces[move.card].name
            ousted = (
                sum(material.in_play[s.faces[each].name] for each in self.relatives(s, name, holder))
                if effect[DISPLACED]
                else 0
            )
            score += stances[holder] * (effect[PLACED] * material.in_play[name] - effect[DISPLACED] * ousted)
        return score

    def relatives(self, s: Position, name: int, holder: int) -> list[int]:
        """His cards in play of that same type."""
        cards = (card for zone in self.material.tables for card in s.cards(zone, holder))
        return [card for card in cards if self.families[s.faces[card].name] == self.families[name]]

    def _worth(self, s: Position, card: int, me: int) -> float:
        if not card:
            return 0.0
        (owner, how), name = self.material.lies(s, card), s.faces[card].name
        if how != "held":
            return self.material.in_play[name] if how else 0.0
        spares = sum(s.faces[each].name == name for each in s.cards(self.material.hand, me)) - 1 if owner == me else 0
        return self.material.held[name] * 0.85**spares

    def selfishly(self, s: Position) -> int:
        assert s.question
        if len(s.question.options) == 1:
            return 0
        stances = [-0.7] * (len(s.seats) + 1)
        stances[0], stances[s.question.player] = 0.0, 1.0
        return self.best(s, stances, s.events_this_turn) or 0

    def resolved(self, s: Position, at: int) -> Position:
        """A copy after that option and all that it sets off, with everybody answering for himself."""
        after = s.rehearsal()
        after.apply(at)
        for _ in range(_LONGEST_RESOLUTION):
            if not after.question or after.is_play_phase() or after.turns != s.turns:
                break
            after.apply(self.selfishly(after))
        return after

    def look_ahead(self, sampled: Position, stances: Sequence[float]) -> int:
        assert sampled.question

        def outcome(at: int) -> float:
            try:
                after = self.resolved(sampled, at)
            except RuleError:
                return -1e9
            return sum(stances[player] * self.material.of(after, player) for player in after.seats)

        count = len(sampled.question.options)
        return max(sorted({*range(min(count, _MOST_LOOKED_AT - 1)), count - 1}), key=outcome)
