"""What a verdict is made of, and the statements that several kinds of study make."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum

from ...intervals import Estimate
from ...results import MANY_CUT_OFF, Finding, Summary
from ..words import Words


class Kind(Enum):
    DOUBT = "doubt"
    UNSETTLED = "unsettled"
    DISAGREEMENT = "disagreement"
    CUT_OFF = "cut-off"
    ANSWER = "answer"
    CHECK = "check"
    DETAIL = "detail"
    WARNING = "warning"
    RANKING = "ranking"
    UNTRIED = "untried"


CAVEATS = Kind.DOUBT, Kind.UNSETTLED, Kind.DISAGREEMENT, Kind.CUT_OFF  # a verdict opens with these, in this order


@dataclass(frozen=True)
class Statement:
    kind: Kind
    text: str

    def worded(self, say: Words) -> str:
        """Gives its text as a reader sees it."""
        return say("warning", text=self.text) if self.kind is Kind.WARNING else self.text


@dataclass(frozen=True)
class Paragraph:
    """The statements about one variant, one card or the whole study."""

    title: str
    statements: tuple[Statement, ...]


@dataclass(frozen=True)
class Verdict:
    paragraphs: tuple[Paragraph, ...]

    def in_reading_order(self) -> list[Paragraph]:
        """Puts every reason to doubt a figure before any figure, in a paragraph of its own."""
        caveats = [
            Statement(kind, f"{paragraph.title}: {each.text}" if paragraph.title else each.text)
            for kind in CAVEATS
            for paragraph in self.paragraphs
            for each in paragraph.statements
            if each.kind is kind
        ]
        ordered = [Paragraph("", tuple(caveats))]
        for paragraph in self.paragraphs:
            rest = tuple(each for each in paragraph.statements if each.kind not in CAVEATS)
            ordered.append(Paragraph(paragraph.title, rest))
        return [each for each in ordered if each.statements]


def disagreements(
    findings: Mapping[str, Finding], bots: str, say: Words, are_rates: bool = False
) -> Iterator[Statement]:
    """`findings` go by what a sentence calls each. They are changes in points, unless they `are_rates`."""
    written, range_of = (say.percent, say.rate_of) if are_rates else (say.signed, say.points_of)
    for name, finding in findings.items():
        if finding.dissenters:
            yield disagreement(name, finding, range_of(finding), written, bots, say)


def disagreement(
    name: str, finding: Finding, span: str, written: Callable[[float], str], bots: str, say: Words
) -> Statement:
    """Gives the range, which is `span`, and then what each of the bots found."""
    values = {bots: finding.own} | {other: finding.opinions[other] for other in finding.dissenters}
    each = [say("with-bots", value=written(found.value), bots=who) for who, found in values.items()]
    return Statement(Kind.DISAGREEMENT, say("disagree", name=name, range=span, each=say.listed(each)))


def agreements(findings: Iterable[Finding], say: Words, tests: int = 1) -> Iterator[Statement]:
    """Says which other bots bear the findings out. Once any are disputed, it calls nothing confirmed."""
    listed = list(findings)
    if any(each.is_range for each in listed):
        return
    clear = [each for each in listed if each.own.sign(tests)]
    bots_by_sentence: dict[str, list[str]] = {}
    for bots in independent_opinions(listed):
        if not clear:
            sentence = "agrees"
        elif all(bots in each.opinions and each.opinions[bots].sign() == each.own.sign() for each in clear):
            sentence = "holds"
        else:
            sentence = "unconfirmed"
        bots_by_sentence.setdefault(sentence, []).append(f"`{bots}`")
    for sentence, names in bots_by_sentence.items():
        yield Statement(Kind.CHECK, say(sentence, checks=say.listed(names)))


def independent_opinions(findings: Iterable[Finding]) -> list[str]:
    """Gives the other bots, without any whose figures only repeat those of the study's own or of an earlier one."""
    listed = list(findings)
    seen: list[list[Estimate | None]] = [[each.own for each in listed]]
    independent = []
    for bots in dict.fromkeys(name for each in listed for name in each.opinions):
        figures = [each.opinions.get(bots) for each in listed]
        if figures not in seen:
            seen.append(figures)
            independent.append(bots)
    return independent


def cut_off(unfinished: int, games: int, say: Words, where: str = "") -> Iterator[Statement]:
    """`where` names the rules, if those are not the ones that the paragraph is about."""
    if not unfinished:
        return
    if unfinished == games:
        kind, sentence = Kind.CUT_OFF, "all-cut-off"
    elif unfinished >= MANY_CUT_OFF * games:
        kind, sentence = Kind.CUT_OFF, "many-cut-off"
    else:
        kind, sentence = Kind.WARNING, "cut-off"
    text = say(sentence, unfinished=say.number(unfinished), games=say.number(games))
    yield Statement(kind, f"{where}: {text}" if where else text)


def how_games_end(summary: Summary, say: Words) -> Iterator[Statement]:
    """Tells of all that a reader needs to know before he takes the wins for those of fixed teams."""
    if summary.roles_changed:
        yield Statement(Kind.DETAIL, say("roles-changed", share=say.percent(summary.roles_changed / summary.games)))
    for team, games in summary.lone_wins.items():
        yield Statement(Kind.DETAIL, say("lone-wins", team=say.team(team), share=say.percent(games / summary.finished)))
    if summary.no_winner:
        yield Statement(Kind.DETAIL, say("no-winner", share=say.percent(summary.no_winner / summary.finished)))
    if summary.by_size and summary.sizes_without_teams == list(summary.by_size):
        sentence = "ties" if summary.shared_wins else "no-ties"
        yield Statement(Kind.DETAIL, say(sentence, share=say.percent(summary.shared_wins / summary.finished)))


def standouts(gains: Mapping[str, Estimate], section: str, say: Words) -> Statement:
    """Names those that lie clearly above or below 0, allowing for how many are looked at."""
    sentences = []
    for sign, sentence in ((1, "strong"), (-1, "weak")):
        names = [name for name, gain in gains.items() if gain.sign(len(gains)) == sign]
        names.sort(key=lambda name: -abs(gains[name].value))
        if names:
            sentences.append(say(f"{sentence}-{section}", names=say.listed(map(say.name, names))))
    return Statement(Kind.DETAIL, " ".join(sentences) or say(f"no-standout-{section}", count=len(gains)))


def planning(card: str, gain: Estimate, tests: int, say: Words) -> Statement:
    sentence = "planning" if gain.sign(tests) > 0 else "no-planning"
    return Statement(Kind.DETAIL, say(sentence, name=say.name(card), gain=say.points(gain)))
