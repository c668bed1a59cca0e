"""Keeps a pack from giving secrets away: by who is asked, by what he may choose, or by a value that all can see."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from ..language import tree as d
from ..language import types as t
from ..language.definitions import Action, is_secret
from ..language.faults import Report
from ..language.source import Place
from ..language.tree import THIS, YOU, Expression
from .book import Ability, Book
from .knowledge import INSIDERS, Knowledge, Lists, Secret, Secrets

Refuse = Callable[[Iterable[Secret], list[Expression], Place, str], None]
_OPEN_ROLE = (
    "To play that role face up, give it the ability `{modify: public_role you, set: true}`.\n"
    "To go by the roles that have been shown, test `NAME in revealed of role of ...`, and show one with `reveal`."
)
_OPEN_CARDS = (
    "Show the cards with `reveal`, and test `revealed of {zone}`. Or let the play be made, and test it in `do`."
)
_TURN = d.operation(t.PLAYER, "turn")
_FELT = ("may-end-turn", "plays-as", "active")  # values that the engine reads to list a player's options
_LEAVINGS = ("eliminate", "retire", "loot")  # after which the role of their subject is shown


def keep_secrets(book: Book, report: Report) -> None:
    """Where asking more players would keep a secret, it arranges that. Where nothing would, it reports a fault."""
    knowledge, refuse = Knowledge(book), partial(_refuse, book, report)
    for value in (each for each in book.symbols.values.values() if each.is_public):
        refuse(knowledge.of_definition(value), [], value.form.place, f"Everybody sees `{value.name}`")
    for value in (book.symbols.values[name] for name in _FELT if name in book.symbols.values):
        subject = next(iter(value.parts.values()))
        own: Expression = subject if subject.type == t.PLAYER else d.operation(t.PLAYER, "holder", subject)
        allowed, seen = [own, INSIDERS] * (value.name != "active"), f"Players notice `{value.name}`"
        refuse(knowledge.of_definition(value), allowed, value.form.place, seen)
    for action in book.symbols.actions.values():
        _check_choices(knowledge, action.body, [], refuse)
    for ability in book.abilities:
        if ability.timing == "forbid" and ability.about is book.symbols.actions["play"]:
            knowers: list[Expression] = [ability.about.parts["actor"], INSIDERS]
            refuse(knowledge.of_passive(ability), knowers, ability.place, "A player sees what he may play")
        _check_choices(knowledge, sum(ability.blocks.values(), ()), _selves(ability), refuse)
        if ability.chosen or ability.timing == "perform":
            _check_options(knowledge, ability, refuse)
            ability.reads_secrets = ability.is_unseen or any(map(is_secret, _deciding(ability)))
        if ability.chosen and book.symbols.edition > 1:
            _ask_anyway(knowledge, ability)


def _deciding(ability: Ability) -> list[Expression]:
    """What says whether, and on whom, it can be used."""
    tests = [*ability.conditions, *ability.target_conditions, *ability.gates, *(each.pool for each in ability.picks)]
    return tests + [ability.target] if ability.target else tests


def _selves(ability: Ability) -> list[Expression]:
    """All that stands for its own player."""
    selves: list[Expression] = [YOU, d.operation(t.PLAYER, "holder", THIS), *filter(None, [ability.own_field])]
    for test in (each for each in ability.conditions if d.is_operation(each, "same") and YOU in each.parts):
        selves += test.parts
    selves += [INSIDERS] * (len(selves) > 2 or ability.window is not None or ability.about is None)
    is_his_turn = ability.window and ability.window.name.endswith("_phase")
    if is_his_turn and ability.window:
        selves += [*ability.window.fields_of(d.Local(t.event_of(ability.window.name), (), "event")).values()][:1]
    return selves + [_TURN] * bool(is_his_turn or not (ability.own_field or ability.holder.copies))


def _secrets(knowledge: Knowledge, ability: Ability, part: Expression) -> Secrets:
    aim = ability.target or ability.targets
    found, about = knowledge.of(part, {"target": aim} if aim else {}), ability.about
    if knowledge.has_open_roles(ability):
        return frozenset(each for each in found if each.zone is not knowledge.roles)
    if isinstance(about, Action) and about.name in _LEAVINGS and ability.timing in ("upon", "after"):
        gone = [*about.fields_of(d.Local(t.event_of(about.name), (), "event")).values()][:1]
        gone += [YOU] * (ability.own_field in gone)
        return frozenset(each for each in found if each.zone is not knowledge.roles or each.knower not in gone)
    return found


def _check_options(knowledge: Knowledge, ability: Ability, refuse: Refuse) -> None:
    further = filter(None, [ability.still, ability.limit, ability.fixed_target, ability.targets])
    for part in (*ability.pattern, *_deciding(ability), *further):
        found, text = _secrets(knowledge, ability, part), ability.sources.get(id(part))
        found |= knowledge.behind(part, {}) if part is ability.target else set()
        refuse(found, _selves(ability), text.place if text else ability.place, "A player sees his options")


def _check_choices(knowledge: Knowledge, steps: d.Block, selves: list[Expression], refuse: Refuse) -> None:
    """Once the steps have shown something, there is no telling here who knows what."""
    lists: Lists = {}
    for statement in d.statements_in(steps):
        lists |= {statement.slot: statement.parts[0]} if isinstance(statement, d.For) else {}
        for node in d.walk(*statement.parts):
            if d.is_operation(node, "reveal"):
                return
            if d.is_operation(node, "choose", "may_choose") and statement.place:
                chooser, items, _ = node.parts
                knowers = selves if chooser in selves else [chooser, INSIDERS]
                refuse(knowledge.of(items, lists), knowers, statement.place, "A player sees his choices")
            elif isinstance(node, d.Operation) and node.name == "action" and statement.place:
                for given in _offered(node):
                    refuse(
                        knowledge.of(given, lists), selves or [INSIDERS], statement.place, "A player sees his choices"
                    )


def _offered(call: d.Operation) -> list[Expression]:
    """The lists that it hands to an action which has somebody choose from them."""
    choices = [
        each.parts[1] for each in d.expressions_in(call.about.body) if d.is_operation(each, "choose", "may_choose")
    ]
    read = {each.about.name for each in d.walk(*choices) if isinstance(each, d.Operation) and each.name == "field"}
    return [given for name, given in zip(call.about.parts, call.parts, strict=True) if given.type.item and name in read]


def _refuse(
    book: Book, report: Report, found: Iterable[Secret], knowers: list[Expression], place: Place, seen: str
) -> None:
    for knower, zone, source in found:
        if zone and knower not in knowers:
            is_role, name = zone.name == "role", zone.name + " of ..." * zone.per_player
            what = "a hidden role" if is_role else f"the hidden cards of `{zone.name}`"
            hint = _OPEN_ROLE if is_role else _OPEN_CARDS.format(zone=name)
            order = {pack.id: at for at, pack in enumerate(book.packs)}  # the later pack is the one to mend
            blamed = max(source or place, place, key=lambda each: order.get(each.text.source.pack, -1))
            report.error(blamed, f"{seen}, so this would give away {what}.", hint)


def _ask_anyway(knowledge: Knowledge, ability: Ability) -> None:
    """Whether he is asked must not depend on what only he knows."""

    def is_hidden(part: Expression) -> bool:
        return any(each.zone for each in _secrets(knowledge, ability, part))

    if ability.timing != "whenever":  # that would ask him again and again
        tests = [*ability.pattern, *ability.conditions, *filter(None, [ability.still])]
        ability.secret_tests = hidden = list(filter(is_hidden, tests))
        ability.pattern = [each for each in ability.pattern if each not in hidden]
        ability.conditions = [each for each in ability.conditions if each not in hidden]
        ability.still = None if ability.still in hidden else ability.still
    ability.reads_secrets |= bool(ability.secret_tests) or any(map(is_hidden, _deciding(ability)))
    ability.is_shared |= ability.optional and ability.timing != "during" and bool(knowledge.of_holder(ability))
