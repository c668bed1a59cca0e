"""Scores the options of a decision: what each does to every player, times the stance towards him."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...compiler.layout import TARGET
from ...language import types as t
from ...language.typed import ACTION_ID, EVENT_HEAD
from ...machine import driver
from ...machine.errors import RuleError
from ...machine.journal import cause_of, play_behind
from ...machine.options import is_play_phase
from ...machine.program import Program
from ...machine.state import Question, State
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


class Move(NamedTuple):
    key: Key
    target: int  # a player
    thing: int  # the card that is picked or aimed at
    card: int  # the card that is played


class Judge:
    def __init__(self, program: Program, knowledge: Knowledge) -> None:
        self.program, self.knowledge, self.material = program, knowledge, Material(program, knowledge.prices)
        book = program.book
        self.ids, self.prompts = [kind.id for kind in book.kinds], ("", *book.symbols.prompts)
        self.abilities = [
            (each.holder.id, each.name, each.about.name if each.about else "", each.origin is not None)
            for each in book.abilities
        ]
        self.families = [kind.types[-1:] for kind in book.kinds]
        self.has_subject = {
            at for at, each in program.actions.items() if each.parameters and each.parameters[0].type == t.PLAYER
        }
        self.outlooks: dict[Any, Any] = {}  # kept here for `Beliefs`, since it lasts as long as the rules

    def move(self, s: State, question: Question, option: Any, cause: str) -> Move | None:
        """None for a choice that no table could describe, such as of a word."""
        me, owners, is_endgame = question.player, self.program.owners, len(s.circles[0]) < 3
        if question.kind is None:
            index, card, _, target = option
            holder, name, window, is_played = self.abilities[index]
            thing = target if self.program.abilities[index].aims_at_cards else 0
            target = owners[s.places[thing]] if thing else target
            wares = self.ids[s.names[thing]] if thing and not target else ""
            return Move(
                (holder, name, window, wares, target == me, is_endgame), target, thing, card if is_played else 0
            )
        prompt = "cost" if question.declared else self.prompts[question.prompt]
        if question.kind is t.PLAYER:
            return Move((cause, prompt, "", "", option == me, False), option, 0, 0)
        if question.kind is not t.CARD:
            return None
        zone = s.places[option] if option > 0 else -option
        key = cause, prompt, self.program.zones[zone].name, "" if option > 0 else "blind", owners[zone] == me, False
        return Move(key, owners[zone], max(option, 0), 0)

    def setting(self, s: State, question: Question) -> tuple[str, list[int]]:
        """The id of what caused the question, and each player's part in it."""
        me, parties, event = question.player, [BYSTANDER] * (len(s.seats) + 1), s.events[question.cause]
        cause = cause_of(s, question.cause)
        if cause and cause[2] >> me & 1:
            parties[cause[1] if cause[1] != me else s.events[play_behind(s, question.cause)][TARGET]] = RIVAL
        if event[ACTION_ID] in self.has_subject:
            parties[event[EVENT_HEAD]] = SUBJECT
        parties[me] = ACTOR
        return self.ids[cause[0]] if cause and cause[2] >> me & 1 and not question.declared else "", parties

    def best(self, s: State, stances: Sequence[float], moment: int) -> int | None:
        """The position of the best option, or None if only looking ahead can tell. `moment` breaks ties."""
        question = s.question
        assert question
        options, me, effects = question.options, question.player, self.knowledge.effects
        in_own_time = is_play_phase(s, question)
        if in_own_time and options[-1] is None and len(s.events) > _LONGEST_TURN:
            return len(options) - 1
        (cause, parties), conditions = self.setting(s, question), self.material.conditions(s)
        best, best_score = 0, -1e9
        for turn in range(len(options)):
            position = (turn + moment) % len(options)
            if options[position] is None:
                score = 0.03 if in_own_time else -0.01
            elif (move := self.move(s, question, options[position], cause)) is None:
                return None
            elif (effect := effects.get(move.key)) is None:
                score = _UNTRIED - (self._worth(s, move.thing, me) if move.target == me else 0)
            elif question.kind is t.CARD and move.thing and effect[LOST] + effect[TAKEN] + effect[TAKEN_IN_PLAY] < 0.2:
                return None  # the card matters for what it shows, not for who gets it
            else:
                score = self._score(s, me, move, effect, stances, parties, conditions)
                if move.card:  # a card that is spent is not there later
                    price = self.material.held[s.names[move.card]]
                    score -= stances[me] * (0.1 * price + max(0.0, price - self.material.held[options[position][2]]))
            if score > best_score:
                best, best_score = position, score
        return best

    def _score(
        self,
        s: State,
        me: int,
        move: Move,
        effect: list[float],
        stances: Sequence[float],
        parties: list[int],
        conditions: list[int],
    ) -> float:
        material, score = self.material, 0.0
        for player in s.circles[0]:
            party = AIMED_AT if player == move.target != me else parties[player]
            score += stances[player] * effect[party + conditions[player]]
        if move.thing:
            name = s.names[move.thing]
            gained = effect[TAKEN] * material.held[name] + effect[TAKEN_IN_PLAY] * material.in_play[name]
            score += stances[me] * gained - stances[move.target] * effect[LOST] * self._worth(s, move.thing, me)
        if effect[PLACED]:
            holder, name = move.target or me, s.names[move.card]
            ousted = (
                sum(material.in_play[s.names[each]] for each in self.relatives(s, name, holder))
                if effect[DISPLACED]
                else 0
            )
            score += stances[holder] * (effect[PLACED] * material.in_play[name] - effect[DISPLACED] * ousted)
        return score

    def relatives(self, s: State, name: int, holder: int) -> list[int]:
        """His cards in play of that same type."""
        cards = (card for zone in self.material.tables for card in s.zones[zone + holder])
        return [card for card in cards if self.families[s.names[card]] == self.families[name]]

    def _worth(self, s: State, card: int, me: int) -> float:
        if not card:
            return 0.0
        (owner, how), name = self.material.lies(s, card), s.names[card]
        if how != "held":
            return self.material.in_play[name] if how else 0.0
        spares = sum(s.names[each] == name for each in s.zones[s.places[card]]) - 1 if owner == me else 0
        return self.material.held[name] * 0.85**spares

    def selfishly(self, s: State) -> int:
        assert s.question
        if len(s.question.options) == 1:
            return 0
        stances = [-0.7] * (len(s.seats) + 1)
        stances[0], stances[s.question.player] = 0.0, 1.0
        return self.best(s, stances, len(s.events)) or 0

    def resolved(self, s: State, position: int) -> State:
        """A copy after that option and all that it sets off, with everybody answering for himself."""
        after = s.copy()
        after.log, after.unattended = None, True
        driver.answer(after, position)
        for _ in range(_LONGEST_RESOLUTION):
            if not after.question or is_play_phase(after, after.question) or after.turns != s.turns:
                break
            driver.answer(after, self.selfishly(after))
        return after

    def look_ahead(self, sampled: State, stances: Sequence[float]) -> int:
        assert sampled.question

        def outcome(position: int) -> float:
            try:
                after = self.resolved(sampled, position)
            except RuleError:
                return -1e9
            return sum(stances[player] * self.material.of(after, player) for player in after.seats)

        count = len(sampled.question.options)
        return max(sorted({*range(min(count, _MOST_LOOKED_AT - 1)), count - 1}), key=outcome)
