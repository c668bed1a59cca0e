"""Reads what the abilities of one card do."""

from __future__ import annotations

from dataclasses import replace

from ....language import tree as d
from ....language import types as t
from ....language.definitions import Value
from ....packs.book import Ability, Kind, steps_of
from ..subject import Subject
from .estimates import Estimate, Estimator, one_of, usual_figure
from .facts import MOMENT, SIGHT, VALUE, Code, Fact, Mode, Party, exactly
from .steps import Context, StepReader, changed
from .topics import PLAIN, UNITS, topic_of

_VALUE = d.Local(t.NUMBER, (), "value")  # what a modifier starts from
# What a text may call the start or the end of the turn.
_MOMENTS = {
    **dict.fromkeys(("start_turn", "hazards", "ready", "draw_phase", "take_turn"), "start_turn"),
    **dict.fromkeys(("end_turn", "discard_phase", "hand_limit", "pass_turn"), "end_turn"),
}
_OCCASIONS = ("start_turn", "end_turn", "damage", "heal", "eliminate")  # the terms of the family MOMENT
_MODIFIED = ("hand_limit", "reach", "distance", "cards_to_draw")  # the terms of the family VALUE
_RECURRING = ("damage", "heal", "play", "shoot")  # these can happen several times in a turn
# By the topic of a fact: further terms with which a text may tell it.
_ALSO_TOLD_AS = {
    "reach": ("distance",),
    "distance": ("reach",),
    "in_reach": ("reach", "distance"),
    "eliminate": ("damage",),
    "shoot": ("damage",),
    "held": ("hand_limit",),
    "discard_phase": ("hand_limit",),
    "draw": ("cards_to_draw",),
    "draw_phase": ("deck", "cards_to_draw"),
    "cards_to_draw": ("deck",),
}


def code_of(subject: Subject, kind: Kind) -> Code:
    """Raises `TooLargeError` for code that is too large to be read."""
    abilities = subject.abilities_of(kind)
    is_for_anybody = kind.section not in ("cards", "characters") or any(each.is_anybodys for each in abilities)
    code = Code(is_for_others=is_for_anybody)
    reader = StepReader(subject.rules.book, code)
    steps_read: set[tuple[int, int]] = set()
    for ability in abilities:
        if not ability.is_of_the_core or _was_rewritten(ability):
            _AbilityReader(ability, code, reader).read(_unread_steps(ability, steps_read))
    code.concerns_all = is_for_anybody or any(fact.mode is Mode.CHANGES for fact in code.about("distance"))
    if code.is_for_others:
        code.terms.pop(SIGHT, None)
    for key in kind.printed:
        printed = subject.rules.book.symbols.properties[key]
        if printed.type is t.NUMBER:
            amount = exactly(printed.values[kind.index])
            reader.add(Fact(key, Mode.CHANGES if key == "reach" else Mode.TESTS, amount, is_incidental=key != "reach"))
    for fact in code.facts:
        code.implied_terms.update((fact.topic, *_ALSO_TOLD_AS.get(fact.topic, ())))
    own = [each for each in abilities if not each.is_of_the_core]
    code.is_unlimited |= len(own) == 1 and _answers_without_limit(own[0])
    return code


def _unread_steps(ability: Ability, steps_read: set[tuple[int, int]]) -> d.Block:
    """An ability that has several moments, or that other cards can borrow, is in the book several times."""
    places = [(id(step.place.text), step.place.offset) if step.place else None for step in steps_of(ability)]
    unread = tuple(step for step, place in zip(steps_of(ability), places, strict=True) if place not in steps_read)
    steps_read.update(filter(None, places))
    return unread


def _answers_without_limit(ability: Ability) -> bool:
    return not ability.is_passive and _may_recur(ability) and getattr(ability.about, "name", "") in _RECURRING


def _may_recur(ability: Ability) -> bool:
    """Says whether nothing that it tests, spends or remembers can keep it from working again."""
    steps = steps_of(ability)
    uses_its_card = any(node == d.THIS for node in d.expressions_in(steps))
    remembers = any(isinstance(step, d.Store) for step in d.statements_in(steps))
    looks_back = any(d.is_operation(node, "past", "uses") for node in d.expressions_in(steps))
    return not (ability.origin or ability.conditions or uses_its_card or remembers or looks_back)


def _was_rewritten(ability: Ability) -> bool:
    """Says whether a pack has given other steps to an ability of a core type."""
    return any(step.place and step.place.text.source.pack != "rules" for step in steps_of(ability))


