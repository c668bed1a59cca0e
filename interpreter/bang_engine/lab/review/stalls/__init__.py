"""Searches for a card, a character, a pair of them or a rule that makes games far longer."""

from __future__ import annotations

from ....wording import Sentence
from ..effort import SECOND, Effort
from ..findings import Finding, SearchResult
from ..subject import Subject
from ..wording import names, some_names
from .bench import FEW_GAMES, MANY_GAMES, SOME_GAMES, Bench, Deal
from .culprits import Stall, fewest
from .evidence import evidence_for
from .holding import Holding, can_be_handed
from .immortals import immortality
from .pairs import PairSearch
from .samples import FAR_LONGER, Comparison
from .standing import PLAIN, blame, removable
from .telling import finding_of, whole_pack

USUAL_WORK = 14 * SECOND

_WHOLE = Deal()
_GLANCE = 6  # the games that every card gets before any gets more
_SHARE_FOR_SINGLES = 0.65  # of the work, beyond which cards get no more than that glance
_KITS_FOR_EACH_ITEM = 50  # so a pair is in about five kits
_FEWEST_KITS = 300
_MOST_KITS = 900


def search(subject: Subject, effort: Effort) -> SearchResult:
    if not subject.rules.table_sizes:
        return SearchResult((), (), (Sentence("review.stalls-no-games"),))
    return _Search(subject, effort).run()


