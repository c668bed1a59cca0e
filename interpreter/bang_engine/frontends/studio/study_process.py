"""One study of the lab, in a process of its own. It is given a `StudyRequest` as JSON, and writes lines of JSON.

Each line has a `stage`, a `share`, a `problem` or the `report`. `study_runner.py` reads them.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path

from ...authoring.studio.host import StudyRequest
from ...lab import comparison, ladder
from ...lab.notebook import Rows
from ...lab.running import Listener
from ...lab.study import Arm, Study
from ...language.faults import PackError
from ...position import RuleError
from ...wording import Wording, sentence_of
from ...workers import usable_cores
from ..signals import on_stop, raise_stopped

_PRECISION = 2.0  # of a rating, in points


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


class _ProgressPrinter(Listener):
    def stage(self, title: str) -> None:
        _tell(stage=title, share=0)

    def progress(self, share: float) -> None:
        _tell(share=round(share, 2))


def _report_of(request: StudyRequest) -> str:
    """Rates the card, or else compares games with the pack and without it. Gives the report as HTML."""
    without_pack = Arm(tuple(request.others))
    pack = Path(request.pack)
    study = Study(
        has_named_bots=False, games=request.games, jobs=usable_cores(), lang=request.lang, listener=_ProgressPrinter()
    )
    if not request.card:
        arms = comparison.arms_of(without_pack, [pack])
        return Rows(comparison.compare(study, without_pack, arms), study).html()
    study.precision = None if request.games else _PRECISION
    with_pack = Arm((*without_pack.packs, pack))
    _, subjects = ladder.subjects_of(with_pack, [request.card])
    return Rows(ladder.rate(study, with_pack, subjects), study).html()


def main() -> None:
    request = StudyRequest(**json.loads(sys.argv[1]))
    try:
        with on_stop(raise_stopped):
            _tell(report=_report_of(request))
    except (ValueError, PackError, RuleError) as error:
        _tell(problem=Wording(request.lang).say(sentence_of(error)))
    except KeyboardInterrupt:
        sys.exit(1)


if __name__ == "__main__":
    main()
