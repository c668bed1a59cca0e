"""Puts a report on played games together, as a document of the lab's."""

from __future__ import annotations

from collections.abc import Iterator

from ..reports.document import Document, document_of
from ..reports.entries import Subject
from ..reports.extreme_games import GameList, GameToShow, sentence_of
from ..reports.tables import Table
from ..reports.verdicts.statements import Kind, Paragraph, Statement, Verdict
from . import tables, verdict
from .beside import FEWEST_TO_JUDGE, pairings
from .differences import subject_for
from .intake import Version
from .results import Playtests, as_simulation
from .samples import Sample
from .words import PlaytestWords


def report_of(playtests: Playtests, lang: str) -> Document:
    say = PlaytestWords(lang, [])
    versions = [version for version in playtests.versions if version.has_results]
    samples = [sample for sample in playtests.samples if sample.finished]
    subjects = [subject_for(version, versions, say) for version in versions]
    paragraphs = [Paragraph("", tuple(verdict.on_all_games(playtests, say)))]
    figures = [tables.of_samples(playtests, say)]
    extremes = []
    for version, subject in zip(versions, subjects, strict=True):
        words = say.under(version)
        title = subject.title if len(versions) > 1 else ""
        paragraphs.append(Paragraph(title, tuple(_on_version(playtests, version, subject, words))))
        for sample in (each for each in samples if each.version is version):
            title = words.sample(sample, len(versions))
            statements, own_tables = _of_sample(playtests, sample, words)
            paragraphs.append(Paragraph(title, tuple(statements)))
            if len(samples) > 1:
                own_tables = [each._replace(title=f"{title}: {each.title}") for each in own_tables]
            figures += own_tables
            if games := list(_extreme_games(sample, words)):
                extremes.append(GameList(say("extremes-of", name=title), games))
    figures.append(tables.not_counted(playtests, say))
    return Document(
        say=say,
        title=say("playtests"),
        verdict=Verdict(tuple(paragraphs)),
        subjects=subjects if len(subjects) > 1 else [],
        tables=[table for table in figures if table.rows],
        notes=list(_notes(playtests, say)),
        extremes=extremes,
    )


def _on_version(playtests: Playtests, version: Version, subject: Subject, say: PlaytestWords) -> Iterator[Statement]:
    yield Statement(Kind.DETAIL, subject.text)
    baseline = playtests.baselines.get(version.number)
    if baseline and baseline.simulation:
        yield from verdict.on_the_lab(baseline.simulation, say)
    elif baseline:
        yield Statement(Kind.WARNING, say("lab-failed", reason=baseline.failure))


def _of_sample(playtests: Playtests, sample: Sample, say: PlaytestWords) -> tuple[list[Statement], list[Table]]:
    statements = list(verdict.caveats_on(sample, say))
    summary = sample.summary
    assert summary
    as_the_lab_has_it = document_of(as_simulation(summary), say.lang)
    if len(sample.finished) < FEWEST_TO_JUDGE:
        statements += verdict.bare_counts(sample, summary, say)
    else:
        statements += [each for paragraph in as_the_lab_has_it.verdict.paragraphs for each in paragraph.statements]
    lab = playtests.lab_of(sample.version)
    paired = list(pairings(summary, lab.summary)) if lab else []
    statements += verdict.against_the_lab(paired, say)
    statements += verdict.on_who_played(sample, say)
    statements += verdict.on_unplayed_cards(sample, say)
    statements += verdict.on_other_sizes(sample, say)

    figures = list(tables.beside_the_lab(paired, say))
    if sample.company == "mixed":
        figures.append(tables.by_occupant(sample, say))
    figures.append(tables.unplayed_cards(sample, say))
    figures += as_the_lab_has_it.tables
    return statements, figures


def _extreme_games(sample: Sample, say: PlaytestWords) -> Iterator[GameToShow]:
    """A game's source stands where the lab has the command that shows it."""
    if sample.summary:
        for kind, outcome in sample.summary.extremes.items():
            game = sample.game_of(outcome.seed)
            yield GameToShow(sentence_of(kind, outcome, say, game.names), game.source)


def _notes(playtests: Playtests, say: PlaytestWords) -> Iterator[str]:
    yield say("replayed")
    if playtests.was_lab_stopped:
        yield say("lab-stopped")
    for version in playtests.versions:
        if lab := playtests.lab_of(version):
            method = lab.method
            facts = {"sizes": say.listed(method.sizes), "bots": method.bots, "seed": method.seed}
            yield say("lab-played", number=version.number, count=lab.summary.games, **facts)
