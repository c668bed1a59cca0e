"""Puts a report on played games together, as a document of the lab's."""

from __future__ import annotations

from collections.abc import Iterator

from ...shell import command_line
from ..reports.document import Document, document_of
from ..reports.entries import Subject
from ..reports.extreme_games import GameList, GameToShow, sentence_of
from ..reports.tables import ReportTable
from ..reports.verdicts.simulations import of_simulation
from ..reports.verdicts.statements import Kind, Paragraph, Statement, Verdict
from ..reports.words import Words
from . import tables, verdict
from .beside import pairings
from .differences import subject_for
from .few_games import is_small, on_small_sizes, without_small_sizes
from .games import PlayedGame
from .intake import Version
from .results import Playtests, as_simulation
from .samples import Sample
from .words import PlaytestWords

_MOST_CARDS_OF_FEW_GAMES = 5  # in the table of those that were not played; the JSON has them all


def report_of(playtests: Playtests, lang: str, is_private: bool = False) -> Document:
    """Only a report that `is_private`, as on the user's own screen, may say where his files lie."""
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
            if games := list(_extreme_games(sample, words, is_private)):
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


def _of_sample(playtests: Playtests, sample: Sample, say: PlaytestWords) -> tuple[list[Statement], list[ReportTable]]:
    summary = sample.summary
    assert summary
    lab = playtests.lab_of(sample.version)
    caveats = list(verdict.caveats_on(sample, say))
    counts = list(on_small_sizes(sample, summary, lab, say))
    details = [*verdict.on_who_played(sample, say), *verdict.on_unplayed_cards(sample, say)]
    if is_small(sample):
        return [*caveats, *counts, *details], [tables.unplayed_cards(sample, say, _MOST_CARDS_OF_FEW_GAMES)]

    judged = without_small_sizes(sample, summary)
    paired = list(pairings(judged, lab.summary)) if lab else []
    findings = list(of_simulation(as_simulation(judged), Words(say.lang, [summary.rules])))
    findings += verdict.against_the_lab(paired, say)

    figures = list(tables.beside_the_lab(paired, say))
    if sample.company == "mixed":
        figures.append(tables.by_occupant(sample, say))
    figures.append(tables.unplayed_cards(sample, say))
    figures += document_of(as_simulation(summary), say.lang).tables
    body = [*findings, *counts] if judged.by_size else [*counts, *findings]
    return [*caveats, *body, *details, *verdict.on_other_sizes(sample, say)], figures


def _extreme_games(sample: Sample, say: PlaytestWords, is_private: bool) -> Iterator[GameToShow]:
    """An only game is not extreme."""
    if sample.summary and len(sample.finished) > 1:
        for kind, outcome in sample.summary.extremes.items():
            game = sample.game_of(outcome.seed)
            yield GameToShow(sentence_of(kind, outcome, say, game.names), watch_command(game, is_private))


def watch_command(game: PlayedGame, is_private: bool = False) -> str:
    whereabouts = game.whereabouts.exact if is_private else game.whereabouts.shareable
    return command_line("bang", "play", "--watch", "--resume", whereabouts)


def _notes(playtests: Playtests, say: PlaytestWords) -> Iterator[str]:
    yield say("replayed")
    if playtests.was_lab_stopped:
        yield say("lab-stopped")
    for version in playtests.versions:
        if lab := playtests.lab_of(version):
            method = lab.method
            facts = {"sizes": say.listed(method.sizes), "bots": method.bots, "seed": method.seed}
            yield say("lab-played", number=version.number, count=lab.summary.games, **facts)
