"""The findings on a rule set's cards, as the arrays that the policy reads."""

from __future__ import annotations

import numpy as np

from ...language.definitions import CANCELLED
from ...language.tree import Operation, walk
from ...position import Engine
from . import drills as d
from . import trials as c
from .exact import Array, snap
from .findings import UNIT, Findings
from .moves import ACTOR, AIMED_AT, ANY_SUFFIX, BYSTANDER, HURT, PARTIES, PASS, TWO_LEFT, Key
from .outlook import Outlook
from .reader import Reader

USES = 16
CARD = d.TRAITS + USES  # the numbers that describe a card
_FATES = c.OUSTS + 1


class Knowledge:
    """Any number of threads may share one. Row 0 of each table is for a pass, or for no card.

    It reads who wins from `judge`, which may have other rules.
    """

    def __init__(self, engine: Engine, findings: dict[str, Findings], is_official: bool, judge: Engine) -> None:
        self.findings, self.judge = findings, judge
        self.engine, self.reader, self.is_official, book = engine, Reader(engine.book), is_official, engine.book
        rows = {(owner, *key): row for owner, found in findings.items() for key, row in found.rows.items()}
        means = _table([row.means for row in rows.values()], _FATES + PARTIES * c.CHANNELS)
        self.destinations, self.effects = means[:, :_FATES], means[:, _FATES:].reshape(-1, PARTIES, c.CHANNELS)
        ends = "", HURT, TWO_LEFT, TWO_LEFT + HURT
        whole = {
            (*key[:3], key[3].replace(ANY_SUFFIX, end)): (at, key) for at, key in enumerate(rows, 1) for end in ends
        }
        self.samples_needed: dict[Key | None, int] = {
            each: rows[key].samples_needed for each, (_, key) in whole.items()
        }
        self.rows: dict[Key | None, int] = {
            each: at for each, (at, _) in whole.items() if not self.samples_needed[each]
        }
        self.rows[PASS[0]] = 0
        self.ousting = set(np.flatnonzero(self.destinations[:, c.OUSTS]).tolist())
        left = {(owner, *key): each for owner, found in findings.items() for key, each in found.lasting.items()}
        self.lasting, self._lasting_rows = (
            _table([*left.values()], d.TRAITS),
            {key: at for at, key in enumerate(left, 1)},
        )

        self.cards = np.zeros((2, len(book.kinds), CARD))  # by whether only two players are left, and by name
        self.harms = dict[str, tuple[int, int]]()  # by ability: to its target, and to each of several
        uses: dict[str, list[tuple[Key, int]]] = {}
        for at, key in enumerate(rows, 1):
            uses.setdefault(key[0], []).extend([(key, at)] * (":" not in key[1]))
        piled = {kind.pile: 0 for kind in book.kinds}
        for kind in book.kinds:
            piled[kind.pile] += len(kind.copies)
        for kind in (each for each in book.kinds[1:] if each.id in findings):
            self._describe(
                kind.index, findings[kind.id], uses.get(kind.id, []), len(kind.copies) / (piled[kind.pile] or 1)
            )

        own = [each for each in book.abilities if each.can_be_in_game and not each.is_of_the_core]
        steps = [(each, step) for each in own for step in walk(*each.expressions()) if isinstance(step, Operation)]
        self.ends_suddenly = any(step.name == "finish" for _, step in steps)  # with no elimination
        cancelling = (each for each, step in steps if step.name == "field" and step.about.name == CANCELLED)
        self.stoppers = {each.holder.index for each in cancelling if not each.chosen}  # a play may come to nothing
        self._outlooks: dict[tuple[tuple[int, ...], int], Outlook] = {}

    def lasting_row(self, key: Key | None) -> int:
        return self._lasting_rows.get(key[:3], 0) if key else 0

    def outlook(self, roles: tuple[int, ...], seats: int) -> Outlook:
        """For a table that seats that many of these roles, which are in order."""
        if (roles, seats) not in self._outlooks:
            names = {kind.id: kind.index for kind in self.judge.book.kinds if kind.section == "roles"}
            dealt = tuple(names.get(self.reader.ids[role], 0) for role in roles)
            engine, dealt = (self.judge, dealt) if all(dealt) else (self.engine, roles)
            uncertain = self.engine.book.uncertain_roles.get(seats, ())
            self._outlooks.setdefault((roles, seats), Outlook(engine, roles, dealt, seats, uncertain))
        return self._outlooks[roles, seats]

    def is_like(self, other: Knowledge, roles: tuple[int, ...]) -> bool:
        """Whether a bot would play alike with either, at such a table."""
        own, others = (each.outlook(roles, len(roles)) for each in (self, other))
        return self.findings == other.findings and own.endings == others.endings

    def _describe(self, name: int, found: Findings, uses: list[tuple[Key, int]], share: float) -> None:
        traits, is_played = _table([found.traits], d.TRAITS)[1], self.engine.book.kinds[name].pile is self.reader.deck
        left = [self.lasting[self.lasting_row(key)] for key, _ in uses if not key[2]]
        for two_left in (0, 1):
            fitting = [
                (key, at) for key, at in uses if ANY_SUFFIX in key[3] or (TWO_LEFT in key[3]) == two_left
            ] or uses
            best = np.max([[0.0] * (USES - 3), *(self._use(key, at) for key, at in fitting)], axis=0)
            whole = traits if traits.any() or not left else max(left, key=lambda each: abs(each).sum())
            is_idle = is_played and max(best.max(), abs(whole).max()) < 0.1
            self.cards[two_left, name] = snap(
                np.concatenate([whole, np.minimum(best, 4), [4 * share, 0.5, is_idle]]), UNIT
            )
        for key, at in uses:
            if not key[2] and TWO_LEFT not in key[3]:
                stays = self.destinations[at, c.TO_HIS_FRONT] * traits + self.lasting[self.lasting_row(key)]
                aimed, rest = _harm(self.effects[at, AIMED_AT]) + _burden(stays), _harm(self.effects[at, BYSTANDER])
                self.harms[key[1]] = _quarters(aimed) if self.effects[at, AIMED_AT].any() else 0, _quarters(rest / 3)

    def _use(self, key: Key, at: int) -> list[float]:
        window, (mine, his, rest) = (
            key[3].replace("+", " ").split(" ")[0],
            self.effects[at, [ACTOR, AIMED_AT, BYSTANDER]],
        )
        if window != "play_phase":
            is_other = window not in ("shoot", "dying") and self.effects[at].any()
            return [0] * 10 + [-mine[c.HARM] * (window == "shoot"), mine[c.HEAL] * (window == "dying"), is_other]
        own = [
            mine[c.GAINED] / 2 + max(mine[c.GOODS], 0) / 4,
            mine[c.HEAL],
            mine[c.HARM],
            self.destinations[at, c.TO_MY_FRONT],
        ]
        robbed = his[c.LOST] + rest[c.LOST] - min(his[c.IN_PLAY] + rest[c.IN_PLAY], 0)
        aimed = [his[c.HARM], robbed, self.destinations[at, c.TO_HIS_FRONT]]
        return [*own, *aimed, rest[c.HARM], rest[c.HEAL] + rest[c.GAINED], his[c.FIRED_AT] + rest[c.FIRED_AT], 0, 0, 0]


def _table(rows: list[list[int]], width: int) -> Array:
    table: Array = np.array([row + [0] * (width - len(row)) for row in ([], *rows)]) / UNIT
    return table


def _harm(effect: Array) -> float:
    """How unfriendly an onlooker takes it to be, where an attack is about 1. It serves only to guess the roles."""
    cards = effect[c.LOST] - effect[c.GAINED] - min(effect[c.IN_PLAY], 0)
    return float(effect[c.HARM] - effect[c.HEAL] + 0.6 * cards)


def _burden(traits: Array) -> float:
    return float(traits[d.DELAYED_HARM] - traits[d.DELAYED_CARDS] + traits[d.WOUNDS] / 4 - traits[d.FIRE])


def _quarters(harm: float) -> int:
    return round(4 * max(-1.5, min(1.5, harm)))
