"""Starts the process of a study, and follows its progress."""

from __future__ import annotations

import asyncio
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from ...authoring.studio.host import StudyRequest
from ...authoring.studio.records import ShownStudy
from ...wording import Wording

_LONGEST_LINE = 1 << 26  # in bytes; the whole report comes as one


async def run_study(
    request: StudyRequest, show: Callable[[ShownStudy], None], keep_report: Callable[[str], None]
) -> None:
    """`show` hears of each change. Cancelling this ends the process."""
    study = ShownStudy(card=request.card, stage="", share=0, is_done=False, problem=None)
    show(study)
    command = sys.executable, "-P", "-m", f"{__package__}.study_process", json.dumps(asdict(request))
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, limit=_LONGEST_LINE)
    assert process.stdout
    try:
        async for line in process.stdout:
            news = json.loads(line)
            if "report" in news:
                keep_report(news["report"])
                news = {"is_done": True}
            if study | news != study:
                study = study | news
                show(study)
        if not (study["is_done"] or study["problem"]):
            show(study | {"problem": Wording(request.lang)("studio.study-failed")})
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
