"""What `bang fuzz` finds, as findings of a review."""

from __future__ import annotations

from ...api.records import Json
from ...position import RuleError
from .findings import Finding, FindingKind, GameToWatch
from .subject import Subject
from .wording import Sentence, names


def finding_of_error(
    subject: Subject, error: RuleError, scenario: Json | None, game: GameToWatch | None = None
) -> Finding:
    """Its scenario fails, as the game did."""
    running = [link.rpartition(": ")[2].partition(".")[0] for link in error.chain]
    own = {kind.id for kind in subject.items}
    ids = tuple(dict.fromkeys(name for name in running if name in own))
    kind = FindingKind.LOOP if error.is_endless else FindingKind.FAULT
    key = "fault-endless" if error.is_endless else "fault-error"
    sentences = [Sentence(key, message=error.message)]
    if ids:
        sentences.append(Sentence("fault-running", names=names(ids)))
    facts = {"message": error.message, "chain": list(error.chain)}
    return Finding(kind, ids, tuple(sentences), scenario, game, facts)
