"""Measures what stays: how a card in play, or whatever an option leaves behind, changes a player's prospects."""

from __future__ import annotations

from collections.abc import Callable

from ...position import Engine, Position, entries
from .reader import Reader
from .trials import GAINED, GOODS, HARM, LOST, default_choice, tally

# Three of the rules' values come first. The rest is measured by attacking, by being attacked, and by waiting.
REACH, SIGHT, COVER, HAND_LIMIT, FIRE = range(5)
WOUNDS, DELAYED_HARM, DELAYED_CARDS = 7, 10, 11
TRAITS = 15
SCALES = (1, 1, 1, 4, 1, 1, 1, 0.25, 1, 1, 2, 2, 1, 2, 4)  # each is divided by this, to come out near 1
_SHOTS, _ROUNDS, _MOST_STEPS = 3, 4, 150


class Drills:
    """An attack is made with the deck's commonest card, and answered with its second commonest."""

    def __init__(self, engine: Engine, reader: Reader) -> None:
        self.engine, self.reader = engine, reader
        playing = [kind for kind in engine.book.kinds if kind.pile is reader.deck]
        self.attack, self.answer, *_ = *(each.index for each in sorted(playing, key=lambda k: -len(k.copies))), 0, 0

    def bare(self, position: Position) -> Position:
        """A copy in which nobody has a card in hand or in play, a character or a wound."""
        s, kinds = position.rehearsal(journal=True), self.engine.book.kinds
        for zone in (self.reader.hand, *self.reader.fronts):
            for card in (card for cards in s.cards_of_all(zone) for card in cards):
                if pile := kinds[s.names[card]].pile:
                    s.put(card, self.engine.location(pile))
        s.shuffle(self.engine.location(self.reader.deck))
        for player in s.players():
            s.set_counter(self.reader.life, player, s.value("max-life", player))
        return s

    def traits(self, bare: Position, player: int, trial: int) -> list[int]:
        """May raise `RuleError`. In every second trial, whoever is attacked holds one answer."""
        circle = bare.players(player)
        near, far = circle[1], circle[len(circle) // 2]
        sight, cover = bare.value("distance", player, far), bare.value("distance", far, player)
        found = [min(each, 9) for each in (bare.value("reach", player), sight, cover, bare.value("hand-limit", player))]
        mine, his = self._fight(bare, player, near, trial % 2)
        found += [his[HARM], his[LOST] - his[GAINED], mine[GAINED] + mine[GOODS]]
        his, mine = self._fight(bare, near, player, trial % 2)
        found += [mine[HARM], mine[GAINED] - mine[LOST], his[HARM] + his[LOST]]
        return found + self._wait(bare, player)

    def _fight(self, bare: Position, attacker: int, victim: int, answers: int) -> tuple[list[int], list[int]]:
        s = bare.copy()
        for name, player, count in ((self.attack, attacker, _SHOTS), (self.answer, victim, answers)):
            for card in [card for card in s.cards(self.reader.deck) if s.names[card] == name][:count]:
                s.put(card, self.engine.location(self.reader.hand, player))
        s.set_turn(attacker)

        def attack(s: Position) -> int | None:
            assert s.question
            plays = enumerate(filter(None, s.question.options))
            return next((at for at, play in plays if play[2] == victim and s.names[play[1]] == self.attack), None)

        seats = tally(self.reader, self._run(s, attack, s.turns))
        return seats[attacker - 1], seats[victim - 1]

    def _wait(self, bare: Position, player: int) -> list[int]:
        """Some rounds go by in which nobody plays a card."""
        turns = list[int]()

        def rest(s: Position) -> int:
            assert s.question
            turns.append(s.turn)
            return len(s.question.options) - 1

        s = self._run(bare.copy(), rest, bare.turns + _ROUNDS * len(bare.players()) - 1)
        seats = tally(self.reader, s, whole_turns=True)
        mine, harm = seats[player - 1], sum(row[HARM] for row in seats)
        is_cut_short = any(type(each) is entries.Left for each in s.journal.since())
        cards = (0, 0) if is_cut_short else (mine[GAINED] - 2 * _ROUNDS, turns.count(player) - _ROUNDS)
        return [mine[HARM], *cards, harm - mine[HARM], mine[GOODS]]

    def _run(self, s: Position, play: Callable[[Position], int | None], last_turn: int) -> Position:
        s.start("play_phase")
        for _ in range(_MOST_STEPS):
            if not s.question or (s.turns > last_turn and s.is_play_phase()):
                break
            if (at := play(s) if s.is_play_phase() else default_choice(self.reader, s)) is None:
                break
            s.apply(at)
        return s
