"""One study of the lab, in a process of its own. It reads what to do as JSON, and writes its news as lines of JSON."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from ...api.records import Json
from ...lab import comparison, ladder
from ...lab.notebook import Rows
from ...lab.running import Listener
from ...lab.study import Arm, Study
from ...language.faults import PackError
from ...position import RuleError
from ...workers import usable_cores
from ..signals import on_stop, raise_stopped

_PRECISION = 2.0  # in points


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


class _Teller(Listener):
    def stage(self, title: str) -> None:
        _tell(stage=title, share=0)

    def progress(self, share: float) -> None:
        _tell(share=round(share, 2))


def _report(asked: Json) -> str:
    plain, pack, card = Arm(tuple(asked["others"])), Path(asked["pack"]), asked["card"]
    jobs = usable_cores()
    study = Study(has_named_bots=False, games=asked["games"], jobs=jobs, lang=asked["lang"], listener=_Teller())
    if card:
        arm, study.precision = Arm((*plain.packs, pack)), None if asked["games"] else _PRECISION
        return Rows(ladder.rate(study, arm, ladder.subjects_of(arm, [card])[1]), study).html()
    arms = comparison.arms_of(plain, [pack])
    return Rows(comparison.compare(study, plain, arms), study).html()


if __name__ == "__main__":
    try:
        with on_stop(raise_stopped):
            _tell(report=_report(json.loads(sys.argv[1])))
    except (ValueError, PackError, RuleError) as error:
        _tell(problem=str(error))
    except KeyboardInterrupt:
        sys.exit(1)
