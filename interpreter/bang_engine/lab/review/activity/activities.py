"""Sums up in a few lines what each item did."""

from __future__ import annotations

from collections import Counter as Tally
from dataclasses import dataclass

from ....api.records import Json
from ....packs.book import Book, Kind
from ....wording import Sentence
from ..wording import Name, Part, some_names
from .census import Census, Count, Cue
from .narration import Narrator
from .powers import Power, Powers
from .results import NOTHING, Result
from .terms import term
from .verdicts import title_of

_MOST_LINES = 5
_MOST_RESULTS = 5  # in one line, besides how often nothing came of it
_MOST_SOURCES = 6  # that one line names
_ANSWERING = ("played", "used", "triggered")
_WITH_A_PLAYER = ("hand", "front", "life", "left")  # the results whose sentence says to whom it happened

Line = dict[Cue, Count]  # the kinds of occasion that share a sentence, the commonest first


@dataclass(frozen=True)
class Occasion:
    """One kind of occasion on which an item acted."""

    sentence: Sentence  # what set it off, how often, and with what result
    example: Part
    facts: Json  # the same as plain figures


@dataclass(frozen=True)
class Activity:
    """What one card, character, role, event or rule did."""

    id: str
    summary: Sentence
    occasions: tuple[Occasion, ...]
    facts: Json  # with every kind of occasion, also those that had no line of their own


def activity_of(item: Kind, powers: Powers, census: Census, narrator: Narrator) -> Activity:
    book = powers.rules.book
    counts = {cue: count for cue, count in census.counts.items() if cue.power.holder is item}
    counts = dict(sorted(counts.items(), key=lambda each: -each[1].times))
    placed = sum(count.times for cue, count in counts.items() if cue.power.is_placing)
    counts = {cue: count for cue, count in counts.items() if not cue.power.is_placing}
    lines = _lines(counts)
    occasions = [
        Occasion(_sentence(line, book), narrator.example(_exemplary(line).example), _facts(line, book))
        for line in lines[:_MOST_LINES]
    ]
    seen = {cue.power for cue in counts}
    own = powers.of_item[item]
    unseen = [each for each in own if each not in seen and not _is_of_its_type(each)]
    facts = {
        "games": census.games[item],
        "arranged_games": census.arranged_games[item],
        "put_in_play": placed,
        "not_seen": [each.first.id for each in unseen],
        "occasions": [_facts({cue: count}, book) for cue, count in counts.items()],
    }
    summary = _summary(item, facts, unseen, lines_left_out=len(lines) - len(occasions), has_powers=bool(own))
    return Activity(item.id, summary, tuple(occasions), facts)


def _is_of_its_type(power: Power) -> bool:
    return power.first.is_of_the_core and power.holder.section == "cards"


def _summary(item: Kind, facts: Json, unseen: list[Power], lines_left_out: int, has_powers: bool) -> Sentence:
    name = Name(item.id)
    if not has_powers:
        return Sentence("review.activity-summary-blank", name=name)
    if not facts["games"] and not facts["arranged_games"]:
        return Sentence("review.activity-summary-unreached", name=name)
    key = "review.activity-summary-rule" if item.section == "rules" else "review.activity-summary"
    summary = Sentence(key, name=name, count=facts["games"])
    further = []
    if facts["arranged_games"]:
        further.append(Sentence("review.activity-summary-arranged", count=facts["arranged_games"]))
    if facts["put_in_play"]:
        further.append(Sentence("review.activity-summary-placed", times=_times(facts["put_in_play"])))
    if not facts["occasions"] and unseen:
        further.append(Sentence("review.activity-summary-idle"))
    else:
        further += [Sentence("review.activity-summary-unseen", it=title_of(each)) for each in unseen[:_MOST_LINES]]
    if lines_left_out:
        further.append(Sentence("review.activity-summary-more", count=lines_left_out))
    for sentence in further:
        summary = Sentence("review.activity-then", first=summary, second=sentence)
    return summary


def _lines(counts: Line) -> list[Line]:
    """Gives each way in which a power acted a line. While there is room, its commonest sources get their own."""
    families: dict[tuple[Power, str, str], Line] = {}
    for cue, count in counts.items():
        families.setdefault((cue.power, cue.manner, cue.action), {})[cue] = count
    rests = list(families.values())
    apart: list[list[Line]] = [[] for _ in rests]
    for _ in range(_MOST_LINES - len(rests)):
        divisible = [at for at, rest in enumerate(rests) if len(rest) > 1 and next(iter(rest)).manner in _ANSWERING]
        if divisible:
            at = min(divisible, key=lambda each: len(apart[each]))
            commonest = next(iter(rests[at]))
            apart[at].append({commonest: rests[at].pop(commonest)})
    return [line for own, rest in zip(apart, rests, strict=True) for line in (*own, rest)]


def _exemplary(line: Line) -> Count:
    return max(line.values(), key=lambda each: each.shown)


