"""Puts a stall into a finding, with its figures."""

from __future__ import annotations

from ....api.records import Json
from ....bots.roster import EAGER
from ....wording import Sentence
from ..findings import Finding, FindingKind
from ..wording import names, some_names
from .bench import Bench
from .culprits import Stall
from .evidence import Evidence
from .samples import Cause, Comparison, Sample


def finding_of(bench: Bench, stall: Stall, evidence: Evidence) -> Finding:
    tried = stall.comparison.tried
    usual = stall.comparison.usual
    sentences = [
        Sentence(
            "review.stalls-finding",
            culprit=_culprit(stall),
            times=_times(stall.comparison.ratio),
            turns=round(tried.turns),
            usual_turns=round(usual.turns),
            without=_without(stall),
            games=len(tried.games),
            players=bench.subject.players,
            dealing=_dealing(bench, stall),
        )
    ]
    if stall.is_immortal:
        sentences.insert(0, Sentence("review.stalls-immortal", names=names(stall.ids)))
    if tried.cut_off:
        sentences.append(Sentence("review.stalls-cut-off", count=tried.cut_off, turns=bench.most_turns))
    if stall.cause in (Cause.SURVIVOR, Cause.IMMORTAL):
        share = _percent(tried.share(tried.eliminated))
        usual_share = _percent(usual.share(usual.eliminated))
        sentences.append(Sentence(f"review.stalls-{stall.cause}-share", share=share, usual_share=usual_share))
    if stall.takers:
        sentences.append(Sentence("review.stalls-takers", names=some_names(stall.takers), count=len(stall.takers)))
    ending = "review.stalls-endless-game" if evidence.played.is_cut_off else "review.stalls-long-game"
    sentences.append(Sentence(ending, turns=evidence.played.turns))
    facts = {
        "cause": str(stall.cause),
        "ratio": round(stall.comparison.ratio, 2),
        "with": _figures(tried),
        "without": _figures(usual),
        "players": bench.subject.players,
        "bots": EAGER,
        "handed": list(stall.deal.handed),
        "taken_by": list(stall.takers),
        "cut_off_at": bench.most_turns,
        "turns_to_watch": evidence.played.turns,
    }
    return Finding(FindingKind.STALL, stall.ids, tuple(sentences), game=evidence.game, facts=facts)


def whole_pack(comparison: Comparison) -> Sentence:
    """Gives a ratio only if the games can tell it from 1."""
    interval = comparison.interval
    figures = {
        "games": len(comparison.tried.games),
        "turns": round(comparison.tried.turns),
        "usual_turns": round(comparison.usual.turns),
    }
    if interval.low <= 1 <= interval.high:
        return Sentence("review.stalls-whole-pack-alike", **figures)
    return Sentence(
        "review.stalls-whole-pack", times=_times(interval.value), low=interval.low, high=interval.high, **figures
    )


def _times(ratio: float) -> Sentence:
    """Portuguese has the singular for any number below 2."""
    return Sentence("review.stalls-times", ratio=ratio, count=1 if round(ratio, 1) < 2 else 2)


def _culprit(stall: Stall) -> Sentence:
    if stall.ids:
        return Sentence("review.stalls-with", names=names(stall.ids))
    return Sentence("review.stalls-with-changes" if stall.deal.absent else "review.stalls-with-the-pack")


def _without(stall: Stall) -> Sentence:
    if stall.is_against_plain or not stall.ids:
        return Sentence("review.stalls-without-the-pack")
    return Sentence("review.stalls-without", count=len(stall.ids))


def _dealing(bench: Bench, stall: Stall) -> Sentence:
    handed = stall.deal.handed
    characters = [key for key in handed if bench.kinds[key].section == "characters"]
    if not handed:
        dealing = Sentence("review.stalls-dealt-as-usual")
    elif len(characters) > 1:
        dealing = Sentence("review.stalls-two-holders")
    else:
        dealing = Sentence("review.stalls-one-holder", names=names(handed))
    is_rest_left_out = stall.deal.absent.difference(stall.takers)
    return Sentence("review.stalls-rest-left-out", dealing=dealing) if is_rest_left_out else dealing


def _percent(share: float) -> int:
    return round(100 * share)


def _figures(sample: Sample) -> Json:
    return {
        "games": len(sample.games),
        "mean_turns": round(sample.turns, 1),
        "cut_off": sample.cut_off,
        "first_seat_eliminated": sample.eliminated,
    }
