"""A position's open question as a decision: a prompt, and options with their sentences."""

from __future__ import annotations

from collections.abc import Iterator

from ..position import EVERYBODY, AbilityQuestion, Appraiser, Cause, ItemQuestion, Position, WindowQuestion
from .lens import Lens
from .options import options_of
from .records import Decision, Json, Prompt
from .schema_types import CauseView


def decision_of(position: Position, lens: Lens, number: int, appraiser: Appraiser | None = None) -> Decision:
    question = position.question
    assert question
    options = tuple(options_of(position, lens, number, appraiser or position.appraiser()))
    is_paying = isinstance(question, ItemQuestion) and bool(question.paying)
    return Decision(number, lens.names[question.player - 1], prompt_of(position, lens), options, is_paying)


def sentences_of(position: Position, lens: Lens) -> Iterator[str]:
    """Gives the sentence of each option in turn. It tries none for its stakes, so it is far quicker than a decision."""
    return (option.sentence for option in options_of(position, lens, 0, None))


def _background(position: Position, lens: Lens, question: ItemQuestion, cause: CauseView | None) -> tuple[Json, str]:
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
