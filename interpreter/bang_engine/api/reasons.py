"""Says which rule forbids a move, by listing the options again with a program that takes notes."""

from __future__ import annotations

from collections.abc import Iterator

from ..language import limits
from ..language import types as t
from ..language.source import fold
from ..language.typed import ACTION_ID
from ..machine.journal import noted
from ..machine.notes import Note
from ..machine.options import permitted
from ..machine.state import Play, Question, State
from .decisions import prompt_of
from .lens import Lens
from .moves import Move, Thing
from .readings import Reading, with_readings
from .texts import render


def why_not(s: State, lens: Lens, move: Move) -> str:
    """`s` is a copy that runs on a traced program."""
    question, phrase = s.question, lens.texts.phrase
    if question is None:
        return phrase("why_over")
    if not move.player.is_called(lens.player(question.player)):
        return phrase("why_not_yours", player=lens.names[question.player - 1])
    s.steps, s.fired, s.notes = limits.STEPS, set(), []
    if question.kind is None and move.verb in ("play", "use") and move.subject:
        return _Enquiry(s, lens, question, move, move.subject).answer()
    if move.verb == "end" and question.kind is None and question.prompt == s.program.play_phase:
        return phrase("why_must_play", other=_blamed_for_not_ending(s, lens, question))
    return phrase("why_question", prompt=prompt_of(s, lens, question).text)


def _holder(s: State, lens: Lens, note: Note) -> str:
    """The title of the card behind a note, unless the viewer does not know that card."""
    card = note.facts[1]
    return lens.title(s.program.abilities[note.subject].name) if not card or s.known[card] >> lens.viewer & 1 else ""


def _blamed_for_not_ending(s: State, lens: Lens, question: Question) -> str:
    s.program.value("may-end-turn")(s, question.player)
    return next((_holder(s, lens, each) for each in s.notes or () if each.kind == "modifier"), "")


class _Enquiry:
    def __init__(self, s: State, lens: Lens, question: Question, move: Move, subject: Thing) -> None:
        self.s, self.lens, self.question, self.move, self.subject = s, lens, question, move, subject
        self.book, self.player = s.program.book, question.player

    def _say(self, key: str, name: int, **parts: str) -> str:
        return self.lens.texts.phrase(f"why_{key}", name=self.lens.title(name) or self.subject.name, **parts)

    def _name(self, thing: Thing) -> int:
        return next(
            (kind.index for kind in self.book.kinds[1:] if thing.is_called(kind.id) or kind.id == fold(thing.name)), 0
        )

    def _cards(self) -> Iterator[int]:
        """His own copies of the subject, or the table's."""
        s = self.s
        granted = [card for card, holder, _ in s.grants if holder == self.player]
        for card in range(1, len(s.faces)):
            zone, owner = s.program.zones[s.places[card]], s.program.owners[s.places[card]]
            is_his = (
                (owner == self.player and not zone.active)
                if self.move.verb == "play"
                else zone.active and owner in (0, self.player)
            )
            if (is_his or card in granted) and self.subject.is_card(self.lens.card(s.faces[card])):
                yield card

    def answer(self) -> str:
        s, move, name = self.s, self.move, self._name(self.subject)
        card = next(self._cards(), 0)
        if not card and self.book.kinds[name].section != "rules":
            return self._say("not_held", name)
        if move.played_as and (other := self._name(move.played_as)) != name:
            if other not in s.program.plays_as(s, card):
                return self._say("not_as", name, other=self.lens.title(other) or move.played_as.name)
            name = other
        window = s.program.actions.get(s.events[self.question.cause][ACTION_ID])
        mode = fold((move.played_as or self.subject).ability)
        fitting = [
            index
            for index, each in enumerate(self.book.abilities)
            if each.holder.index == name and (each.origin is None) == (move.verb == "use") and mode in ("", each.id)
            and (index == -self.question.prompt - 1 or (each.timing, each.about) == ("during", window))
        ]  # fmt: skip
        return self._ability(fitting[0], card, name) if fitting else self._say("moment", name)

    def _ability(self, index: int, card: int, name: int) -> str:
        s, ability, plays = self.s, self.book.abilities[index], list[Play]()
        s.notes = notes = list[Note]()
        s.program.abilities[index].options(s, self.question.cause, self.player, card, plays)
        target = self._target(ability.aims_at_cards)
        for at, note in enumerate(notes):
            if (
                note.kind == "refusal"
                and note.subject == index
                and (note.facts[2] in (0, target) or not ability.target)
            ):
                blamed = notes[at - 1] if at and notes[at - 1].kind == "ability" else None
                return self._say(
                    note.facts[0], name, other=_holder(s, self.lens, blamed) if blamed else ""
                ) + self._details(name, target, note.facts[0])
        if self.move.target and not ability.target:
            return self._say("takes_no_target", name)
        plays = [play for play in plays if not self.move.target or play[3] == target]
        if not plays:
            aimed = self.move.target.name if self.move.target else ""
            return self._say("target" if aimed else "no_target", name, target=aimed) + self._details(
                name, target, "target"
            )
        if not permitted(s, self.question.cause, self.player, plays):
            return self._say("forbidden", name, other=_holder(s, self.lens, notes[-1]))
        return self._say("needs_target" if ability.target and not self.move.target else "moment", name)

    def _target(self, is_card: bool) -> int:
        s, thing, lens = self.s, self.move.target, self.lens
        if thing is None:
            return 0
        if not is_card:
            return next((player for player in s.seats if thing.is_called(lens.player(player))), -1)
        for card, zone in enumerate(s.places):
            is_seen = s.program.zones[zone].visible == "all" and thing.is_card(lens.card(s.faces[card]))
            if is_seen and (thing.owner is None or thing.owner.is_called(lens.player(s.program.owners[zone]))):
                return card
        return -1

    def _details(self, name: int, target: int, reason: str) -> str:
        """The values that bear on it, or else the card's own text."""
        readings = [each for each in with_readings(self.s.notes or ()) if isinstance(each, Reading)]
        if reason == "target":
            readings = [each for each in readings if target in each.arguments or each.arguments == (self.player,)]
            readings = readings[
                next((at for at, each in enumerate(readings) if target in each.arguments), len(readings)) :
            ]
        explained = [text for each in readings if (text := self._explained(each))]
        kind = self.book.kinds[name]
        if not explained:
            return (
                f" ({text})" if reason != "off" and (text := self.lens.texts.get(kind.section, kind.id, "text")) else ""
            )
        return f" {'; '.join(dict.fromkeys(explained))}."

    def _explained(self, reading: Reading) -> str:
        s, lens, value = self.s, self.lens, reading.value
        if not (template := lens.texts.get("values", value.name, "explain")):
            return ""
        parts = {
            each.name: lens.words(each.type, noted(s, each.type, given))
            for each, given in zip(value.parameters, reading.arguments, strict=True)
        }
        text = render(template, parts | {"value": lens.words(value.gives, noted(s, value.gives, reading.result))}, "")
        steps = []
        for note in reading.modifiers:
            before, after = note.facts[2:]
            if before != after and (title := _holder(s, lens, note).lower()):
                steps.append(f"{title} {after - before:+}" if value.gives == t.NUMBER else title)
        return f"{text} ({', '.join(steps)})" if steps else text
