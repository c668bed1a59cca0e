"""A position's open question as a decision: a prompt, and options with their sentences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..language import types as t
from ..position import (
    EVERYBODY,
    AbilityQuestion,
    Appraiser,
    Cause,
    ItemQuestion,
    Location,
    Play,
    Position,
    WindowQuestion,
)
from .lens import Lens
from .records import VERBS, Decision, Json, Option, Prompt, spoken
from .stakes import stakes_of


def decision_of(position: Position, lens: Lens, number: int, appraiser: Appraiser | None = None) -> Decision:
    question = position.question
    assert question
    options = tuple(_options(position, lens, number, appraiser or position.appraiser()))
    is_paying = isinstance(question, ItemQuestion) and bool(question.paying)
    return Decision(number, lens.names[question.player - 1], prompt_of(position, lens), options, is_paying)


def sentences_of(position: Position, lens: Lens) -> Iterator[str]:
    """Gives the sentence of each option in turn. It tries none for its stakes, so it is far quicker than a decision."""
    return (option.sentence for option in _options(position, lens, 0, None))


def _options(position: Position, lens: Lens, number: int, appraiser: Appraiser | None) -> Iterator[Option]:
    question = position.question
    assert question
    player = lens.names[question.player - 1]
    is_of_cards = isinstance(question, ItemQuestion) and question.kind is t.CARD
    owners = {_location(position, each).owner for each in question.options if each} if is_of_cards else set()
    parts: dict[str, Any]
    for raw in question.options:
        if raw is None:
            verb = "end" if position.is_play_phase() else "pass"
            parts, words = {"verb": verb, "text": lens.texts.phrase(f"{verb}_option")}, ""
        elif not isinstance(question, ItemQuestion):
            parts, words = _play(position, appraiser, lens, raw)
        elif question.kind is t.CARD:
            parts, words = _card(position, lens, question, raw, len(owners) > 1)
        else:
            choice = lens.data(question.kind, raw)
            parts = {"verb": "choose", "choice": choice, "text": lens.words(question.kind, raw)}
            words = spoken(choice) if question.kind is t.PLAYER else str(choice)
        sentence = f"{spoken(player)} {VERBS[parts['verb']]} {words}".rstrip()
        yield Option(number, player, sentence=sentence, **parts)


def _play(position: Position, appraiser: Appraiser | None, lens: Lens, play: Play) -> tuple[dict[str, Any], str]:
    index, card, target = play[0], max(play[1], 0), play[2]  # a temporary ability has no card to point at
    ability, face = lens.book.abilities[index], position.faces[card]
    name, mode = ability.holder.index, f".{ability.label}" if ability.label else ""
    parts: dict[str, Any] = {"ability": ability.label or None, "ability_id": ability.id}
    if card and ability.timing != "perform":
        parts |= {"card": lens.card(face), **_where(lens, position.location(card))}
    title = lens.title(name) + (f" ({lens.texts.ability(ability)})" if mode else "")
    if ability.origin is None:
        parts |= {"verb": "use", "source": lens.id(name)}
        words = f"{lens.id(name)}{mode}"
    else:
        parts |= {"verb": "play", "played_as": lens.id(name) if name != face.name else None}
        words = f"{parts['card']} as {lens.id(name)}{mode}" if name != face.name else f"{parts['card']}{mode}"
        title = title if name != face.name or mode else ""
    aim = ""
    if ability.aims_at_cards:
        owner, aimed_at = position.location(target).owner, position.faces[target]
        parts |= {"target": lens.player(owner), "target_card": lens.card(aimed_at)}
        whose = f"{spoken(parts['target'])}'s " if owner else ""
        words, aim = f"{words} on {whose}{parts['target_card']}", lens.owned(owner, aimed_at)
    elif target:
        parts["target"] = aim = lens.names[target - 1]
        parts["then_picks"] = ability.picks_from_target or None
        words += f" on {spoken(aim)}"
    parts["text"] = lens.texts.phrase(f"{parts['verb']}_option", card=lens.label(face), name=title, target=aim)
    if appraiser and (stakes := stakes_of(appraiser, lens, play)):
        parts |= {"stakes": stakes, "text": f"{parts['text']} ({stakes})"}
    parts["hostile"] = (ability.hostile and ability.aimed) or None
    return parts, words


def _where(lens: Lens, location: Location) -> dict[str, Any]:
    return {"zone": location.zone.name, "owner": lens.player(location.owner)}


def _location(position: Position, option: int | Location) -> Location:
    return option if isinstance(option, Location) else position.location(option)


def _card(
    position: Position, lens: Lens, question: ItemQuestion, card: int | Location, has_many_owners: bool
) -> tuple[dict[str, Any], str]:
    location = _location(position, card)
    owner, parts = location.owner, _where(lens, location) | {"verb": "choose"}
    whose = f"{spoken(parts['owner'])}'s " if owner and has_many_owners else ""
    if isinstance(card, Location):
        text = lens.texts.phrase("blind_option", zone=lens.words(t.ZONE, location), owner=lens.words(t.PLAYER, owner))
        return parts | {"choice": parts["zone"], "text": text}, whose + parts["zone"]
    face, is_his = position.faces[card], owner == question.player
    parts |= {"card": lens.card(face), "text": lens.owned(0 if is_his else owner, face)}
    is_in_hand = is_his and location.zone is lens.book.symbols.zones["hand"]
    if is_in_hand and lens.book.display["prompts", question.prompt]["verb"] == "discard":
        text = lens.texts.phrase("discard_option", card=lens.label(face))
        return parts | {"verb": "discard", "text": text}, str(parts["card"])
    return parts, f"{whose}{parts['card']}"


def _background(position: Position, lens: Lens, question: ItemQuestion, cause: Json | None) -> tuple[Json, str]:
    """The `ask` of an action that has him choose; or else, if he may pass, the text of the card that asks."""
    index, values = position.event_of(question)
    action = next((each for each in lens.book.symbols.actions.values() if each.index == index), None)
    if action and "ask" in action.told and not action.has_window:
        fields = [position.noted(each.type, value) for each, value in zip(action.parameters, values, strict=False)]
        return lens.sentence(action, "ask", tuple(fields))
    if cause and question.may_pass and not question.paying and (behind := position.cause(question)):
        kind = lens.book.kinds[behind.name]
        return {}, (text := lens.texts.get(kind.section, kind.id, "text")) and f"{lens.title(kind.index)}: {text}"
    return {}, ""


def prompt_of(position: Position, lens: Lens) -> Prompt:
    question, texts = position.question, lens.texts
    assert question
    cause = lens.cause(position.cause(question))
    if isinstance(question, ItemQuestion):
        if question.paying:
            index, _, _ = question.paying.play
            cause = lens.cause(Cause(lens.book.abilities[index].holder.index, question.player, EVERYBODY))
        arguments, text = _background(position, lens, question, cause)
        text = f"{texts.get('prompts', question.prompt)} {text}".strip()
        return Prompt(question.prompt.replace("-", "_"), arguments, cause, text)
    if isinstance(question, AbilityQuestion):
        key, name = "may_use" if question.may_pass else "must_use", question.ability.holder.index
        holder, text = question.ability.holder, texts.phrase(key, name=lens.title(name))
        if holder.section == "rules":  # it has no card that he could read
            text = f"{text} {texts.get('rules', holder.id, 'text')}".strip()
        return Prompt(key, {"source": lens.id(name)}, cause, text)
    assert isinstance(question, WindowQuestion)
    action, (_, values) = question.action, position.event_of(question)
    fields = tuple([position.noted(each.type, value) for each, value in zip(action.parameters, values, strict=False)])
    if action.moment:
        (timing, about), result = action.moment, position.noted(action.gives, position.result_of(question))
        arguments, text = lens.sentence(about, "warn" if timing == "before" else "tell", (*fields, result))
        return Prompt(action.name, arguments, cause, f"{text} {texts.phrase('respond')}".strip())
    arguments, text = lens.sentence(action, "ask", fields)
    if action.name == "play":
        arguments, text = {"name": lens.id(fields[1])}, texts.phrase("add_to_play", name=lens.title(fields[1]))
    text = texts.phrase("must_play") if question.options[-1] else text or texts.phrase("respond")
    return Prompt(action.name, arguments, cause, text)
