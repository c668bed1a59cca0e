"""Who is friend and who is foe: from the rules of victory, and from what each player has done."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress

from ...position import Chain, Engine, Position, RuleError, entries
from .judge import Judge

Roles = tuple[int, ...]
_TRUST_IN_DEEDS, _SUSPICION, _IMPATIENCE, _MOST_ASSIGNMENTS = 1.0, 0.08, 0.03, 2000


class Outlook:
    """Each role's chance to win from each set of survivors, if the rest fell in a random order.

    It is read off the rules of victory, so a new role needs no advice: a foe is whoever's fall would raise your chance.
    """

    def __init__(self, engine: Engine, roles: Roles) -> None:
        self.engine, self.roles = engine, roles
        self._chances: dict[Roles, dict[int, float]] = {}
        self._stances: dict[Roles, dict[int, dict[int, float]]] = {}

    def _winners(self, alive: Roles) -> set[int] | None:
        """The roles of the living who have won; None while the game goes on."""
        s, left, fallen = self.engine.new(len(self.roles), self.roles, 0, journal=False), list(alive), []
        s.set_turn(1)
        for player, role in enumerate(self.roles, 1):  # their cards are the last ones
            slot = self.engine.location(self.engine.book.symbols.zones["role"], player)
            s.put(len(s.faces) - len(self.roles) + player - 1, slot)
            left.remove(role) if role in left else fallen.append(player)
        with suppress(RuleError):
            s.run("stage")
            for player in fallen:
                s.run("retire", player)
            s.settle()
        return (
            None
            if s.winners is None
            else {self.roles[player - 1] * (-1 if player in fallen else 1) for player in s.winners}
        )

    def chances(self, alive: Roles) -> dict[int, float]:
        """By role for a living player, and by its negative for a fallen one."""
        if alive not in self._chances:
            winners, keys = self._winners(alive), [sign * role for role in set(self.roles) for sign in (1, -1)]
            if winners is not None or not alive:
                self._chances[alive] = {key: float(key in (winners or ())) for key in keys}
            else:
                self._chances[alive] = {
                    key: sum(self._after(alive, key, role) for role in alive) / len(alive) for key in keys
                }
        return self._chances[alive]

    def _after(self, alive: Roles, key: int, falling: int) -> float:
        chances = self.chances(_without(alive, falling))
        own_share = 1 / alive.count(falling) if key == falling else 0
        return own_share * chances[-key] + (1 - own_share) * chances[key]

    def stances(self, alive: Roles) -> dict[int, dict[int, float]]:
        """For each role, from -1 to 1, how much it wants another player of each role to stay."""
        if alive not in self._stances:
            table = {}
            for role in set(self.roles):
                key = role if role in alive else -role
                stakes = {
                    other: self.chances(alive)[key] - self.chances(_without(alive, other))[key] for other in set(alive)
                }
                if alive.count(role) == 1:
                    del stakes[role]
                # Foes are scaled by themselves: hunting must stay worth a card when much else is at stake.
                foe, friend = min([*stakes.values(), -1e-9]), max([*stakes.values(), 1e-9])
                scaled = {
                    other: _root(stake / max(friend, -foe)) if stake > 0 else -_root(stake / foe)
                    for other, stake in stakes.items()
                }
                table[role] = dict.fromkeys(self.roles, 0.0) | scaled
            self._stances[alive] = table  # only once it is whole, since threads share it
        return self._stances[alive]


def _root(share: float) -> float:
    return math.sqrt(share) if share > 1e-6 else 0.0


def _without(roles: Roles, role: int) -> Roles:
    return roles[: roles.index(role)] + roles[roles.index(role) + 1 :]


def _arrangements(roles: Roles) -> Iterator[Roles]:
    if not roles:
        yield ()
    for role in sorted(set(roles)):
        for rest in _arrangements(_without(roles, role)):
            yield role, *rest


def _role_cards(judge: Judge, s: Position) -> list[int]:
    slot = judge.book.symbols.zones["role"]
    return [cards[0] if cards else 0 for cards in s.cards_of_all(slot)]


def outlook_at(judge: Judge, s: Position, cards: list[int] | None = None) -> tuple[Outlook, list[int]]:
    """The outlook for this table, and each seat's true role; which roles are at a table is public."""
    faces = s.faces
    dealt = [faces[card].name for card in cards or _role_cards(judge, s)]
    roles = tuple(sorted(dealt[1:]))
    if roles not in judge.outlooks:
        judge.outlooks[roles] = Outlook(judge.engine, roles)
    return judge.outlooks[roles], dealt


