"""Turns packs into one checked rule book, or raises `PackError` with every fault."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from ..language import calls
from ..language import tree as d
from ..language import types as t
from ..language.checker import Checker, fields_of
from ..language.faults import Diagnostic, PackError, Report
from ..language.names import fold
from ..language.source import Text
from ..language.symbols import Scope
from . import declarations
from .abilities import check_ability, pattern_call
from .answering import settle_answering
from .book import HOLDERS, LOOKS, Ability, Book, Invariant
from .borrowed import effects_to_borrow
from .definitions import check_definitions, declare_definitions, formula
from .display import gather_display
from .engine_names import check_required
from .expiry import check_expiry
from .finder import Pack
from .hiding import explaining, warn_of_hidings
from .holders import Holders
from .idle_rules import drop_idle_rules
from .intentions import gather_intentions
from .merge import OpenBook, merge
from .nodes import Map, Node, Seq
from .secrecy import keep_secrets
from .sense import check_sense
from .standalone import explaining_missing_base
from .texts import gather_texts
from .windows import share_windows

_PROSE = ("name", "text", "example", "announce", "tell", "ask", "warn", "explain")


def link(
    packs: list[Pack], report: Report, is_new: bool = True, opened: Callable[[OpenBook], None] = lambda book: None
) -> Book:
    """Packs that are not new have been played already, as in a saved game. They go on with any flaw that they have.

    `opened` gets the book before it is checked, and so can read what there is of it even if it has faults.
    """
    try:
        opened(book := OpenBook(packs, merged=merge(packs, report)))
        with explaining(book.merged.hidings), explaining_missing_base(packs):
            return _link(book, report, is_new)
    except RecursionError:  # each limit leaves room by itself, but not when a pack presses on all at once
        start = Text.at("", packs[-1].sources[0]).place
        raise PackError(
            [Diagnostic(start, "These definitions are nested too deeply to check.", "Simplify them.")]
        ) from None


def _link(book: OpenBook, report: Report, is_new: bool) -> Book:
    book.symbols.scopes = book.merged.scopes
    book.symbols.edition = book.merged.edition
    book.symbols.editions = book.merged.editions
    book.symbols.broken |= book.merged.broken
    book.symbols.insiders = book.merged.alterations
    book.removals = {key: path.place for key, path in book.merged.gone.items()}
    declarations.declare_zones(book, report)
    for zone in book.symbols.zones.values():
        zone.is_followed = zone.single and book.symbols.edition >= 3  # a role is never mixed with other cards
    declarations.declare_counters(book, report)
    declarations.declare_words(book, report)
    holders = Holders(book, report)
    holders.declare()
    declarations.declare_tables(book, report)
    declare_definitions(book, report)
    check_definitions(book, report)
    for kind in holders.chains:
        with report.catching():
            for draft in holders.drafts(kind):
                with report.catching():
                    book.abilities.extend(check_ability(book, draft, report))
            book.abilities.extend(check_expiry(book, kind, holders.chains[kind], report))
    for written, entry in declarations.entries(book, "invariants", report):
        with report.catching():
            book.invariants.append(_invariant(book, written, entry))
    if book.symbols.edition >= 3:
        settle_answering(book, report if is_new else Report())
        drop_idle_rules(book)
    warn_of_hidings(book.merged.hidings, book.symbols.scopes, report)
    gather_texts(book, report)
    gather_display(book, report)
    gather_intentions(book, report)
    if not report.failed:
        check_required(book, report)
    if not report.failed:  # these checks look the required names up
        check_sense(book, report, is_new)
    if not report.failed:
        keep_secrets(book, report if is_new else Report())
    report.raise_errors()
    share_windows(book)
    _label(book.abilities)
    if book.symbols.borrows:
        book.abilities += effects_to_borrow(book)
    book.abilities.sort(key=lambda each: (each.stage, each.timing == "instead", each.priority, each.layer))
    for index, ability in enumerate(book.abilities):
        ability.index = index
    book.entries = {name: _substance(section, ()) for name, section in book.merged.document.items()}
    for kind in book.drafts.values():
        del book.entries[kind.section][kind.id]
    for kind in (each for each in book.kinds if each.section in HOLDERS):
        for key in set(LOOKS) - kind.printed.keys():
            book.entries[kind.section][kind.id].pop(key, None)
    book.warnings = report.diagnostics
    return book.closed()


def _substance(node: Node, skipped: tuple[str, ...] = _PROSE) -> Any:
    if isinstance(node, Map):
        return {key: _substance(value) for key, value in node.items() if key not in skipped}
    return [_substance(each) for each in node] if isinstance(node, Seq) else str(node).strip()


def _invariant(book: OpenBook, written: Text, entry: Map) -> Invariant:
    scope, timing = Scope(pure="an invariant"), next((each for each in ("before", "upon") if each in entry), "")
    action, pattern = None, []
    if timing:
        checker, node = Checker(book.symbols, entry[timing], scope), pattern_call(entry[timing])
        action = calls.action_named(checker, node)
        fields = fields_of(book.symbols, action, d.Local(t.event_of(action.name), (), "event"))
        pattern, scope = checker.pattern(node, action, list(fields.values())), scope.with_names(**fields)
    holds = formula(book, entry["holds"], scope, t.TRUTH)
    return Invariant(fold(written), entry.get("text", ""), written.place, holds, timing, action, pattern)


def _label(abilities: list[Ability]) -> None:
    rivals = defaultdict(list)
    for ability in abilities:
        if ability.chosen or ability.timing == "perform":
            rivals[ability.holder, ability.window or ability.about, ability.origin].append(ability)
    for group in rivals.values():
        for ability in group:
            if len({each.id for each in group}) > 1 and ability.id != ability.holder.id:
                ability.label = ability.id