def _times(count: int) -> Sentence:
    return Sentence("review.activity-times", count=count)


def _sentence(line: Line, book: Book) -> Sentence:
    cue = next(iter(line))
    own = sum(each.in_own_turn for each in line.values())
    other = sum(each.in_other_turns for each in line.values())
    whose = "mixed" if own and other else "own" if own else "other"
    goes_without_saying = cue.power.is_nobodys or (
        cue.action == "play_phase" and cue.manner != "triggered" and not other
    )
    turns = "" if goes_without_saying else Sentence(f"review.activity-turns-{whose}", own=own, other=other)
    it = title_of(cue.power)
    if cue.manner not in _ANSWERING:
        act = Sentence(f"review.activity-act-{cue.power.first.timing}", about=term(cue.action))
        often = Sentence("review.activity-in-turns", count=own + other)
        return Sentence(
            f"review.activity-{cue.manner}", it=it, act=act, often=often, turns=turns, plays=_sources(line, book)
        )
    moment = _moment(line, book)
    results = _results(line, own + other)
    return Sentence(
        f"review.activity-{cue.manner}", it=it, times=_times(own + other), moment=moment, turns=turns, results=results
    )


def _sources(line: Line, book: Book) -> tuple[Part, ...]:
    ids = [book.kinds[cue.source].id for cue in line if cue.source]
    named = [*some_names(ids, _MOST_SOURCES)]
    if named and len(ids) < len(line):
        named.append(Sentence("review.activity-the-rules"))
    return tuple(named)


def _moment(line: Line, book: Book) -> Sentence:
    cue = next(iter(line))
    sources = _sources(line, book)
    if not cue.action:
        return Sentence("review.activity-moment-condition")
    if cue.action == "play_phase" and cue.manner != "triggered" and not sources:
        return Sentence("review.activity-moment-play-phase")
    if cue.action == "play" and sources:
        are_cards = all(book.kinds[each.source].section == "cards" for each in line)
        return Sentence(
            f"review.activity-moment-{'played' if are_cards else 'used'}", sources=sources, count=len(sources)
        )
    key = "review.activity-moment-trigger" if cue.manner == "triggered" else "review.activity-moment-window"
    moment = Sentence(key, action=term(cue.action))
    return Sentence("review.activity-aside", text=moment, aside=sources) if sources else moment


def _merged_results(line: Line) -> dict[Result, Tally[int]]:
    """Gives them in the order in which they first came."""
    merged: dict[Result, Tally[int]] = {}
    for count in line.values():
        for result, amounts in count.results.items():
            merged.setdefault(result, Tally()).update(amounts)
    return merged


def _results(line: Line, times: int) -> tuple[Sentence, ...]:
    merged = _merged_results(line)
    rarer = sorted(merged.keys() - {NOTHING}, key=lambda each: (-merged[each].total(), each))[_MOST_RESULTS:]
    shown = [each for each in merged if each not in rarer]
    shown.sort(key=lambda each: (not each.is_cost, each.is_failure, each == NOTHING))
    sentences = []
    for result in shown:
        amounts = merged[result]
        sentence = _result(result, amounts)
        if result.is_cost:
            sentence = Sentence("review.activity-as-its-cost", result=sentence)
        if amounts.total() < times:
            sentence = Sentence("review.activity-aside", text=sentence, aside=_times(amounts.total()))
        sentences.append(sentence)
    if rarer:
        sentences.append(Sentence("review.activity-result-rarer"))
    return tuple(sentences)


def _result(result: Result, amounts: Tally[int]) -> Sentence:
    low, high = min(amounts), max(amounts)
    count: Part = low if low == high else Sentence("review.activity-range", low=low, high=high)
    key = f"review.activity-result-{result.kind}"
    if result.kind.partition("-")[0] in _WITH_A_PLAYER:
        key += "-own" if result.is_own else "-others"
    about: Part = Name(result.about, "counters") if result.kind.startswith("counter") else term(result.about)
    return Sentence(key, count=count, cards=Sentence("review.activity-cards", count=count), about=about)


def _facts(line: Line, book: Book) -> Json:
    cue = next(iter(line))
    results = [
        {
            "kind": result.kind,
            "is_own": result.is_own,
            "about": result.about or None,
            "is_cost": result.is_cost,
            "times": amounts.total(),
            "least": min(amounts),
            "most": max(amounts),
        }
        for result, amounts in _merged_results(line).items()
    ]
    return {
        "ability": cue.power.first.id,
        "is_temporary": bool(cue.power.first.temporary),
        "manner": cue.manner,
        "action": cue.action or None,
        "sources": [book.kinds[each.source].id for each in line if each.source],
        "times": sum(each.times for each in line.values()),
        "in_own_turn": sum(each.in_own_turn for each in line.values()),
        "in_other_turns": sum(each.in_other_turns for each in line.values()),
        "results": results,
    }
