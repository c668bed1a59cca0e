"""Finds a game that shows a stall, as `bang play --watch` would deal and play it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from ....api.rules import Rules
from ....api.seating import player_names
from ....bots.roster import EAGER
from ....packs.book import Kind
from ....position import Position
from ..effort import Effort
from ..findings import GameToWatch
from .bench import WORK_FOR_EVIDENCE, Bench
from .culprits import Stall
from .games import HOLDER, Played, deal, play, seats_of
from .samples import Cause

_TELLING = 2.5  # times the usual length; a game that is so long needs no better one
_TELLING_OF_A_SURVIVOR = 2  # since the blows that he survives show it too
_MOST_GAMES = 60
_MOST_DEALS_FOR_A_GAME = 300


@dataclass(frozen=True)
class Evidence:
    game: GameToWatch
    played: Played


def evidence_for(bench: Bench, stall: Stall, blamed: Collection[str]) -> Evidence | None:
    """Gives a game that shows it, with as little removed as it can. `blamed` has the culprits of all the stalls."""
    absent = stall.deal.absent
    rivals = absent.intersection(blamed)
    removals = dict.fromkeys([frozenset(), rivals, rivals.union(stall.takers), absent])
    best = None
    for removed in removals:
        evidence = _most_telling(bench, stall, removed, rivals - removed, WORK_FOR_EVIDENCE // len(removals))
        if evidence and _is_telling(evidence.played, stall):
            return evidence
        if evidence and (best is None or evidence.played.turns > best.played.turns):
            best = evidence
    return best


def _most_telling(
    bench: Bench, stall: Stall, removed: frozenset[str], rivals: frozenset[str], work: int
) -> Evidence | None:
    """Gives the best of some games in which all its culprits take part, and no rival that could take the blame.

    A character can be pinned to a seat. A card cannot, so seeds are tried until it is in an opening hand.
    """
    rules = bench.rules_without(removed)
    if rules is None or any(bench.kinds[key].section == "rules" for key in rivals):
        return None
    players = bench.subject.players
    kinds = {kind.id: kind for kind in rules.book.kinds}
    handed = [kinds[key] for key in stall.deal.handed]
    pinned = [kind for kind in handed if kind.section == "characters"]
    meter = Effort(work)

    games: dict[int, Played] = {}  # by seed
    deals_passed_over = 0
    for seed in count(1):
        if meter.is_spent or len(games) >= _MOST_GAMES:
            break
        position = deal(rules, players, seed, pinned, (), meter)
        if position is None:
            continue
        has_cards = _is_handed_by_chance(rules, position, handed)
        if not has_cards and deals_passed_over < _MOST_DEALS_FOR_A_GAME:
            deals_passed_over += 1
            continue
        deals_passed_over = 0
        game = play(rules, position, seed, bench.most_turns, meter)
        if game is None:
            continue
        held = handed if has_cards else pinned
        if any(_takes_part(rules, kinds[key], game, []) for key in rivals):
            continue
        if stall.is_immortal and handed[0].index not in game.in_play:
            continue
        if all(_takes_part(rules, kinds[key], game, held) for key in stall.ids):
            games[seed] = game
            if _is_telling(game, stall):
                break
    bench.effort.spend(meter.spent)
    if not games:
        return None

    seed = max(games, key=lambda seed: (_is_telling(games[seed], stall), games[seed].turns))
    names = player_names(players)
    fix = {names[seat - 1]: [kind.id] for kind, seat in seats_of(pinned, players).items()}
    return Evidence(GameToWatch(players, seed, EAGER, fix, bench.removal_of(removed)), games[seed])


def _is_handed_by_chance(rules: Rules, position: Position, handed: list[Kind]) -> bool:
    """Says whether one player has all the cards. If there is a character, it must be that player."""
    hand = rules.book.symbols.zones["hand"]
    wanted = {kind.index for kind in handed if kind.section == "cards"}
    seats = (HOLDER,) if len(wanted) < len(handed) else position.seats
    return any(wanted <= {position.names[card] for card in position.cards(hand, seat)} for seat in seats)


def _takes_part(rules: Rules, kind: Kind, game: Played, held: list[Kind]) -> bool:
    """A card must be played, unless it has an ability that works while it merely lies somewhere."""
    if kind.section in ("rules", "roles") or kind.index in game.played | game.in_play:
        return True
    works_unplayed = any(ability.zone for ability in rules.book.abilities if ability.holder is kind)
    return kind in held and (kind.section == "characters" or works_unplayed)


def _is_telling(game: Played, stall: Stall) -> bool:
    """A long game that ends is quicker to watch than an endless one, so it is preferred unless those are the flaw."""
    if stall.cause is Cause.ENDLESS:
        return game.is_cut_off
    times = _TELLING_OF_A_SURVIVOR if stall.cause in (Cause.SURVIVOR, Cause.IMMORTAL) else _TELLING
    return not game.is_cut_off and game.turns >= times * stall.comparison.usual.turns
