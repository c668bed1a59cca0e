"""The search for plays that can be repeated without end."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from ....packs.book import Kind
from ....position import RuleError
from ....wording import Sentence
from ..effort import SECOND, Effort
from ..findings import Finding, FindingKind, SearchResult
from ..subject import Subject
from ..wording import Name, names
from .bench import Bench, Stock
from .cycles import Cycle, CycleSearch, Failure
from .growth import Growth
from .pieces import Combo, Piece, commonest_cards, named
from .readiness import ready_pieces
from .retries import find_retries
from .rounds import play_rounds
from .suspects import Suspects, searched
from .turn import Turn, eagerly, is_his

USUAL_WORK = 13 * SECOND

_MOST_CARDS = 4
_ROUNDS_SHOWN = 4
_ALL_BUT_ONE = 1000  # as wounds, since the bench leaves him one life
_SPARE = 3  # of cards, and of each kind of token


def search(subject: Subject, effort: Effort) -> SearchResult:
    bench = Bench(subject, effort)
    suspects = Suspects(bench)
    pieces = ready_pieces(bench)
    find_retries(bench, pieces, suspects)
    coverage = Growth(pieces, _Loops(bench, suspects).attempt, effort, _MOST_CARDS).run()
    left_out = (*suspects.left_out(coverage), Sentence("review.loop-left-out"))
    return SearchResult(
        tuple(suspects.findings), (searched("review.loop-searched", coverage, subject.players),), left_out
    )


class _Loops:
    def __init__(self, bench: Bench, suspects: Suspects) -> None:
        self._bench = bench
        self._suspects = suspects
        self._turn_givers: set[Piece] = set()
        self._rules_give_turns = False

    @cached_property
    def _stocked(self) -> Stock:
        """He has something of everything to pay with, and there is something of everything to gain."""
        usual = self._bench.usual_hand(_SPARE)
        return Stock(usual, 1, _SPARE, victims_hand=usual, victims_table=self._harmless_card(), discards=usual)

    @cached_property
    def _at_last_life(self) -> Stock:
        return replace(self._stocked, wounds=_ALL_BUT_ONE)

    @cached_property
    def _bare(self) -> Stock:
        return Stock(victims_hand=self._bench.usual_hand(_SPARE))

    def _harmless_card(self) -> tuple[Kind, ...]:
        """Gives a card that does nothing in front of the victim but lie there to be taken, if the deck has one."""
        bench = self._bench
        for kind in commonest_cards(bench.subject):
            abilities = [each for each in bench.subject.abilities_of(kind) if each.works_in_play]
            is_plain = all(each.is_passive and each.is_of_the_core for each in abilities)
            if "in-play" in kind.types and abilities and is_plain:
                return (kind,)
        return ()

    def attempt(self, combo: Combo) -> int | None:
        """Gives how often he could make a play without spending a new card, or None if he can for ever."""
        if self._suspects.is_known(combo):
            return None
        is_core = len(combo) < 2 or (len(combo) == 2 and combo[1].is_own)
        reuses = 0
        stocks = [self._stocked, self._bare] if is_core else [self._stocked]
        while stocks:
            stock = stocks.pop(0)
            try:
                search, found = self._search(combo, stock, is_core)
            except RuleError:
                continue  # the table itself fails, which real games will show
            if found:
                self._report(*self._smallest(search.turn, found, stock))
                return None
            if stock is self._stocked and search.has_healed and search.reuses:
                stocks.append(self._at_last_life)  # or he may be at full life before the rounds begin
            reuses = max(reuses, search.reuses)
        return reuses

    def _search(self, combo: Combo, stock: Stock, is_core: bool) -> tuple[CycleSearch, Cycle | Failure | None]:
        """Ending the turn costs several moves, so it is tried only for small combinations and for those it served."""
        ends_turns = is_core or self._rules_give_turns or not self._turn_givers.isdisjoint(combo)
        turn = Turn(self._bench, self._bench.deal(combo, stock.aimed_for(combo)))
        search = CycleSearch(self._bench, turn, ends_turns)
        found = search.run()
        if search.has_further_turn and self._turn_givers.isdisjoint(combo):
            self._turn_givers.update(combo)
            self._rules_give_turns |= not combo
        return search, found

    def _smallest(self, turn: Turn, found: Cycle | Failure, stock: Stock) -> tuple[Turn, Cycle | Failure]:
        """Leaves out each piece that the loop can do without, and then each part of the stock."""
        combo = turn.deal.combo
        tries = [(combo[:at] + combo[at + 1 :], stock) for at in reversed(range(len(combo)))]
        plainer = [replace(stock, tokens=0), replace(stock, victims_table=()), replace(stock, discards=())]
        if stock.wounds and isinstance(found, Cycle) and len(found.rounds.steps) == 1:
            plainer.append(replace(stock, wounds=_ALL_BUT_ONE))  # so that more rounds can show that he heals
        tries += [(combo, each) for each in plainer if each != stock]
        for smaller_combo, smaller_stock in tries:
            with suppress(RuleError):
                search, smaller = self._search(smaller_combo, smaller_stock, is_core=True)
                if smaller:
                    return self._smallest(search.turn, smaller, smaller_stock)
        return turn, found

    def _report(self, turn: Turn, found: Cycle | Failure) -> None:
        if isinstance(found, Failure):
            self._suspects.add(turn, turn.steps_of(found.moves))
            return
        steps = turn.steps_of(found.lead_in)
        for one_round in found.rounds.steps[:_ROUNDS_SHOWN]:
            steps += one_round
        self._suspects.add(turn, steps, partial(self._finding, turn, found))

    def _finding(self, turn: Turn, cycle: Cycle, ids: tuple[str, ...]) -> Finding:
        abilities = self._bench.book.abilities
        plays = [abilities[move.ability].holder.id for move in cycle.moves if move.ability is not None]
        key = "review.loop-until-healed" if cycle.rounds.needs_wound else "review.loop"
        sentences = [Sentence(key, names=named(ids, turn.deal.combo), gains=cycle.rounds.gains)]
        if len(plays) > 1:
            sentences.append(Sentence("review.loop-round", plays=names(plays)))
        if cycle.rounds.sheds_cards:
            sentences.append(Sentence("review.loop-sheds"))
        if answer := self._answer_that_stops(turn, cycle):
            sentences.append(Sentence("review.loop-answered", answer=Name(answer)))
        facts = {"round": plays, "rounds_played": cycle.rounds.played, "stopped_by": answer}
        return Finding(FindingKind.LOOP, ids, tuple(sentences), facts=facts)

    def _answer_that_stops(self, turn: Turn, cycle: Cycle) -> str | None:
        """Gives the id of the card with which the victim can break the cycle, if his usual hand has one."""
        rounds = play_rounds(self._bench, turn, cycle.start, cycle.moves, eagerly)
        if rounds.is_endless:
            return None
        for step in turn.steps_of([*cycle.lead_in, *cycle.moves], eagerly):
            if step.play and not is_his(step.position):
                return self._bench.book.abilities[step.play[0]].holder.id
        return None
