"""Describes the sandbox for the page."""

from __future__ import annotations

from ...scenarios.writing import flow
from ..sandbox.differences import differences_between
from ..sandbox.drafts import Step
from ..sandbox.sandbox import Sandbox
from .records import ShownStep, ShownStop, ShownTable


def shown_table(sandbox: Sandbox, lang: str) -> ShownTable:
    replay = sandbox.replay
    draft = replay.draft
    stop = replay.stop
    has_further_packs = replay.rules is not sandbox.rules
    return ShownTable(
        title=draft.title,
        view=replay.view(lang),
        start=None if replay.taken else replay.view_of_start(),
        catalogue=replay.rules.catalogue(lang) if has_further_packs else None,
        phase=draft.table.get("phase", "play"),
        turn=draft.table.get("turn"),
        bots=draft.bots,
        steps=_shown_steps(sandbox, lang),
        stop=ShownStop(step=stop.step, message=stop.message, hint=stop.hint) if stop else None,
        differences=differences_between(sandbox.earlier, replay) if sandbox.earlier else None,
        can_undo=sandbox.can_undo,
        can_redo=sandbox.can_redo,
    )


def _shown_steps(sandbox: Sandbox, lang: str) -> list[ShownStep]:
    """The first stands for setting the table."""
    replay = sandbox.replay
    steps = [ShownStep(text="", by="table", told=None, was=None)]
    for step in replay.draft.steps:
        steps.append(ShownStep(text=_text_of(step), by=step.by, told=None, was=None))
    # A step after the one that stopped a replay was told nothing in it.
    for shown, told in zip(steps, replay.told(lang), strict=False):
        shown["told"] = told
    earlier = sandbox.earlier
    if earlier:
        for shown, was in zip(steps, earlier.told(lang), strict=False):
            if shown["told"] not in (None, was):
                shown["was"] = was
    return steps


def _text_of(step: Step) -> str:
    if isinstance(step.written, str):
        return step.written
    return flow(step.written)[1:-1]  # without its braces, as it stands in a scenario