def _is_test_for_room(test: d.Expression) -> bool:
    """Says whether it is the test with which a card is put in play in front of its target."""
    return isinstance(test, d.Operation) and test.name == "can" and test.about.name == "equip"


class _AbilityReader:
    def __init__(self, ability: Ability, code: Code, reader: StepReader) -> None:
        self._ability = ability
        self._code = code
        self._reader = reader
        self._estimate = Estimator({"you": Estimate(party=Party.YOU), "this": Estimate(is_this=True)})
        self._context = Context(self._estimate)

    def read(self, steps: d.Block) -> None:
        ability = self._ability
        self._code.may_negate |= ability.timing == "forbid"
        self._target()
        self._moment()
        aims = ability.target, ability.targets, ability.fixed_target
        tests = *ability.pattern, *ability.conditions, *ability.secret_tests, *ability.target_conditions
        pools = (pick.pool for pick in ability.picks)
        for expression in filter(None, (*aims, *tests, *pools, ability.still, ability.amount, ability.limit)):
            self._reader.expression(expression, self._context)
        self._reader.steps(steps, self._context)
        self._limit()

    def _target(self) -> None:
        ability = self._ability
        aim = ability.target or ability.targets or ability.fixed_target
        is_placed = any(map(_is_test_for_room, ability.target_conditions))
        self._code.is_for_others |= is_placed and ability.target is not None
        if aim is None:
            return
        party = self._estimate(aim).party
        if ability.target:
            party = one_of(party)
        if ability.target_conditions and not is_placed:
            party = {Party.ONE: Party.SOMEONE, Party.ALL: Party.SOME}.get(party, party)
        self._code.aims.append(party)
        self._estimate.known["target"] = Estimate(party=party)

    def _moment(self) -> None:
        ability = self._ability
        if ability.about is None:
            return
        topic = topic_of(ability.about.name)
        if topic in _OCCASIONS:
            self._code.terms.setdefault(MOMENT, set()).add(topic)
        if topic in _MOMENTS:
            self._code.implied_terms.add(_MOMENTS[topic])
        if ability.temporary:  # it may end at either moment
            self._code.implied_terms.update(_MOMENTS.values())
        if isinstance(ability.about, Value) and ability.amount is not None:
            self._modifier(topic, ability.about, ability.amount)
            return
        self._reader.add(Fact(topic, Mode.ANSWERS, party=self._whose_event()))
        self._code.is_open |= ability.about.pack not in ("rules", "")
        if topic == "draw_phase":  # its text may well tell of the usual cards
            usual = self._reader.usual_draw()
            self._reader.add(Fact(topic, Mode.TESTS, also=usual, is_incidental=True))

    def _modifier(self, topic: str, value: Value, amount: d.Expression) -> None:
        self._code.is_open |= topic not in PLAIN
        if topic in _MODIFIED:
            self._code.terms.setdefault(VALUE, set()).add(topic)
        if value.gives is not t.NUMBER:
            self._reader.add(Fact(topic, Mode.CHANGES))
            return
        fact = changed(topic, _VALUE, amount, self._estimate, usual_figure(value))
        self._reader.add(replace(fact, unit=UNITS.get(topic, "")))
        if topic == "distance":
            own = (name for name, local in value.parts.items() if local == self._ability.own_field)
            self._code.terms.setdefault(SIGHT, set()).update(list(own) or value.parts)

    def _whose_event(self) -> Party:
        """Gives the player who must be the subject of the event that it answers."""
        ability = self._ability
        assert ability.about
        players = [each.name for each in ability.about.parameters if each.type is t.PLAYER]
        if not players or ability.is_passive:
            return Party.UNKNOWN

        def is_subject(node: d.Expression) -> bool:
            return isinstance(node, d.Operation) and node.name == "field" and node.about.name == players[0]

        if ability.own_field is not None and is_subject(ability.own_field):
            return Party.YOU
        for test in ability.pattern:
            match test:
                case d.Operation(name="no", parts=(d.Operation(name="same", parts=(one, d.YOU)),)) if is_subject(one):
                    return Party.ANOTHER
        is_tested = any(is_subject(node) for node in d.walk(*ability.expressions()))
        return Party.UNKNOWN if is_tested or ability.conditions or ability.own_field else Party.ONE

    def _limit(self) -> None:
        ability = self._ability
        if ability.limit is not None:
            self._reader.add(Fact("limit", Mode.TESTS, self._estimate(ability.limit).amount, is_incidental=True))
            return
        is_in_play_phase = ability.window is not None and ability.window.name == "play_phase"
        self._code.is_unlimited |= is_in_play_phase and _may_recur(ability)
