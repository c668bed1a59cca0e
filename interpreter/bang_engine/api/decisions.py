"""The machine's open question as a decision: a prompt, and options with their sentences."""

from __future__ import annotations

from typing import Any

from ..compiler.layout import EVERYBODY
from ..language import types as t
from ..language.typed import EVENT_HEAD
from ..machine.journal import cause_of, noted
from ..machine.options import is_play_phase
from ..machine.state import Play, Question, State
from .lens import Lens
from .records import VERBS, Decision, Option, Prompt, spoken


def decision_of(s: State, lens: Lens, number: int) -> Decision:
    question = s.question
    assert question
    player = lens.names[question.player - 1]
    places = {s.places[each] if each > 0 else -each for each in question.options if question.kind is t.CARD and each}
    say_whose = len({s.program.owners[zone] for zone in places}) > 1
    options = []
    parts: dict[str, Any]
    for raw in question.options:
        if raw is None:
            verb = "end" if is_play_phase(s, question) else "pass"
            parts, words = {"verb": verb, "text": lens.texts.phrase(f"{verb}_option")}, ""
        elif question.kind is None:
            parts, words = _play(s, lens, raw)
        elif question.kind is t.CARD:
            parts, words = _card(s, lens, question, raw, say_whose)
        else:
            choice = lens.data(question.kind, raw)
            parts = {"verb": "choose", "choice": choice, "text": lens.words(question.kind, raw)}
            words = spoken(choice) if question.kind is t.PLAYER else str(choice)
        sentence = f"{spoken(player)} {VERBS[parts['verb']]} {words}".rstrip()
        options.append(Option(number, player, sentence=sentence, **parts))
    return Decision(number, player, prompt_of(s, lens, question), tuple(options))


def _play(s: State, lens: Lens, play: Play) -> tuple[dict[str, Any], str]:
    index, card, name, target = play
    ability, face = s.program.book.abilities[index], s.faces[card]
    mode = f".{ability.label}" if ability.label else ""
    parts: dict[str, Any] = {"ability": ability.label or None, "_ability": ability.id}
    if card and ability.timing != "perform":
        parts |= {"card": lens.card(face), **_where(s, lens, s.places[card])}
    title = lens.title(name) + (f" ({lens.texts.ability(ability)})" if mode else "")
    if ability.origin is None:
        parts |= {"verb": "use", "source": lens.id(name)}
        words = f"{lens.id(name)}{mode}"
    else:
        parts |= {"verb": "play", "played_as": lens.id(name) if name != face.name else None}
        words = f"{parts['card']} as {lens.id(name)}{mode}" if name != face.name else f"{parts['card']}{mode}"
        title = title if name != face.name or mode else ""
    aim = ""
    if s.program.abilities[index].aims_at_cards:
        owner = s.program.owners[s.places[target]]
        parts |= {"target": lens.player(owner), "target_card": lens.card(s.faces[target])}
        whose = f"{spoken(parts['target'])}'s " if owner else ""
        words, aim = f"{words} on {whose}{parts['target_card']}", lens.owned(owner, s.faces[target])
    elif target:
        parts["target"] = aim = lens.names[target - 1]
        words += f" on {spoken(aim)}"
    parts["text"] = lens.texts.phrase(f"{parts['verb']}_option", card=lens.label(face), name=title, target=aim)
    return parts, words


def _where(s: State, lens: Lens, zone: int) -> dict[str, Any]:
    return {"zone": s.program.zones[zone].name, "owner": lens.player(s.program.owners[zone])}


def _card(s: State, lens: Lens, question: Question, card: int, say_whose: bool) -> tuple[dict[str, Any], str]:
    zone = s.places[card] if card > 0 else -card
    owner, parts = s.program.owners[zone], _where(s, lens, zone) | {"verb": "choose"}
    whose = f"{spoken(parts['owner'])}'s " if owner and say_whose else ""
    if card < 0:
        text = lens.texts.phrase("blind_option", zone=lens.words(t.ZONE, zone), owner=lens.words(t.PLAYER, owner))
        return parts | {"choice": parts["zone"], "text": text}, whose + parts["zone"]
    face = s.faces[card]
    parts |= {"card": lens.card(face), "text": lens.owned(owner if owner != question.player else 0, face)}
    if zone == s.program.hand + question.player and lens.texts.prompts[question.prompt].startswith("discard"):
        text = lens.texts.phrase("discard_option", card=lens.label(face))
        return parts | {"verb": "discard", "text": text}, str(parts["card"])
    return parts, f"{whose}{parts['card']}"


def prompt_of(s: State, lens: Lens, question: Question) -> Prompt:
    texts, cause = lens.texts, lens.cause(cause_of(s, question.cause))
    if question.declared:
        cause = lens.cause((question.declared[1][2], question.player, EVERYBODY))
    if question.kind is not None:
        key = texts.prompts[question.prompt]
        return Prompt(key.replace("-", "_"), {}, cause, texts.get("prompts", key))
    if question.prompt < 0:
        key, name = "may_use" if question.may_pass else "must_use", s.program.abilities[-question.prompt - 1].name
        return Prompt(key, {"source": lens.id(name)}, cause, texts.phrase(key, name=lens.title(name)))
    action, event = s.program.actions[question.prompt], s.events[question.cause]
    fields = tuple(
        noted(s, each.type, value) for each, value in zip(action.parameters, event[EVENT_HEAD:], strict=True)
    )
    arguments, text = lens.sentence(action.index, "ask", fields)
    text = texts.phrase("must_play") if question.options[-1] else text or texts.phrase("respond")
    return Prompt(action.name, arguments, cause, text)
