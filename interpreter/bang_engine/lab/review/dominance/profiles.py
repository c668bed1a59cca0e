"""A whole card in normal form: the ways in which its player can use it, and what it does by itself."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ....language import tree as d
from ....language import types as t
from ....language.definitions import Action, Definition
from ....packs.book import Ability, Kind, Temporary, steps_of
from ..effort import Effort
from . import terms
from .expressions import core_name, field, full_name
from .meanings import ACTIONS, FURTHER_USES, GOOD, Worth
from .parties import Outcome, outcomes_of
from .statements import StatementReader
from .steps import Effect, holder_by
from .terms import ONE, TARGET, THIS, TRUE, YOU, Term, TooInvolved, term

_OWN_HAND = term("contents", term("zone hand", YOU))
_PLACING = term("action equip", THIS, YOU)


@dataclass(frozen=True)
class Limit:
    most: Term
    is_per_turn: bool
    tally: str  # empty if only this ability counts towards it


@dataclass(frozen=True)
class Use:
    """An ability that its player picks."""

    window: Term  # when, and from which zone
    condition: Term
    aim: Term  # what must hold of its target
    affordable: Term  # that he can pay its cost
    limit: Limit | None
    outcomes: tuple[Outcome, ...]

    @property
    def is_placing(self) -> bool:
        """Whether it puts the card in play in front of its own player."""
        return any(each.what == _PLACING for each in self.outcomes)


@dataclass(frozen=True)
class Profile:
    kind: Kind
    uses: tuple[Use, ...]
    standing: tuple[Outcome, ...]  # of its triggers, modifiers and bans


def profile_of(kind: Kind, abilities: Sequence[Ability], hooked: frozenset[Definition], effort: Effort) -> Profile:
    """Raises `TooInvolved`."""
    own = [each for each in abilities if not each.temporary and each.timing != "toll"]
    reader = _AbilityReader(kind, hooked, effort)
    # In a card that can get in front of another player, `you` may be a friend or a foe.
    is_his_own = not any(_passes_the_card_on(each) for each in own)
    uses = tuple(reader.use(each, is_his_own or each.is_played) for each in own if _is_use(each))
    return Profile(kind, uses, reader.standing([each for each in own if not _is_use(each)], is_his_own))


def _is_use(ability: Ability) -> bool:
    """A trigger that he may decline, or pays for, is never better than to have its effect for free."""
    return ability.timing == "during" or ability.is_played or ability.target is not None


def _passes_the_card_on(ability: Ability) -> bool:
    """Says whether it may move its own card to another player."""
    for call in d.expressions_in(steps_of(ability)):
        if not isinstance(call, d.Operation) or not call.parts or d.THIS not in (call.parts[0], *call.parts[0].parts):
            continue
        if call.name == "move" or core_name(call.about) in ("equip", "give", "take", "swap"):
            receivers = {each for each in d.walk(call.parts[1]) if each.type in (t.PLAYER, t.CARD)} - {d.YOU, d.THIS}
            if receivers and ability.fixed_target != d.YOU:
                return True
    return False


class _AbilityReader(StatementReader):
    def __init__(self, kind: Kind, hooked: frozenset[Definition], effort: Effort) -> None:
        super().__init__(kind, hooked, effort)
        self._modified: dict[tuple[Term, ...], Term] = {}  # by moment: the value after the card's modifiers so far

    def _start(self, ability: Ability) -> None:
        self.start_ability()
        is_anybodys = ability.is_anybodys or (ability.zone is not None and not ability.zone.per_player)
        self.holds = {self.local("you"): term("anybody") if is_anybodys else YOU, self.local("this"): THIS}

    def use(self, ability: Ability, is_his_own: bool) -> Use:
        self.steps, self._modified = [], {}
        self._start(ability)
        window, condition = self._occasion(ability)
        aim = self._aim(ability)
        limit = self._limit(ability)
        affordable = self._affordable(ability)
        self._read_effect(ability)
        return Use(window, condition, aim, affordable, limit, outcomes_of(self.steps, window, is_his_own))

    def standing(self, abilities: list[Ability], is_his_own: bool) -> tuple[Outcome, ...]:
        self.steps, self._modified = [], {}
        for ability in sorted(abilities, key=lambda each: each.stage):
            self._start(ability)
            self._read_standing(ability)
        return outcomes_of(self.steps, None, is_his_own)

    def set_up(self, temporary: Temporary, parts: tuple[Term, ...]) -> None:
        holder, card, *memory = parts
        bound = {local.slot: each for local, each in zip(temporary.memory, memory, strict=True)}
        bound |= {"you": holder, "this": card}
        number = len(self.moment) + 1
        endings = []
        for ability in (each for each in temporary.abilities if each.is_own and each.about):
            with self._apart(bound, number):
                endings.append(term("until", *self._occasion(ability)))
        duration = term(f"then {temporary.lasts}", holder, *sorted(endings), number=temporary.once)
        for ability in (each for each in temporary.abilities if not each.is_own and each.timing != "toll"):
            if ability.timing == "during":
                raise TooInvolved
            with self._apart(bound, number), self.at(duration):
                self._read_standing(ability)

    @contextmanager
    def _apart(self, bound: dict[str, Term], number: int) -> Iterator[None]:
        """Reads a temporary ability, which knows only what it remembers."""
        holds, paid = self.holds, self.paid
        self.holds = {}
        with self.in_frame(bound, number):
            yield
        self.holds, self.paid = holds, paid

    def _read_standing(self, ability: Ability) -> None:
        moment, condition = self._occasion(ability)
        tests = [condition, self._aim(ability), self.read(ability.still) if ability.still else TRUE]
        if limit := self._limit(ability):
            used = term("uses", term(limit.tally), number=limit.is_per_turn)
            tests.append(terms.at_least(limit.most, terms.plus(used, ONE)))
        tests.append(self._affordable(ability))
        with self.at(moment), self.guarded(terms.all_of(*tests)):
            if ability.timing == "modify":
                self._read_modifier(ability)
            elif ability.timing == "forbid":
                self._read_ban(ability)
            else:
                if ability.timing == "instead":
                    self.note(Effect(term("replaces")))
                self._read_effect(ability)

    def _occasion(self, ability: Ability) -> tuple[Term, Term]:
        """Gives when it works, with the parts that `you` has in that, and the further condition."""
        event, you = self.local("event"), self.read(d.YOU)
        parts = ability.about.parts if ability.about else {}
        fields = [field(name, event) for name in parts]
        tests = [*ability.pattern, *ability.conditions, *ability.secret_tests]
        if ability.own_field:
            tests.append(d.operation(t.TRUTH, "same", ability.own_field, d.YOU))
        self.holds |= {self.local(local.slot): each for local, each in zip(parts.values(), fields, strict=True)}
        condition = terms.all_of(*map(self.read, tests))
        his = {each for each in fields if terms.same(each, you) in terms.conjuncts(condition)}
        if ability.window:
            his.update(field(name, event) for name in _offered_to(ability.window))
        for local, each in zip(parts.values(), fields, strict=True):
            if each in his:
                self.holds[each] = self.holds[self.local(local.slot)] = you
                condition = terms.substituted(condition, each, you)
        if core_name(ability.about) == "distance" and len(his) == 1:
            for each in fields:  # only the distance between two players matters
                condition = terms.substituted(condition, terms.same(each, you), terms.FALSE)
                condition = terms.substituted(condition, terms.same(each, terms.ZERO), terms.FALSE)
        zone = ability.origin or ability.zone
        head = f"{ability.timing} {full_name(ability.about)}"
        source = term(f"from {zone.name if zone else 'play'}")
        return term(head, source, you, *sorted(his)), condition

    def _aim(self, ability: Ability) -> Term:
        """Names its target, and gives what must hold of that."""
        aim, target = TRUE, TARGET
        if ability.target:
            candidates = self.read(ability.target)
            if ability.aims_at_cards:
                target = term("card of", TARGET)
                aim = _card_aim(target, candidates)
            else:
                aim = terms.member(TARGET, candidates)
        elif ability.fixed_target:
            fixed = self.read(ability.fixed_target)
            if fixed.head in ("first", "last") and ability.timing == "during":
                aim = terms.all_of(terms.same(TARGET, fixed), terms.member(TARGET, fixed.parts[0]))
            else:
                target = fixed
        self.holds[self.local("target")] = target
        if ability.targets:
            return TRUE
        return terms.all_of(aim, *map(self.read, ability.target_conditions))

    def _limit(self, ability: Ability) -> Limit | None:
        if ability.limit is None:
            return None
        is_per_turn = ability.per_turn or core_name(ability.window) == "play_phase"
        return Limit(self.read(ability.limit), is_per_turn, ability.tally if ability.shares_tally else "")

    def _affordable(self, ability: Ability) -> Term:
        """Notes the picks of its cost, and gives the test that it can be paid."""
        gates = (each for each in ability.gates if core_name(getattr(each, "about", None)) not in (*ACTIONS, "discard"))
        tests = [self.read(each) for each in gates]
        self.paid = []
        held = int(ability.origin is not None and ability.origin.name == "hand")  # the card itself
        for pick in ability.picks:
            pool = self.read(pick.pool)
            self.paid += [self.result(term("choose", YOU, pool)) for _ in range(pick.count)]
            tests.append(terms.at_least(terms.count(pool), terms.constant(pick.count)))
            if _OWN_HAND in (pool, *pool.parts[:1]) and pool.head != "joined":
                held += pick.count
                tests.append(terms.at_least(terms.count(_OWN_HAND), terms.constant(held)))
        return terms.all_of(*tests)

    def _read_effect(self, ability: Ability) -> None:
        targets = self.read(ability.targets) if ability.targets else None
        for key in ("cost", "declare", "begin"):
            self.read_routine(ability.blocks.get(key, ()))
        if targets is None:
            self.read_routine(ability.blocks.get("do", ()))
        else:
            for target in self.each_of(targets, t.PLAYERS):
                self.holds[self.local("target")] = target
                with self.guarded(terms.all_of(*map(self.read, ability.target_conditions))):
                    self.read_routine(ability.blocks.get("do", ()))
        self.read_routine(ability.blocks.get("finish", ()))

    def _read_modifier(self, ability: Ability) -> None:
        """The effect of a modifier of a number is what it adds to the value so far."""
        assert ability.about and ability.amount
        name, event = core_name(ability.about), self.local("event")
        worth = self.worth_to_you(ability.about, event)
        if ability.about.gives == t.NUMBER:
            old = self._modified.get(self.moment, term(f"value {name}"))
            self.holds[self.local("value")] = old
            new = self.read(ability.amount)
            self._modified[self.moment] = terms.branch(self.guard, new, old)
            self.note(Effect(term("modifies"), terms.minus(new, old), name, "values", YOU, worth))
            return
        new = self.read(ability.amount)
        if name in FURTHER_USES and new.head == "joined" and holder_by(field("card", event), self.guard) == YOU:
            worth = GOOD
        elif new != TRUE:
            worth = Worth.UNKNOWN
        self.note(Effect(term("sets", new), ONE, "uses", "values", YOU, worth))

    def _read_ban(self, ability: Ability) -> None:
        assert ability.about
        worth = self.worth_of_stopping(ability.about, self.local("event"))
        what = term(f"toll of {self.kind.id}") if ability.toll else term("forbids")
        self.note(Effect(what, ONE, "toll" if ability.toll else "ban", "values", YOU, worth))


def _offered_to(window: Action) -> set[str]:
    """Gives the field that names the player who is asked in a window, if it is always the same one."""
    asked = {each.parts[0] for each in d.expressions_in(window.body) if d.is_operation(each, "offer")}
    names = {each.about.name for each in asked if isinstance(each, d.Operation) and each.name == "field"}
    return names if len(asked) == 1 else set()


def _card_aim(card: Term, candidates: Term) -> Term:
    """Restates an aim at one of the cards in play as an aim at the player who has it."""
    if candidates.head == "where":
        source, item, test = candidates.parts
        return terms.all_of(_card_aim(card, source), terms.substituted(test, item, card))
    if candidates.head == "each" and candidates.parts[2] == _table_of(candidates.parts[1]):
        has_one = terms.at_least(terms.count(_table_of(TARGET)), ONE)
        return terms.all_of(terms.member(TARGET, candidates.parts[0]), has_one)
    return terms.member(card, candidates)


def _table_of(player: Term) -> Term:
    return term("contents", term("zone table", player))
