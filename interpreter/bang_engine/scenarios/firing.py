"""Says from a trace when an ability fired, and why it did not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..language import types as t
from ..language.names import fold
from ..language.source import Place
from ..packs.book import Ability, Book
from ..position import AbilityQuestion, Location, Question, WindowQuestion
from ..position import notes as n
from ..wording import Sentence, in_sequence
from .tracing import Passage, TraceWords


@dataclass(frozen=True)
class Finding:
    """One thing that happened to an ability.

    `reason` is `fired`, `offered`, `zone`, `off`, `moment`, `forbidden`, `never`, `condition`, `limit`, `cost` or
    `target`.
    """

    reason: str
    sentence: Sentence
    place: Place  # the line that decided it
    passage: int = -1  # it stays -1 for a finding about all of them


def explained(name: str, passages: Sequence[Passage]) -> dict[Ability, list[Finding]]:
    """For a card's id, or `CARD.ABILITY`. That it was not played, as any card of its type can be, is no news."""
    if not passages:  # the table could not be set
        return {}
    found = {each: _findings(each, passages) for each in _named(passages[0].game.rules.book, name)}
    own = {each: findings for each, findings in found.items() if not each.is_of_the_core or not is_only_away(findings)}
    return own or found


def is_only_away(findings: Sequence[Finding]) -> bool:
    return all(each.reason == "zone" for each in findings)


def _named(book: Book, name: str) -> list[Ability]:
    """The engine's own, and its copies for borrowed effects, do not count."""
    found = [each for each in book.abilities if fold(name) in (each.name, each.holder.id) and not each.is_own]
    written = {each.place for each in found if each.timing != "perform"}
    return [each for each in found if each.timing != "perform" or each.place not in written]


def _findings(ability: Ability, passages: Sequence[Passage]) -> list[Finding]:
    """Gives them in order. One that goes on holding is told once."""
    found = []
    last_told: set[str] = set()
    is_spent = False  # a card that has been played is of course no longer in the hand
    for at, passage in enumerate(passages):
        enquiry = _Enquiry(ability, passages[max(at - 1, 0)], passage)
        findings = list({str(each.sentence): each for each in enquiry.findings()}.values())
        if ability.origin and any(each.reason == "fired" for each in findings):
            is_spent = True
        findings = _only_if_alone("moment", findings)
        findings = _without("zone", findings) if is_spent else _only_if_alone("zone", findings)
        for finding in findings:
            if finding.reason == "fired" or str(finding.sentence) not in last_told:
                found.append(replace(finding, passage=at))
        if findings:
            last_told = {str(each.sentence) for each in findings}
    return found or [_Enquiry(ability, passages[-1], passages[-1]).silence(passages)]


def _without(reason: str, findings: list[Finding]) -> list[Finding]:
    return [each for each in findings if each.reason != reason]


def _only_if_alone(reason: str, findings: list[Finding]) -> list[Finding]:
    """A reason that tells little is given only where there is no other, and then once."""
    return _without(reason, findings) or findings[:1]


def _chained(conjunction: str, items: Iterable[str]) -> Sentence | str:
    """Puts "and" or "or" between every two."""
    chain: Sentence | str
    chain, *others = items
    for other in others:
        chain = Sentence(conjunction, first=chain, second=other)
    return chain


