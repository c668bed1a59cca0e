"""A report on played games as plain data: the JSON of `--json`, and a row for each finished game."""

from __future__ import annotations

from collections.abc import Iterator

from ...api.records import Json
from ..outcomes import Group
from ..reports.data import json_of, json_of_summary, json_of_verdict
from ..reports.document import Document, document_of
from ..reports.rows import row_of
from ..teams import has_teams
from .beside import clear_differences, pairings
from .differences import changes, predecessor
from .games import PlayedGame
from .intake import Version
from .report import watch_command
from .results import Playtests
from .samples import Sample
from .tables import reason_of
from .words import PlaytestWords


def json_of_playtests(playtests: Playtests, document: Document) -> Json:
    say = PlaytestWords(document.say.lang, [])
    return {
        "verdict": json_of_verdict(document),
        "games": sum(len(sample.finished) for sample in playtests.samples),
        "unfinished": [game.source for sample in playtests.samples for game in sample.unfinished],
        "left_out": [
            {"source": each.source, "reason": each.reason, "text": reason_of(each, say)} for each in playtests.left_out
        ],
        "versions": [_version(playtests, version, say) for version in playtests.versions],
        "groups": [_sample(playtests, sample) for sample in playtests.samples],
    }


def _version(playtests: Playtests, version: Version, say: PlaytestWords) -> Json:
    earlier = predecessor(version, playtests.versions)
    entries = changes(version, earlier, say) if earlier else []
    lab = playtests.lab_of(version)
    return {
        "version": version.number,
        "packs": list(version.rules.packs),
        "rules": version.rules.fingerprint,
        "ordered_by": version.ordered_by,
        "compared_with": earlier.number if earlier else None,
        "changes": [{"name": each.name, "state": each.state, "lines": each.lines} for each in entries],
        "lab": json_of(lab, document_of(lab, say.lang)) if lab else None,
    }


def _sample(playtests: Playtests, sample: Sample) -> Json:
    holdings = sample.holdings
    return {
        "version": sample.version.number,
        "played_by": sample.company,
        "games": len(sample.finished),
        "unfinished": len(sample.unfinished),
        "sources": [game.source for game in sample.finished],
        "summary": _summary(sample),
        "beside_the_lab": list(_beside_the_lab(playtests, sample)),
        "roles_by_player": [
            {"played_by": occupant, "role": role, "games": rate.samples, "wins": wins}
            | {"rate": rate.value, "low": rate.low, "high": rate.high}
            for (occupant, role), (wins, rate) in sample.by_occupant.items()
        ],
        "unplayed": {
            card: {
                "held": holdings.held[card],
                "playable": holdings.playable[card],
                "discarded": holdings.discarded[card],
                "played": holdings.played[card],
            }
            for card in holdings.unplayed()
        },
    }


def _summary(sample: Sample) -> Json | None:
    """It is the lab's, but each extreme game is known by its source, since a save has no seed."""
    if sample.summary is None:
        return None
    summary = json_of_summary(sample.summary)
    for kind, outcome in sample.summary.extremes.items():
        game = sample.game_of(outcome.seed)
        summary["extremes"][kind] |= {"seed": None, "source": game.source, "watch": watch_command(game)}
    return summary


def _beside_the_lab(playtests: Playtests, sample: Sample) -> Iterator[Json]:
    lab = playtests.lab_of(sample.version)
    paired = list(pairings(sample.summary, lab.summary)) if lab and sample.summary else []
    clear = clear_differences(paired)
    for pairing in paired:
        about = pairing.about
        label: Json = {str(about.kind): about.id} if isinstance(about, Group) else {"figure": about}
        sides = {"played": pairing.played, "lab": pairing.lab.estimate}
        figures = {name: {"value": each.value, "low": each.low, "high": each.high} for name, each in sides.items()}
        yield {"players": pairing.size, **label, **figures, "differs": pairing in clear}


def rows_of_playtests(playtests: Playtests) -> Iterator[Json]:
    for sample in playtests.samples:
        for game in sample.finished:
            yield _row(sample, game)


def _row(sample: Sample, game: PlayedGame) -> Json:
    assert game.result
    labels = {"source": game.source, "version": sample.version.number, "played_by": sample.company}
    in_teams = has_teams(sample.version.rules, game.players)
    seats = {"names": ", ".join(game.names), "seats_played_by": " ".join(game.occupants)}
    return labels | row_of(game.result.outcome, in_teams, watch_command(game)) | seats