class _Search:
    def __init__(self, subject: Subject, effort: Effort) -> None:
        self._subject = subject
        self._effort = effort
        self._bench = Bench(subject, effort)
        self._thoroughness = max(effort.work / USUAL_WORK, 1)
        self._has_plain = subject.plain is not None and subject.players in subject.plain.table_sizes
        self._blamed: set[str] = set()
        self._stalls: list[Stall] = []
        self._searched: list[Sentence] = []
        self._left_out: list[Sentence] = []

    def run(self) -> SearchResult:
        bench = self._bench
        players = self._subject.players
        bench.cut_off_by(PLAIN if self._has_plain else _WHOLE)
        whole = bench.sample(_WHOLE, MANY_GAMES, most_work=self._effort.work // 15)
        if self._has_plain:
            bench.sample(PLAIN, len(whole.games))
        background = self._background()
        if any(can_be_handed(self._subject, kind) for kind in self._subject.items):
            self._try_cards(background)
        findings = self._findings()

        self._tell_of_whole_pack()
        if bench.failures:
            self._left_out.append(Sentence("review.stalls-failures", count=bench.failures))
        if roles := [kind.id for kind in self._subject.roles_not_dealt(players)]:
            self._left_out.append(Sentence("review.stalls-not-dealt", names=some_names(roles), players=players))
        self._left_out.append(Sentence("review.stalls-limits", players=players))
        self._searched.insert(0, Sentence("review.stalls-searched", games=bench.games, players=players))
        return SearchResult(findings, tuple(self._searched), tuple(self._left_out))

    def _try_cards(self, background: Deal) -> None:
        bench = self._bench
        usual = bench.sample(background, MANY_GAMES)
        if len(usual.games) < FEW_GAMES:
            self._left_out.append(Sentence("review.stalls-no-games"))
        elif self._has_plain and FAR_LONGER * usual.turns > bench.most_turns:
            self._left_out.append(Sentence("review.stalls-all-too-long"))
        else:
            holding = Holding(bench, background)
            pairs = PairSearch(holding, self._try_singles(holding))
            self._try_pairs(pairs, len(holding.own))
            self._try_all_together(background, pairs)

    def _tell_of_whole_pack(self) -> None:
        """It comes last, so that it counts all the games that were played, as a finding does."""
        whole = self._bench.sample(_WHOLE, 0)
        plain = self._bench.sample(PLAIN, 0)
        if len(whole.games) < FEW_GAMES:
            self._left_out.append(Sentence("review.stalls-whole-pack-unknown"))
            return
        if len(plain.games) < FEW_GAMES:
            told = [Sentence("review.stalls-whole-game", games=len(whole.games), turns=round(whole.turns))]
        else:
            told = [whole_pack(Comparison(whole, plain))]
        if whole.cut_off:
            told.append(Sentence("review.stalls-cut-off", count=whole.cut_off, turns=self._bench.most_turns))
        self._searched = told + self._searched

    def _background(self) -> Deal:
        """Gives the deal against which cards are tried, and reports any stall that is there without them."""
        subject = self._subject
        bench = self._bench
        not_dealt = subject.roles_not_dealt(subject.players)
        standing = [kind.id for kind in subject.items if not can_be_handed(subject, kind) and kind not in not_dealt]
        if not self._has_plain:
            if standing:
                self._left_out.append(Sentence("review.stalls-standing-untried"))
            return _WHOLE
        bare = _WHOLE.without(kind.id for kind in subject.items if subject.adds(kind) and can_be_handed(subject, kind))
        comparison, stalls = bench.trial(bare, PLAIN, SOME_GAMES)
        if standing and min(len(comparison.tried.games), len(comparison.usual.games)) < FEW_GAMES:
            self._left_out.append(Sentence("review.stalls-untried", names=some_names(standing)))
        elif standing:
            self._searched.append(Sentence("review.stalls-standing"))
        if bench.is_broken(bare):
            return _WHOLE
        if not stalls:
            return bare
        if not bench.trial(_WHOLE, PLAIN, SOME_GAMES)[1]:
            return _WHOLE  # its cards take the place of something that it removes
        stall = blame(bench, bare, comparison)
        if not stall.ids and bench.is_spent:
            self._left_out.append(Sentence("review.stalls-unblamed"))
        self._report(stall)
        cured = bare.without(key for key in stall.ids if key in removable(bench, bare))
        without_it = bench.sample(cured, FEW_GAMES)
        return cured if without_it.games and comparison.tried.is_clearly_longer_than(without_it) else bare

    def _try_singles(self, holding: Holding) -> list[str]:
        """Gives those that were tried and neither stall nor keep failing."""
        bench = self._bench
        waiting = [key for key in holding.own if key not in self._blamed]
        sound = [key for key in waiting if self._passes(holding, key, _GLANCE)]
        for key in list(sound):
            has_time = self._effort.spent < _SHARE_FOR_SINGLES * self._effort.work and not bench.is_spent
            if has_time and not self._passes(holding, key, round(FEW_GAMES * self._thoroughness)):
                sound.remove(key)

        untried = [key for key in waiting if key not in sound and key not in self._blamed]
        if tried := len(waiting) - len(untried):
            self._searched.append(Sentence("review.stalls-singles", count=tried))
        if holding.staples:
            self._left_out.append(Sentence("review.stalls-staples", names=names(holding.staples)))
        if untried:
            self._left_out.append(Sentence("review.stalls-untried", names=some_names(untried)))
        return sound

    def _passes(self, holding: Holding, key: str, games: int) -> bool:
        stall = holding.alone(key, games)
        if stall is None and games >= FEW_GAMES:
            stall = immortality(self._bench, holding.background, key)
        if stall:
            self._report(stall)
            holding.set_aside(stall)
            return False
        return not (self._bench.is_spent or self._bench.is_broken(holding.background.handing((key,))))

    def _try_pairs(self, pairs: PairSearch, items: int) -> None:
        if not pairs.pairs:
            return
        kits = min(max(_KITS_FOR_EACH_ITEM * items, _FEWEST_KITS), _MOST_KITS)
        for _ in range(round(kits * self._thoroughness)):
            if self._bench.is_spent:
                break
            if stall := pairs.try_a_kit():
                self._report(stall)
        if pairs.pairs_tried:
            self._searched.append(Sentence("review.stalls-pairs", tried=pairs.pairs_tried, pairs=pairs.pairs))
        if untried := pairs.pairs - pairs.pairs_tried:
            self._left_out.append(Sentence("review.stalls-pairs-untried", count=untried))

    def _try_all_together(self, background: Deal, pairs: PairSearch) -> None:
        """Looks for what slows the whole pack's games, if they are slow and nothing has been blamed."""
        bench = self._bench
        if self._stalls or not background.absent:
            return
        comparison, stalls = bench.trial(_WHOLE, PLAIN, SOME_GAMES)
        if not stalls:
            return

        def look_stalled(ids: list[str]) -> bool:
            return Comparison(bench.sample(background.having(ids), FEW_GAMES), comparison.usual, False).looks_stalled()

        suspects = fewest(sorted(background.absent), look_stalled)
        stall = pairs.among(suspects)
        if stall is None and len(suspects) == 1:  # a cure, for one, does less in an opening hand than later
            alone = background.having(suspects)
            its_comparison, stalls = bench.trial(alone, PLAIN, SOME_GAMES)
            if stalls:
                stall = Stall(tuple(suspects), alone, its_comparison, is_against_plain=True)
        self._report(stall or Stall((), _WHOLE, comparison, is_against_plain=True))

    def _report(self, stall: Stall) -> None:
        self._blamed.update(stall.ids)
        self._stalls.append(stall)
        self._bench.stalls += 1

    def _findings(self) -> tuple[Finding, ...]:
        """The evidence is sought once all the culprits are known, so that no game shows the wrong one."""
        findings = []
        for stall in sorted(self._stalls, key=lambda stall: -stall.comparison.ratio):
            if evidence := evidence_for(self._bench, stall, self._blamed):
                findings.append(finding_of(self._bench, stall, evidence))
            elif stall.ids:
                self._left_out.append(Sentence("review.stalls-no-evidence", names=names(stall.ids)))
        return tuple(findings)