def known_stances(judge: Judge, s: Position, me: int) -> list[float]:
    """As if every role were face up, for practice games."""
    outlook, dealt = outlook_at(judge, s)
    if 0 in dealt[1:]:
        return [float(player == me) for player in range(len(dealt))]
    row = outlook.stances(tuple(sorted(dealt[player] for player in s.players())))[dealt[me]]
    return [0.0, *(1.0 if player == me else row[dealt[player]] - _SUSPICION for player in range(1, len(dealt)))]


class Beliefs:
    """Weighs every way that the hidden roles could lie by how well it explains who harmed and helped whom."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._read_to, self._shuffles = Chain(), 0
        self._role_piles = {kind.pile for kind in judge.book.kinds if kind.section == "roles"}
        self._harm: dict[tuple[int, int], float] = {}
        self._latest: tuple[object, list[float]] = (None, [])

    def _catch_up(self, s: Position) -> None:
        read, news = s.journal.split(self._read_to.length)
        if read is not self._read_to:  # another game, or an undo
            self._harm, news = {}, s.journal.since()
        for entry in news:
            if type(entry) is entries.Played:
                self._note(entry)
            elif type(entry) is entries.Shuffled:
                self._shuffles += 1
                self._harm = {} if entry.at.zone in self._role_piles else self._harm
        self._read_to = s.journal

    def _note(self, played: entries.Played) -> None:
        actor, target, targets = played.player, played.target, played.targets
        to_target, to_all = self.judge.knowledge.harms.get(played.ability.name, (0.0, 0.0))
        for victim, harm in [(target, to_target)] if target else [(each, to_all) for each in targets]:
            if victim != actor and harm:
                self._harm[actor, victim] = self._harm.get((actor, victim), 0.0) + harm

    def stances(self, s: Position, me: int) -> list[float]:
        self._catch_up(s)
        outlook, dealt = outlook_at(self.judge, s, cards := _role_cards(self.judge, s))
        if 0 in dealt[1:]:
            return known_stances(self.judge, s, me)
        seen = [role if player and s.knows(me, cards[player]) else 0 for player, role in enumerate(dealt)]
        harm = [(pair, amount) for pair, amount in self._harm.items() if pair[0] != me]
        situation = me, seen, sorted(s.players()), harm, self._shuffles
        if situation != self._latest[0]:
            self._latest = situation, self._expected(s, me, outlook, seen, harm)
        return self._latest[1]

    def _expected(
        self, s: Position, me: int, outlook: Outlook, seen: list[int], harm: list[tuple[tuple[int, int], float]]
    ) -> list[float]:
        hidden, unplaced = [player for player in range(1, len(seen)) if not seen[player]], outlook.roles
        for role in filter(None, seen):
            unplaced = _without(unplaced, role)
        at_first, players, worlds = outlook.stances(outlook.roles), s.players(), []
        for _, arrangement in zip(range(_MOST_ASSIGNMENTS), _arrangements(unplaced), strict=False):
            roles = seen[:]
            for player, role in zip(hidden, arrangement, strict=True):
                roles[player] = role
            worlds.append((-sum([amount * at_first[roles[one]][roles[other]] for (one, other), amount in harm]), roles))
        likeliest, expected, total = max(fit for fit, _ in worlds), [0.0] * len(seen), 0.0
        for fit, roles in worlds:
            weight = math.exp(_TRUST_IN_DEEDS * (fit - likeliest))
            row = outlook.stances(tuple(sorted([roles[player] for player in players])))[roles[me]]
            total += weight
            for player in players:
                expected[player] += weight * row[roles[player]]
        # Whoever is not clearly a friend is worth attacking, and more so as the game drags on.
        unease = _SUSPICION + _IMPATIENCE * s.turns / len(s.seats) / 4
        return [0.0, *(1.0 if player == me else expected[player] / total - unease for player in range(1, len(seen)))]
