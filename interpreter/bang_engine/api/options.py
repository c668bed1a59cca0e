"""The answers to a position's open question, each with its sentence and its label."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..language import types as t
from ..position import Appraiser, ItemQuestion, Location, Play, Position
from .lens import Lens
from .records import VERBS, Card, Option, spoken
from .schema_types import Verb
from .stakes import stakes_of


def options_of(position: Position, lens: Lens, number: int, appraiser: Appraiser | None) -> Iterator[Option]:
    """Gives the options of the decision with that number. With no appraiser, their labels have no stakes."""
    question = position.question
    assert question
    writer = _OptionWriter(position, lens, number, lens.names[question.player - 1], appraiser)
    has_many_owners = False
    if isinstance(question, ItemQuestion) and question.kind is t.CARD:
        owners = {_location(position, each).owner for each in question.options if each}
        has_many_owners = len(owners) > 1
    for answer in question.options:
        if answer is None:
            yield writer.passing()
        elif not isinstance(question, ItemQuestion):
            yield writer.play(answer)
        elif question.kind is not t.CARD:
            yield writer.item(question.kind, answer)
        elif isinstance(answer, Location):
            yield writer.blind_pick(answer, has_many_owners)
        else:
            yield writer.card(question, answer, has_many_owners)


def _location(position: Position, answer: int | Location) -> Location:
    if isinstance(answer, Location):
        return answer
    return position.location(answer)


def _possessive(owner: str | None) -> str:
    """Gives what a move writes before a card or a zone of that player's."""
    if owner is None:
        return ""
    return f"{spoken(owner)}'s "


@dataclass(slots=True)
class _Aim:
    """What a play is aimed at."""

    target: str | None = None
    card: Card | None = None
    words: str = ""  # the end of the sentence
    label: str = ""
    then_picks: bool = False


@dataclass(slots=True)
class _OptionWriter:
    position: Position
    lens: Lens
    number: int
    player: str
    appraiser: Appraiser | None

    def _sentence(self, verb: Verb, words: str = "") -> str:
        return f"{spoken(self.player)} {VERBS[verb]} {words}".rstrip()

    def passing(self) -> Option:
        verb: Verb = "end" if self.position.is_play_phase() else "pass"
        text = self.lens.texts.phrase(f"{verb}_option")
        return Option(self.number, self.player, verb, sentence=self._sentence(verb), text=text)

    def item(self, kind: t.Type, item: int) -> Option:
        """Words the choice of anything but a card."""
        choice = self.lens.data(kind, item)
        words = spoken(choice) if kind is t.PLAYER else str(choice)
        sentence = self._sentence("choose", words)
        text = self.lens.words(kind, item)
        return Option(self.number, self.player, "choose", choice=choice, sentence=sentence, text=text)

    def blind_pick(self, location: Location, names_owner: bool) -> Option:
        lens = self.lens
        zone = location.zone.name
        owner = lens.player(location.owner)
        whose = _possessive(owner) if names_owner else ""
        text = lens.texts.phrase(
            "blind_option", zone=lens.words(t.ZONE, location), owner=lens.words(t.PLAYER, location.owner)
        )
        sentence = self._sentence("choose", whose + zone)
        return Option(
            self.number, self.player, "choose", owner=owner, zone=zone, choice=zone, sentence=sentence, text=text
        )

    def card(self, question: ItemQuestion, handle: int, names_owner: bool) -> Option:
        """Words the choice of a card that he can see, which may be a discard."""
        lens = self.lens
        location = self.position.location(handle)
        face = self.position.faces[handle]
        card = lens.card(face)
        owner = lens.player(location.owner)
        is_his = location.owner == question.player
        is_in_hand = is_his and location.zone is lens.book.symbols.zones["hand"]
        verb: Verb
        if is_in_hand and lens.book.display["prompts", question.prompt]["verb"] == "discard":
            verb = "discard"
            whose = ""
            text = lens.texts.phrase("discard_option", card=lens.label(face))
        else:
            verb = "choose"
            whose = _possessive(owner) if names_owner else ""
            text = lens.owned(0 if is_his else location.owner, face)
        sentence = self._sentence(verb, f"{whose}{card}")
        zone = location.zone.name
        return Option(self.number, self.player, verb, card=card, owner=owner, zone=zone, sentence=sentence, text=text)

    def play(self, play: Play) -> Option:
        """Words the play of a card, or the use of an ability."""
        lens = self.lens
        ability = lens.book.abilities[play[0]]
        handle = max(play[1], 0)  # a temporary ability has no card to point at
        face = self.position.faces[handle]
        card = owner = zone = None
        if handle and ability.timing != "perform":
            location = self.position.location(handle)
            card = lens.card(face)
            owner = lens.player(location.owner)
            zone = location.zone.name

        holder = ability.holder
        title = lens.title(holder.index)
        mode = ""
        if ability.label:
            title += f" ({lens.texts.ability(ability)})"
            mode = f".{ability.label}"

        verb: Verb = "play"
        source = played_as = None
        if ability.origin is None:
            verb = "use"
            source = holder.id
            subject = source
        elif holder.index != face.name:
            played_as = holder.id
            subject = f"{card} as {played_as}"
        else:
            subject = str(card)
            if not mode:
                title = ""  # the card's own label says it all

        aim = self._aim(play)
        text = lens.texts.phrase(f"{verb}_option", card=lens.label(face), name=title, target=aim.label)
        stakes = stakes_of(self.appraiser, lens, play) if self.appraiser else ""
        if stakes:
            text = f"{text} ({stakes})"
        return Option(
            self.number,
            self.player,
            verb,
            card=card,
            owner=owner,
            zone=zone,
            source=source,
            ability=ability.label or None,
            played_as=played_as,
            target=aim.target,
            target_card=aim.card,
            sentence=self._sentence(verb, f"{subject}{mode}{aim.words}"),
            text=text,
            ability_id=ability.id,
            stakes=stakes or None,
            hostile=(ability.hostile and ability.aimed) or None,
            then_picks=aim.then_picks or None,
        )

    def _aim(self, play: Play) -> _Aim:
        lens = self.lens
        ability = lens.book.abilities[play[0]]
        target = play[2]
        if ability.aims_at_cards:
            owner = self.position.location(target).owner
            face = self.position.faces[target]
            name = lens.player(owner)
            card = lens.card(face)
            return _Aim(name, card, words=f" on {_possessive(name)}{card}", label=lens.owned(owner, face))
        if target:
            name = lens.names[target - 1]
            return _Aim(name, words=f" on {spoken(name)}", label=name, then_picks=ability.picks_from_target)
        return _Aim()
