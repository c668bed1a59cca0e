"""The abilities of a pack as its author wrote them, and the rules that watch them."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ....api.rules import Rules
from ....language import tree as d
from ....language.definitions import Action
from ....language.symbols import Counter
from ....packs.book import Ability, Book, Kind, Temporary, steps_of
from ....position import Test, step_at
from ..subject import Subject


@dataclass(eq=False)
class Power:
    """One written ability. The book has an `Ability` for each of its patterns, and more for tolls and borrowing."""

    abilities: tuple[Ability, ...]
    private_counters: frozenset[Counter]  # it sets them and no other code reads them, so to set them is no effect

    @property
    def first(self) -> Ability:
        return self.abilities[0]

    @property
    def holder(self) -> Kind:
        return self.first.holder

    @property
    def is_placing(self) -> bool:
        """Says whether it is the play that the core gives to every card which stays in play."""
        return self.first.is_of_the_core and self.first.is_played

    @property
    def awaits_a_host(self) -> bool:
        """Says whether it answers a signal, which no game between bots has."""
        return any(isinstance(each.about, Action) and each.about.is_signal for each in self.abilities)

    @property
    def is_for_scenarios(self) -> bool:
        """Says whether it answers the setting of a table. In a game that comes before any card is played."""
        return isinstance(self.first.about, Action) and self.first.about.name == "stage"

    @property
    def is_nobodys(self) -> bool:
        """Says whether it holds for the whole table, so that its `you` is simply the turn player."""
        ability = self.first
        return self.holder.section in ("rules", "events") and not (
            ability.own_field or ability.temporary or ability.chosen
        )

    @cached_property
    def is_blank(self) -> bool:
        """Says whether it is meant to do nothing: it has no steps but `nothing`, and at most spends its own card."""
        if self.first.is_passive or self.first.timing == "instead" or self.first.picks:
            return False
        return not any(_acts(block) for key, block in self.first.blocks.items() if key != "cost") and not self._has_cost

    @property
    def _has_cost(self) -> bool:
        return any(not _is_of_the_core(step) for step in self.first.blocks.get("cost", ()))

    def works_by_being_used(self, ability: Ability) -> bool:
        """Says whether that one's point lies in steps which a watcher cannot hold back, such as those of its cost."""
        blocks = ability.blocks
        if self.is_placing or _acts(blocks.get("declare", ()) + blocks.get("finish", ())):
            return True
        return ability.timing != "instead" and not _acts(blocks.get("begin", ()) + blocks.get("do", ()))

    @cached_property
    def reads_ranks(self) -> bool:
        return any(d.is_operation(each, "rank") for each in d.walk(*self.first.expressions()))

    @cached_property
    def acting_steps(self) -> tuple[Test, ...]:
        """Gives the steps of its effect that can change something."""
        ability = self.first
        steps = d.statements_in(ability.blocks.get("begin", ()) + ability.blocks.get("do", ()))
        return tuple(step_at(ability, step.place) for step in steps if step.place and _acts_itself(step))

    @cached_property
    def sets_up(self) -> frozenset[Temporary]:
        """Gives the entries under its `then`."""
        steps = (each for ability in self.abilities for each in d.expressions_in(steps_of(ability)))
        return frozenset(each.about for each in steps if isinstance(each, d.Operation) and each.name == "set_up")


class Powers:
    """Those of some items, with the rules in which a `Watcher` hears of them."""

    def __init__(self, subject: Subject, items: Iterable[Kind]) -> None:
        book = subject.rules.book
        reads = _counters_read_in(book)
        self.of_item = {item: [_power(each, reads) for each in _grouped(subject.abilities_of(item))] for item in items}
        everyone = [power for powers in self.of_item.values() for power in powers]
        self.of_ability = {ability: power for power in everyone for ability in power.abilities}
        self.rules = Rules(book, watched=frozenset(self.of_ability))
        core_actions = (each for each in book.symbols.actions.values() if each.pack == "rules")
        self.core_counters = {counter for each in core_actions for _, counter in _stores(each.body)}

    def temporaries_of(self, parent: Power) -> list[Power]:
        """Gives the powers under its `then`."""
        siblings = self.of_item[parent.holder]
        return [power for power in siblings if any(each.temporary in parent.sets_up for each in power.abilities)]


@lru_cache(maxsize=2)
def powers_of(subject: Subject, further: Kind | None = None) -> Powers:
    """Gives those of its items. They are kept, since their rules are compiled anew."""
    return Powers(subject, (*subject.items, further) if further else subject.items)


def _grouped(abilities: list[Ability]) -> list[list[Ability]]:
    """In each group, a toll or a copy for borrowing comes after what was written."""
    groups: dict[tuple[str, str], list[Ability]] = {}
    for ability in sorted(abilities, key=lambda each: each.timing in ("perform", "toll")):
        entry = str(ability.place) if ability.temporary else ""  # a temporary ability may have its parent's id
        groups.setdefault((ability.id, entry), []).append(ability)
    return list(groups.values())


def _power(abilities: list[Ability], reads: Tally[Counter]) -> Power:
    own_reads = Tally[Counter]()
    written = set[Counter]()
    for ability in abilities:
        own_reads += _counters_read(ability.expressions(), steps_of(ability))
        written.update(counter for _, counter in _stores(steps_of(ability)))
    return Power(tuple(abilities), frozenset(each for each in written if reads[each] == own_reads[each]))


def _is_of_the_core(step: d.Statement) -> bool:
    return step.place is not None and step.place.text.source.pack == "rules"


def _acts(block: d.Block) -> bool:
    return any(map(_acts_itself, d.statements_in(block)))


def _acts_itself(step: d.Statement) -> bool:
    """Leaves aside the steps inside it. To set a `let` name is no act."""
    if isinstance(step, d.Store) and not all(isinstance(each, d.Local) for each in step.places):
        return True
    return any(isinstance(each, d.Operation) and each.acts and each.name != "nothing" for each in d.walk(*step.parts))


def counters_in(expressions: Iterable[d.Expression]) -> Iterator[Counter]:
    for each in d.walk(*expressions):
        if isinstance(each, d.Operation) and each.name in ("counter", "mark"):
            yield each.about


def _stores(block: d.Block) -> Iterator[tuple[d.Store, Counter]]:
    for step in d.statements_in(block):
        if isinstance(step, d.Store):
            for place in step.places:
                if isinstance(place, d.Operation) and place.name in ("counter", "mark"):
                    yield step, place.about


def _counters_read(expressions: Iterable[d.Expression], block: d.Block) -> Tally[Counter]:
    """Counts how often each counter is named, apart from in the steps that set it."""
    reads = Tally(counters_in(expressions))
    for step, counter in _stores(block):
        reads[counter] -= list(counters_in((*step.parts, *step.places))).count(counter)
    return +reads


def _counters_read_in(book: Book) -> Tally[Counter]:
    reads = Tally[Counter]()
    for ability in book.abilities:
        reads += _counters_read(ability.expressions(), steps_of(ability))
    for action in book.symbols.actions.values():
        steps = [each for step in d.statements_in(action.body) for each in (*step.parts, *getattr(step, "places", ()))]
        reads += _counters_read(filter(None, (action.needs, *action.initial, *steps)), action.body)
    for value in book.symbols.values.values():
        reads.update(counters_in(filter(None, (value.base, value.at_least, value.at_most))))
    return reads
