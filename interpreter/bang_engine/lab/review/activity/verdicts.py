"""Says which powers never work, and why, with a scenario that shows it."""

from __future__ import annotations

from ....api.records import Json
from ....language.source import Text
from ....packs.book import Kind, steps_of
from ....wording import Sentence
from ..effort import Effort
from ..findings import Finding, FindingKind, GameToWatch
from ..subject import Subject
from ..wording import Name
from .coverage import Coverage, Record
from .evidence import idle_scenario
from .powers import Power, Powers

_LONGEST_QUOTE = 120


class Verdicts:
    def __init__(self, subject: Subject, powers: Powers, coverage: Coverage) -> None:
        self._subject = subject
        self._powers = powers
        self._records = coverage.records
        self._alike: dict[str, list[Power]] = {}  # the powers that come from one line, as those of a type do
        for power in self._records:
            self._alike.setdefault(str(power.first.place), []).append(power)
        self._judged = {item: [*filter(self._is_judged, own)] for item, own in powers.of_item.items()}

    def _is_judged(self, power: Power) -> bool:
        """Says whether the pack answers for it. It does not for a blank, nor for what other packs wrote."""
        if power.is_placing:
            return self._subject.adds(power.holder) and len(self._powers.of_item[power.holder]) > 1
        if (
            power.is_blank
            or power.is_for_scenarios
            or (power.first.is_of_the_core and self._subject.adds(power.holder))
        ):
            return False
        places = [step.place for ability in power.abilities for step in steps_of(ability)]
        texts = [*power.first.written.values(), power.first.place.text, *(each.text for each in places if each)]
        return any(isinstance(each, Text) and each.source.pack == self._subject.pack for each in texts)

    def undecided(self, item: Kind) -> list[Power]:
        """Gives its powers that have not shown an effect."""
        return [each for each in self._judged[item] if not self._works(each)]

    def _works(self, power: Power) -> bool:
        """One that a type gives to many cards need not matter on each of them."""
        alike = [power] if power.is_placing else self._alike[str(power.first.place)]
        return any(self._records[each].works for each in (*alike, *self._powers.temporaries_of(power)))

    def can_be_judged(self, power: Power) -> bool:
        return not (power.awaits_a_host or self._records[power].has_faulted)

    def certainty(self, power: Power) -> float:
        """Gives 1 or more if it has had chances enough to be called dead."""
        return self._records[power].certainty(power) if self.can_be_judged(power) else 0

    def suspects(self, item: Kind) -> list[Power]:
        """Gives the undecided ones, without those that only suffer from another of them."""
        undecided = self.undecided(item)
        if never_played := [each for each in undecided if each.is_placing]:
            return never_played
        explained = set[Power]()
        for power in undecided:
            temporaries = [each for each in self._powers.temporaries_of(power) if each in undecided]
            is_set_up = any(self._records[each].in_place for each in temporaries)
            explained.update([power] if is_set_up else temporaries)
        return [each for each in undecided if each not in explained]

    def dead(self, item: Kind) -> list[Power]:
        return [each for each in self.suspects(item) if self.certainty(each) >= 1]

    def is_excused(self, item: Kind) -> bool:
        """A rule is often a safeguard for when other packs are loaded, and so is an official card's side ability."""
        is_official = self._subject.adds(item) and self._subject.is_official(item)
        return item.section == "rules" or (is_official and self._has_a_working_power(item))

    def _has_a_working_power(self, item: Kind) -> bool:
        return any(self._works(each) for each in self._powers.of_item[item] if not each.is_placing)

    def finding(self, item: Kind, dead: list[Power], effort: Effort) -> Finding:
        is_whole = dead[0].is_placing or (dead == self.suspects(item) and not self._has_a_working_power(item))
        headline = Sentence(
            "review.activity-dead" if is_whole else "review.activity-partly-dead", name=Name(item.id), count=len(dead)
        )
        reasons = [_reason(each, self._records[each]) for each in dead]
        if (temporary := dead[-1].first.temporary) and temporary.lasts != "game":
            reasons.append(Sentence(f"review.activity-dead-lasts-{temporary.lasts}"))
        scenario, pointers = idle_scenario(self._subject, dead[0], self._records[dead[0]], effort) or (None, ())
        return Finding(
            FindingKind.NEVER_WORKS,
            (item.id,),
            (headline, *reasons, *pointers),
            scenario=scenario,
            game=None if scenario else self._game_with(item),
            facts={"is_whole": is_whole, "abilities": [_facts(each, self._records[each]) for each in dead]},
        )

    def _game_with(self, item: Kind) -> GameToWatch:
        tables = self._subject.rules.book.tables
        players = next((size for size, roles in tables.items() if item.index in roles), self._subject.players)
        fix = {"p1": [item.id]} if item.section in ("characters", "roles") else {}
        return GameToWatch(players, 1, "random", fix)


def title_of(power: Power) -> Sentence:
    """Gives the words with which a sentence about it begins."""
    ability = power.first
    if ability.temporary:
        return Sentence("review.activity-the-temporary-ability")
    if ability.id not in (power.holder.id, "play"):
        return Sentence("review.activity-the-named-ability", id=ability.id)
    return Sentence("review.activity-the-card" if ability.is_played else "review.activity-the-ability")


def _cause(power: Power, record: Record) -> tuple[str, int]:
    """Gives a word for why it is dead, and the turns that show it."""
    ability = power.first
    if record.only_turns_up:
        return "turns-up", record.acted
    if record.acted:
        return {"modify": "unnoticed", "forbid": "needless"}.get(ability.timing, "idle"), record.acted
    if record.applied:
        return "unchanged", record.applied
    if obstacle := record.obstacle:
        return obstacle.requirement.reason, record.tested[obstacle]
    if ability.window and ability.window.name == "play_phase":
        return "unplayable", record.in_place
    return "unread" if ability.timing == "modify" else "waiting", record.in_place


def _reason(power: Power, record: Record) -> Sentence:
    cause, turns = _cause(power, record)
    quoted = " ".join(_code_at_fault(power, record).split())
    if len(quoted) > _LONGEST_QUOTE:
        quoted = quoted[:_LONGEST_QUOTE] + "…"
    key = "moment" if cause == "own" else cause
    return Sentence(f"review.activity-dead-{key}", it=title_of(power), turns=turns, code=quoted)


def _code_at_fault(power: Power, record: Record) -> str:
    if record.only_turns_up:
        (_, _, steps), offset = record.untaken[0]
        return (steps or "")[offset:].partition("\n")[0]
    if record.obstacle is None:
        return power.first.written.get("moment", "")
    (ability, reason, text), _ = record.obstacle
    if reason == "cost":  # the first line of a cost may be its type's
        lines = (step.place.text for step in ability.blocks.get("cost", ()) if step.place)
        return "; ".join(dict.fromkeys(each for each in lines if each.source.pack != "rules")) or text or ""
    return text or ability.written.get("moment", "")


def _facts(power: Power, record: Record) -> Json:
    cause, turns = _cause(power, record)
    ability = power.first
    return {"id": ability.id, "place": str(ability.place), "cause": cause, "turns": turns, "games": record.games}
