"""A study as a reader meets it: the verdict, what was tried, the figures, and the method."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...api.rules import Rules
from ..ranking import ranking_of
from ..results import Comparison, Ladder, Method, Result, Simulation, Summary, TargetSearch
from . import rating_tables, tables
from .entries import Subject, entry_of, subject_of
from .extreme_games import GameList, extreme_games
from .ranking_table import ranking_table
from .tables import ReportTable
from .verdicts.comparisons import of_variant
from .verdicts.ladders import MOST_TOLD_SINGLY, of_ladder
from .verdicts.rankings import of_ranking
from .verdicts.simulations import of_simulation
from .verdicts.sizes import of_untried_sizes
from .verdicts.statements import Kind, Paragraph, Verdict, cut_off
from .verdicts.targets import of_search
from .verdicts.trust import of_bots
from .words import Words


@dataclass(frozen=True)
class Document:
    say: Words
    title: str
    verdict: Verdict
    subjects: Sequence[Subject]
    tables: Sequence[ReportTable]
    notes: Sequence[str]
    variants: Mapping[int, Paragraph] = field(default_factory=dict)  # by place: each one's title and statements
    extremes: Sequence[GameList] = ()


def document_of(result: Result, lang: str) -> Document:
    document = _of_result(result, lang)
    of_its_bots = Paragraph("", tuple(of_bots(result.method, document.say)))
    of_its_sizes = Paragraph("", tuple(of_untried_sizes(result, document.say)))
    return replace(document, verdict=Verdict((*document.verdict.paragraphs, of_its_bots, of_its_sizes)))


def _of_result(result: Result, lang: str) -> Document:
    if isinstance(result, Simulation):
        return _of_simulation(result, Words(lang, [result.method.rules]))
    if isinstance(result, Ladder):
        return _of_ladder(result, Words(lang, [result.method.rules]))
    if isinstance(result, Comparison):
        return _of_comparison(
            result, Words(lang, [result.plain.rules, *(each.summary.rules for each in result.variants)])
        )
    return _of_search(result, Words(lang, [result.method.rules, *(each.rules for each in result.candidates)]))


def _of_simulation(simulation: Simulation, say: Words) -> Document:
    summary = simulation.summary
    verdict = Verdict((Paragraph("", tuple(of_simulation(simulation, say))),))
    figures = [
        *tables.of_summary(summary, say),
        *tables.of_counts(summary, [], say),
        *tables.of_kills([(say("eliminated"), summary)], say),
    ]
    notes = [*_notes(simulation.method, summary, say)]
    return Document(say, say("simulation"), verdict, [], figures, notes, extremes=extreme_games([("", summary)], say))


def _of_comparison(comparison: Comparison, say: Words) -> Document:
    plain, bots = comparison.plain, comparison.method.bots
    subjects = _subjects(plain.rules, [(each.name, each.summary.rules) for each in comparison.variants], say)
    titled = [(subject.title, variant) for subject, variant in zip(subjects, comparison.variants, strict=True)]
    paragraphs = [Paragraph(title, tuple(of_variant(plain, variant, bots, say))) for title, variant in titled]
    title, shown = say("comparisons"), paragraphs
    if len(paragraphs) == 1:
        title = say("comparison", name=paragraphs[0].title)
        shown = [replace(paragraphs[0], title="")]
    figures = [*tables.of_variants(plain, titled, bots, say)]
    if ranking := ranking_of(comparison):
        titles = [each.title for each in subjects]
        shown = [Paragraph("", tuple(of_ranking(ranking, titles, say))), *shown]
        figures.insert(0, ranking_table(ranking, titles, say))
    verdict = Verdict((*shown, _plain_cut_off(plain, say)))
    summaries = [(say("without-variant"), plain), *((name, variant.summary) for name, variant in titled)]
    extremes = extreme_games(summaries, say)
    notes = [*_notes(comparison.method, plain, say)]
    return Document(say, title, verdict, subjects, figures, notes, dict(enumerate(paragraphs)), extremes)


def _of_search(search: TargetSearch, say: Words) -> Document:
    plain, bots = search.plain, search.method.bots
    subjects = _subjects(search.method.rules, [(each.name, each.rules) for each in search.candidates], say)
    paragraphs = [Paragraph("", tuple(of_search(search, say)))]
    figures = [*rating_tables.of_search(search, say)]
    variants = {}
    extremes = []
    shown = subjects[0]
    for place, (subject, candidate) in enumerate(zip(subjects, search.candidates, strict=True)):
        statements = of_variant(plain, candidate.variant, bots, say) if plain and candidate.variant else ()
        variants[place] = Paragraph(subject.title, tuple(statements))
        if candidate is search.nearest:
            shown = subject
            if plain and candidate.variant:
                # One check gave both the miss and the changes, so its agreement is told once.
                told = tuple(each for each in variants[place].statements if each.kind is not Kind.CHECK)
                paragraphs += [Paragraph(say("with-value", value=candidate.value), told), _plain_cut_off(plain, say)]
                figures += tables.of_variants(plain, [(subject.title, candidate.variant)], bots, say)
                extremes = extreme_games([(subject.title, candidate.variant.summary)], say)
    title = say("target", name=shown.entries[0].name if shown.entries else search.path)
    notes = [*_notes(search.method, plain, say, search.whole_games)]
    return Document(say, title, Verdict(tuple(paragraphs)), [shown], figures, notes, variants, extremes)


def _of_ladder(ladder: Ladder, say: Words) -> Document:
    names = ladder.subjects or ladder.unmeasured
    title = say("rating", name=say.name(names[0])) if len(names) == 1 else say("ratings")
    entries = [
        entry_of(ladder.method.rules, section, name, say)
        for section, ratings in ladder.ratings.items()
        for name in ladder.subjects
        if name in ratings
    ]
    subjects = [Subject("", "", entries)] if 0 < len(entries) <= MOST_TOLD_SINGLY else []
    notes = [*_notes(ladder.method, None, say, ladder.whole_games)]
    return Document(
        say, title, Verdict(tuple(of_ladder(ladder, say))), subjects, [*rating_tables.of_ladder(ladder, say)], notes
    )


def _subjects(plain: Rules, variants: Sequence[tuple[str, Rules]], say: Words) -> list[Subject]:
    """Variants that would have the same title keep the names that the user gave them."""
    subjects = [subject_of(name, plain, rules, say, has_rivals=len(variants) > 1) for name, rules in variants]
    titles = [each.title for each in subjects]
    return [
        subject if titles.count(subject.title) == 1 else subject._replace(title=name)
        for subject, (name, _) in zip(subjects, variants, strict=True)
    ]


def _plain_cut_off(plain: Summary, say: Words) -> Paragraph:
    return Paragraph("", tuple(cut_off(plain.unfinished, plain.games, say, say("without-variant"))))


def _notes(method: Method, summary: Summary | None, say: Words, whole_games: bool = True) -> Iterator[str]:
    sizes = say.listed(method.sizes)
    if summary:
        games, unfinished = say.number(summary.games), say.number(summary.unfinished)
        decisions = say.number(summary.decisions / summary.games)
        yield say("played-games", games=games, sizes=sizes, unfinished=unfinished, decisions=decisions)
    else:
        yield say("tables", sizes=sizes)
    if not whole_games:
        yield say("stand-in")
    if method.interrupted:
        yield say("stopped")
    packs = ", ".join(method.rules.packs)
    yield say("facts", bots=method.bots, seed=method.seed, packs=packs, rules=method.rules.fingerprint[:12])
