"""The verdict on played games. It opens with how little they can show, and with every other reason for doubt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ..intervals import wilson
from ..reports.verdicts.statements import Kind, Statement
from ..reports.verdicts.trust import of_bots, sentence_of
from ..results import Simulation
from .beside import Pairing, clear_differences
from .intake import FAULTS
from .results import Playtests
from .samples import Sample
from .tables import figures_of, name_of, reason_of
from .words import PlaytestWords

_GAMES_FOR_TEN_POINTS = 100  # they give a win rate to within 10 points either way
_MOST_FAULTS_TOLD = 10  # a table has them all
_MOST_DOUBTS_TOLD = 2
_MOST_CARDS_TOLD = 3


def on_all_games(playtests: Playtests, say: PlaytestWords) -> Iterator[Statement]:
    yield Statement(Kind.DOUBT, _how_little(playtests.samples, say))
    faults = [each for each in playtests.left_out if each.reason in FAULTS]
    for fault in faults[:_MOST_FAULTS_TOLD]:
        yield Statement(Kind.CUT_OFF, say("left-out", source=fault.source, why=reason_of(fault, say)))
    if len(faults) > _MOST_FAULTS_TOLD:
        yield Statement(Kind.CUT_OFF, say("more-left-out", count=len(faults) - _MOST_FAULTS_TOLD))
    reasons = Counter(each.reason for each in playtests.left_out)
    if unfinished := sum(len(sample.unfinished) for sample in playtests.samples if not sample.finished):
        yield Statement(Kind.DETAIL, say("only-unfinished", count=unfinished))
    if reasons["scenario"]:
        yield Statement(Kind.DETAIL, say("scenarios", count=reasons["scenario"]))
    if reasons["copy"]:
        yield Statement(Kind.DETAIL, say("copies-given", count=reasons["copy"]))
    if later := [each.number for each in playtests.versions if each.ordered_by == "file_time"]:
        numbers = sorted({*later, *(number - 1 for number in later)})
        yield Statement(Kind.WARNING, say("by-file-times", numbers=say.listed(numbers)))
    if playtests.beyond_the_lab:
        yield Statement(Kind.DETAIL, say("beyond-the-lab", count=len(playtests.beyond_the_lab)))


def _how_little(samples: Sequence[Sample], say: PlaytestWords) -> str:
    games = sum(len(sample.finished) for sample in samples)
    if not games:
        return say("none-finished")
    most_alike = max(count for sample in samples for count in sample.sizes.values())
    points = say.number(100 * wilson(most_alike / 2, most_alike).margin)
    sentences = [say("few-games" if most_alike < _GAMES_FOR_TEN_POINTS else "many-games", count=games)]
    if most_alike < games:
        sentences.append(say("kept-apart", count=most_alike))
    sentences.append(say("margin", points=points))
    if most_alike < _GAMES_FOR_TEN_POINTS:
        sentences.append(say("games-needed", count=_GAMES_FOR_TEN_POINTS))
    return " ".join([*sentences, say("same-people")])


def on_the_lab(lab: Simulation, say: PlaytestWords) -> Iterator[Statement]:
    """Gives the lab's doubts about its own figures, which put none on those of the played games."""
    method = lab.method
    if method.doubts and method.has_unpractised_bots:
        distinct = list(dict.fromkeys(sentence_of(doubt, say) for doubt in method.doubts))
        yield Statement(Kind.DOUBT, say("lab-doubted", reasons=" ".join(distinct[:_MOST_DOUBTS_TOLD])))
    else:
        yield from of_bots(method, say)
    if lab.summary.unfinished:
        games = say.number(lab.summary.games)
        yield Statement(Kind.CUT_OFF, say("lab-cut-off", count=lab.summary.unfinished, games=games))


def caveats_on(sample: Sample, say: PlaytestWords) -> Iterator[Statement]:
    if sample.unfinished:
        yield Statement(Kind.CUT_OFF, say("some-unfinished", count=len(sample.unfinished)))
    if sample.company == "unknown":
        yield Statement(Kind.WARNING, say("players-unknown"))
    elif old := sum(game.knows_only_holders for game in sample.finished):
        yield Statement(Kind.WARNING, say("only-holders", count=old))
    if sample.repeated_deals:
        yield Statement(Kind.WARNING, say("repeated-deals", count=sample.repeated_deals))
    if pinned := sum(game.has_pins for game in sample.finished):
        yield Statement(Kind.WARNING, say("pinned", count=pinned))


def against_the_lab(paired: list[Pairing], say: PlaytestWords) -> Iterator[Statement]:
    clear = clear_differences(paired)
    for pairing in clear:
        played, lab = figures_of(pairing, say)
        key = "differs-in-feel" if isinstance(pairing.about, str) else "differs-in-wins"
        yield Statement(Kind.ANSWER, say(key, size=pairing.size, name=name_of(pairing, say), played=played, lab=lab))
    if not clear and any(each.can_be_judged for each in paired):
        yield Statement(Kind.CHECK, say("like-the-lab"))


def on_other_sizes(sample: Sample, say: PlaytestWords) -> Iterator[Statement]:
    if unplayed := [size for size in sorted(sample.version.rules.table_sizes) if size not in sample.sizes]:
        yield Statement(Kind.UNTRIED, say("other-sizes", sizes=say.any_of(unplayed)))


def on_who_played(sample: Sample, say: PlaytestWords) -> Iterator[Statement]:
    if sample.company == "people":
        return
    if bots := sorted({name for game in sample.finished for name in game.bots}):
        yield Statement(Kind.DETAIL, say("bots-seated", bots=say.listed(f"`{name}`" for name in bots)))
    if stood_in := sum("shared" in game.occupants for game in sample.finished):
        yield Statement(Kind.DETAIL, say("stand-ins", count=stood_in))


def on_unplayed_cards(sample: Sample, say: PlaytestWords) -> Iterator[Statement]:
    holdings = sample.holdings
    passed_up = [card for card in holdings.unplayed() if holdings.playable[card]][:_MOST_CARDS_TOLD]
    if passed_up:
        cards = say.listed(f"{say.name(card)} ({say.number(holdings.playable[card])})" for card in passed_up)
        yield Statement(Kind.DETAIL, say("passed-up", cards=cards))
    never_played = [card for card in holdings.unplayed() if not holdings.played[card]]
    if never_played:
        names = [say.name(card) for card in never_played[: 2 * _MOST_CARDS_TOLD]]
        if len(never_played) > len(names):
            names.append(say("and-more", count=len(never_played) - len(names)))
        yield Statement(Kind.DETAIL, say("never-played", cards=say.listed(names)))
