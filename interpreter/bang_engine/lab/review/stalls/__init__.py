"""Searches for a card, a character, a pair of them or a rule that makes games far longer."""

from __future__ import annotations

from ..effort import SECOND, Effort
from ..findings import Finding, SearchResult
from ..subject import Subject
from ..wording import Sentence, names, some_names
from .bench import FEW_GAMES, MANY_GAMES, SOME_GAMES, Bench, Deal
from .culprits import Stall, fewest
from .evidence import evidence_for
from .holding import Holding, can_be_handed
from .pairs import PairSearch
from .samples import FAR_LONGER, Comparison
from .standing import PLAIN, blame, removable
from .telling import finding_of

USUAL_WORK = 14 * SECOND

_WHOLE = Deal()
_GLANCE = 6  # the games that every card gets before any gets more
_SHARE_FOR_SINGLES = 0.65  # of the work, beyond which cards get no more than that glance
_KITS_FOR_EACH_ITEM = 50  # so a pair is in about five kits
_FEWEST_KITS = 300
_MOST_KITS = 900


def search(subject: Subject, effort: Effort) -> SearchResult:
    if not subject.rules.table_sizes:
        return SearchResult((), (), (Sentence("stalls-no-games"),))
    return _Search(subject, effort).run()


class _Search:
    def __init__(self, subject: Subject, effort: Effort) -> None:
        self._subject = subject
        self._effort = effort
        self._bench = Bench(subject, effort)
        self._thoroughness = max(effort.work / USUAL_WORK, 1)
        self._has_plain = subject.plain is not None and subject.players in subject.plain.table_sizes
        self._blamed: set[str] = set()
        self._findings: list[Finding] = []
        self._searched: list[Sentence] = []
        self._left_out: list[Sentence] = []

    def run(self) -> SearchResult:
        bench = self._bench
        bench.cut_off_by(PLAIN if self._has_plain else _WHOLE)
        self._measure_whole_pack()
        background = self._background()
        usual = bench.sample(background, MANY_GAMES)
        if len(usual.games) < FEW_GAMES:
            self._left_out.append(Sentence("stalls-no-games"))
        elif self._has_plain and FAR_LONGER * usual.turns > bench.most_turns:
            self._left_out.append(Sentence("stalls-all-too-long"))
        else:
            holding = Holding(bench, background)
            pairs = PairSearch(holding, self._try_singles(holding))
            self._try_pairs(pairs, len(holding.own))
            self._try_all_together(background, pairs)

        if bench.failures:
            self._left_out.append(Sentence("stalls-failures", count=bench.failures))
        self._left_out.append(Sentence("stalls-limits", players=self._subject.players))
        self._searched.insert(0, Sentence("stalls-searched", games=bench.games, players=self._subject.players))
        self._findings.sort(key=lambda finding: -finding.facts["ratio"])
        return SearchResult(tuple(self._findings), tuple(self._searched), tuple(self._left_out))

    def _measure_whole_pack(self) -> None:
        whole = self._bench.sample(_WHOLE, MANY_GAMES, most_work=self._effort.work // 15)
        if len(whole.games) < FEW_GAMES:
            self._left_out.append(Sentence("stalls-whole-pack-unknown"))
            return
        figures = {"games": len(whole.games), "turns": round(whole.turns)}
        if self._has_plain and (plain := self._bench.sample(PLAIN, MANY_GAMES)).games:
            ratio = Comparison(whole, plain).ratio
            self._searched.append(Sentence("stalls-whole-pack", ratio=ratio, usual_turns=round(plain.turns), **figures))
        else:
            self._searched.append(Sentence("stalls-whole-game", **figures))
        if whole.cut_off:
            self._searched.append(Sentence("stalls-cut-off", count=whole.cut_off, turns=self._bench.most_turns))

    def _background(self) -> Deal:
        """Gives the deal against which cards are tried, and reports any stall that is there without them."""
        subject = self._subject
        bench = self._bench
        standing = sum(not can_be_handed(subject, kind) for kind in subject.items)
        if not self._has_plain:
            if standing:
                self._left_out.append(Sentence("stalls-standing-untried"))
            return _WHOLE
        if standing:
            self._searched.append(Sentence("stalls-standing"))
        bare = _WHOLE.without(kind.id for kind in subject.items if subject.adds(kind) and can_be_handed(subject, kind))
        comparison, stalls = bench.trial(bare, PLAIN, SOME_GAMES)
        if bench.is_broken(bare):
            return _WHOLE
        if not stalls:
            return bare
        if not bench.trial(_WHOLE, PLAIN, SOME_GAMES)[1]:
            return _WHOLE  # its cards take the place of something that it removes
        stall = blame(bench, bare, comparison)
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
            self._searched.append(Sentence("stalls-singles", count=tried))
        if holding.staples:
            self._left_out.append(Sentence("stalls-staples", names=names(holding.staples)))
        if untried:
            self._left_out.append(Sentence("stalls-untried", names=some_names(untried)))
        return sound

    def _passes(self, holding: Holding, key: str, games: int) -> bool:
        if stall := holding.alone(key, games):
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
            self._searched.append(Sentence("stalls-pairs", tried=pairs.pairs_tried, pairs=pairs.pairs))
        if untried := pairs.pairs - pairs.pairs_tried:
            self._left_out.append(Sentence("stalls-pairs-untried", count=untried))

    def _try_all_together(self, background: Deal, pairs: PairSearch) -> None:
        """Looks for what slows the whole pack's games, if they are slow and nothing has been blamed."""
        bench = self._bench
        if self._findings or not background.absent:
            return
        comparison, stalls = bench.trial(_WHOLE, PLAIN, SOME_GAMES)
        if not stalls:
            return

        def look_stalled(ids: list[str]) -> bool:
            return Comparison(bench.sample(background.having(ids), FEW_GAMES), comparison.usual, False).looks_stalled()

        stall = pairs.among(fewest(sorted(background.absent), look_stalled))
        self._report(stall or Stall((), _WHOLE, comparison, is_against_plain=True))

    def _report(self, stall: Stall) -> None:
        self._blamed.update(stall.ids)
        if evidence := evidence_for(self._bench, stall):
            self._findings.append(finding_of(self._bench, stall, evidence))
        elif stall.ids:
            self._left_out.append(Sentence("stalls-no-evidence", names=names(stall.ids)))