class _Enquiry:
    """Finds what happened to one ability in one passage."""

    def __init__(self, ability: Ability, before: Passage, passage: Passage) -> None:
        self.ability = ability
        self.passage = passage
        self.words = TraceWords(passage.game)
        self.before = before.game.moment.position
        self.position = passage.game.moment.position
        self.moment = ability.written.get("moment", ability.place.text)
        self.pattern = self.moment.strip()
        self.copies = [card for card, name in enumerate(self.position.names) if card and name == ability.holder.index]

    def findings(self) -> Iterator[Finding]:
        ability = self.ability
        notes = self.passage.notes
        for at, note in enumerate(notes):
            match note:
                case n.Used(used, player) if used is ability:
                    yield Finding("fired", Sentence("firing.fired", player=self._name(player)), ability.place)
                case n.Reading():
                    yield from self._modifications(note)
                case n.Refused(requirement) if requirement.ability is ability:
                    yield self._refused(note, at)
        if question := self.position.question:
            yield from self._at_question(question)
        if not self.is_in_place() and any(map(self._event, notes)):
            yield self._out_of_place()

    def silence(self, passages: Sequence[Passage]) -> Finding:
        """Explains an ability that nothing has so much as looked at."""
        if not any(_Enquiry(self.ability, each, each).is_in_place() for each in passages):
            return self._out_of_place()
        place = self.moment.place
        if self.ability.temporary:
            return Finding("never", Sentence("firing.not-set-up", pattern=self.pattern), place)
        events = [event for each in passages for event in map(self._event, each.notes) if event]
        if not events:
            return Finding("never", Sentence("firing.never", pattern=self.pattern), place)
        if self.ability.timing == "during":
            return self._mismatch(Sentence("firing.not-asked", event=events[-1], pattern=self.pattern))
        return Finding("never", Sentence("firing.unfinished", event=events[-1]), place)

    def is_in_place(self) -> bool:
        """Says whether a copy of its card lay where the ability works, before the passage or after it."""
        if self.ability.is_rule or self.ability.temporary or self.ability.timing == "perform":
            return True
        lent = [card for player in self.position.seats for card in self.position.granted(player)]
        if any(card in lent for card in self.copies):
            return True
        return any(
            card < len(each.names) and self._works_in(each.location(card))
            for card in self.copies
            for each in (self.before, self.position)
        )

    def _name(self, player: int) -> str:
        return self.words.shown(t.PLAYER, player)

    def _modifications(self, reading: n.Reading) -> Iterator[Finding]:
        for modifier in reading.modifiers:
            if modifier.ability is self.ability:
                sentence = Sentence(
                    "firing.modified",
                    value=self.words.call(reading.value, reading.parts),
                    old=self.words.shown(reading.value.gives, modifier.before),
                    new=self.words.shown(reading.value.gives, modifier.after),
                )
                yield Finding("fired", sentence, self.ability.place)

    def _event(self, note: n.Note) -> str:
        """Gives the note in the language's notation, if it is of the ability's action or value."""
        about = self.ability.about
        match note:
            case n.Began(definition, parts) | n.Reading(definition, parts) if definition is about:
                return self.words.call(definition, parts)
            case n.Used(played, player) if about and about.name == "play" and played.chosen:
                verb = "play" if played.is_played else "use"
                return f"{verb} {played.holder.id} by {self._name(player)}"
        return ""

    def _refused(self, note: n.Refused, at: int) -> Finding:
        _, reason, text = note.requirement
        if reason == "off":
            switch = next(each.ability for each in self._notes_back_from(at) if isinstance(each, n.Used))
            return Finding(reason, Sentence("firing.off", ability=switch.name), switch.written["moment"].place)
        if reason == "moment":
            event = self._event_near(at)
            key = "firing.no-match" if event else "firing.no-match-at-all"
            return self._mismatch(Sentence(key, pattern=self.pattern, event=event))
        if reason == "own":
            return Finding("moment", Sentence("firing.own-event"), self.moment.place)
        assert text is not None
        code = " ".join(text.split())
        if reason == "condition" and note.target:
            kind = t.CARD if self.ability.aims_at_cards else t.PLAYER
            target = self.words.shown(kind, self.position.noted(kind, note.target))
            return Finding(reason, Sentence("firing.condition-for-target", target=target, text=code), text.place)
        return Finding(reason, Sentence(f"firing.{reason}", text=code), text.place)

    def _notes_back_from(self, at: int) -> Iterator[n.Note]:
        return (self.passage.notes[each] for each in range(at, -1, -1))

    def _event_near(self, at: int) -> str:
        """Gives what a pattern was tested on. A value is noted once it is worked out, and an action as it begins."""
        notes = self.passage.notes
        if self.ability.timing == "modify":
            nearby: Iterator[n.Note] = (notes[each] for each in range(at, len(notes)))
        elif self.ability.is_passive:
            return ""
        else:
            nearby = self._notes_back_from(at)
        return next(filter(None, map(self._event, nearby)), "")

    def _mismatch(self, sentence: Sentence) -> Finding:
        return Finding("moment", in_sequence(sentence, self._who_you_is), self.moment.place)

    @cached_property
    def _who_you_is(self) -> Sentence | None:
        locations = map(self.position.location, self.copies)
        holders = dict.fromkeys(self._name(each.owner) for each in locations if each.owner and self._works_in(each))
        if not (holders and self.ability.own_field):
            return None
        return Sentence("firing.you-is", player=_chained("general.either", holders))

    def _at_question(self, question: Question) -> Iterator[Finding]:
        ability = self.ability
        is_its_window = isinstance(question, WindowQuestion) and question.action is ability.window
        is_about_it = isinstance(question, AbilityQuestion) and question.ability is ability
        if not (is_its_window or is_about_it):
            return
        player = self._name(question.player)
        if any(each and each[0] == ability.index for each in question.options):
            yield Finding("offered", Sentence("firing.offered", player=player), ability.place)
        elif (card := self._copy_of(question.player)) or ability.is_rule or ability.temporary:
            yield from self._bans(question, card)
        elif self._answers_only_its_holder() and self.is_in_place():
            yield self._mismatch(Sentence("firing.another-asked", player=player, pattern=self.pattern))
        else:
            yield self._out_of_place()

    def _answers_only_its_holder(self) -> bool:
        play_phase = self.words.lens.book.symbols.actions["play-phase"]
        return bool(self.ability.own_field) and self.ability.window is not play_phase

    def _copy_of(self, player: int) -> int:
        """Gives a copy of its card that he could use, or else 0."""
        for card in self.copies:
            location = self.position.location(card)
            if self._works_in(location) and location.owner in (0, player):
                return card
        return 0

    def _bans(self, question: Question, card: int) -> Iterator[Finding]:
        plays, _ = self.position.explain_plays(question, self.ability, card)
        if not plays:
            return
        _, notes = self.position.explain_bans(question, plays)
        for note in notes:
            if isinstance(note, n.Used):
                ban = note.ability
                yield Finding("forbidden", Sentence("firing.forbidden", ability=ban.name), ban.written["moment"].place)

    def _works_in(self, location: Location) -> bool:
        if zone := self.ability.origin or self.ability.zone:
            return location.zone is zone
        is_present = not location.owner or location.zone.lasting or location.owner in self.position.players()
        return location.zone.active and is_present

    def _out_of_place(self) -> Finding:
        ability = self.ability
        if zone := ability.origin or ability.zone:
            sentence = Sentence("firing.wrong-zone", zone=zone.name, whereabouts=self._whereabouts())
        else:
            sentence = Sentence("firing.inactive-zone", whereabouts=self._whereabouts())
        written = ability.written.get("from", self.moment)
        is_its_own = written.source is ability.holder.written.source and written.line >= ability.holder.written.line
        return Finding("zone", sentence, written.place if is_its_own else ability.place)

    def _whereabouts(self) -> Sentence:
        locations = [self.position.location(card) for card in self.copies]
        if not locations:
            return Sentence("firing.no-copy")
        nearest = [each for each in locations if each.owner] or locations
        zones = dict.fromkeys(f"`{self.words.shown(t.ZONE, each)}`" for each in nearest)
        return Sentence("firing.lay-in", zone=_chained("general.both", zones))
