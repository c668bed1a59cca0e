"""Counts the cards that players held and did not play."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from ...api.rules import Rules
from ...position import ItemQuestion, Position, Question


@dataclass
class Holdings:
    """Each counts by a card's id."""

    played: Counter[str] = field(default_factory=Counter)  # from the hand, also as another card
    held: Counter[str] = field(default_factory=Counter)  # in the hand, as its holder ended his play phase
    playable: Counter[str] = field(
        default_factory=Counter
    )  # of those, the ones that he could have played just then, to some effect
    discarded: Counter[str] = field(default_factory=Counter)  # for being over his hand limit

    def absorb(self, other: Holdings) -> None:
        self.played.update(other.played)
        self.held.update(other.held)
        self.playable.update(other.playable)
        self.discarded.update(other.discarded)

    def unplayed(self) -> list[str]:
        """Gives the cards that were held or discarded. Those that were most often passed up come first."""
        cards = self.held.keys() | self.discarded.keys()
        return sorted(cards, key=lambda card: (-self.playable[card], -self.discarded[card], -self.held[card], card))


class HoldingCounter:
    def __init__(self, rules: Rules) -> None:
        self.holdings = Holdings()
        self._book = rules.book
        symbols = rules.book.symbols
        self._hand = symbols.zones["hand"]
        self._play_phase = symbols.actions["play-phase"]
        self._discard_down = symbols.action_of_the_rules("discard-down")

    def note(self, position: Position, at: int) -> None:
        """Counts the option at that index of the open question, before it is taken."""
        question = position.question
        assert question
        option = question.options[at]
        hand = position.cards(self._hand, question.player)
        if isinstance(question, ItemQuestion):
            if option in hand and self._is_for_hand_limit(position, question):
                self.holdings.discarded[self._id_of(position, option)] += 1
        elif option is not None:
            if (card := self._card_played_by(option)) in hand:
                self.holdings.played[self._id_of(position, card)] += 1
        elif getattr(question, "action", None) is self._play_phase:
            self._note_hand(position, question, hand)

    def _is_for_hand_limit(self, position: Position, question: ItemQuestion) -> bool:
        if question.paying:
            return False
        if self._discard_down:
            action, _ = position.event_of(question)
            return action == self._discard_down.index
        # The oldest saved rules have no action for it, but it is their only discard that no card or rule has caused.
        return question.prompt == "discard" and position.cause(question) is None

    def _note_hand(self, position: Position, question: Question, hand: tuple[int, ...]) -> None:
        appraiser = position.appraiser()
        playable = set()
        for play in filter(None, question.options):
            card = self._card_played_by(play)
            # To keep a card whose option says that it will do nothing is not to pass it up.
            if card in hand and not appraiser.is_idle(play):
                playable.add(position.faces[card].appearance)  # of copies that look alike, only one is offered
        for card in hand:
            card_id = self._id_of(position, card)
            self.holdings.held[card_id] += 1
            if position.faces[card].appearance in playable:
                self.holdings.playable[card_id] += 1

    def _card_played_by(self, play: tuple[int, ...]) -> int:
        """Gives 0 if the play is the use of an ability."""
        ability, card, *_ = play
        return card if self._book.abilities[ability].origin else 0

    def _id_of(self, position: Position, card: int) -> str:
        return self._book.kinds[position.faces[card].name].id
