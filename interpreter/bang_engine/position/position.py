"""A game at one decision."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from ..language import types as t
from ..language.definitions import Action
from ..language.symbols import Counter, Zone
from ..machine import asking, cards, counters, driver, journal, options, proposals, sampling, settling, watching
from ..machine.allowance import STEPS, TrialAllowance
from ..machine.entries import Cause, Chain
from ..machine.layout import ACTION_ID, EVERYBODY, FIRST_PART, NAME, PLAY, RESULT, TARGET, WAIT, Face, Location
from ..machine.notes import Note, Refused
from ..machine.program import Program
from ..machine.questions import Answerer, Play, Question
from ..machine.state import Effect, State
from ..machine.watcher import Watcher
from ..packs.book import Ability
from .stakes import Appraiser
from .tables import Table, table_of


class Position:
    """It holds every secret, and belongs to one thread. After a `RuleError` it is of no further use."""

    __slots__ = ("_plain", "_s")

    def __init__(self, state: State, plain: Callable[[], Program]) -> None:
        self._s, self._plain = state, plain

    # Deciding

    def start(self, entry: str = "set_up") -> None:
        """Runs to the first decision, from `set_up`, or from the start of the `turn` or of its `play_phase`."""
        s, self._s.question = self._s, None
        s.steps_kept = STEPS
        if entry == "set_up":
            driver.advance(s, s.program.function("action", s.program.book.symbols.actions["set-up"]), 0)
        else:
            driver.advance(s, s.program.take_turn, 0, s.turn, entry == "play_phase")

    @property
    def question(self) -> Question | None:
        """The open decision, with all that is legal. None once the game is over."""
        return self._s.question

    def apply(self, option: int, spent: int = 0) -> None:
        """Takes the option at that index, and runs to the next decision. `spent` steps went into asking him."""
        self._s.steps_kept -= spent
        question, self._s.question = self._s.question, None
        assert question
        driver.advance(self._s, asking.take, question, question.options[option])

    def signal(self, action: Action, player: int) -> None:
        """Raises a host's signal."""
        self._s.steps_kept = STEPS
        driver.advance(self._s, driver.signal, action, player)

    def play_out(self, answerer: Answerer) -> None:
        """Plays to the end with no pause. `answerer` picks each option, and may raise an exception to stop the game."""
        s, question = self._s, self._s.question
        try:
            s.answerer, s.question = answerer, None
            if question:
                option = answerer(question.player, question.options, getattr(question, "action", None))
                driver.advance(s, asking.take, question, option)
        finally:
            s.answerer = None

    def copy(self) -> Position:
        """An independent one."""
        return Position(self._s.copy(), self._plain)

    def rehearsal(self, journal: bool = False) -> Position:
        """A copy that plays on faster, since it asks nobody who could only pass. Any journal starts empty."""
        s = self._s.copy()
        s.journal, s.outline = Chain() if journal else None, None
        s.unattended, s.fired = True, None if s.fired is None else set()
        return Position(s, self._plain)

    def on_trial(self, allowance: TrialAllowance) -> Position:
        """A copy for a bot to try things in. It and all its copies take their steps from that allowance."""
        s = self._s.copy()
        s.allowance, s.steps_kept, s.turn_steps = allowance, STEPS, 0
        return Position(s, self._plain)

    def watched_by(self, watcher: Watcher) -> Position:
        """Gives a copy in which the abilities that its engine watches call on him. So do those of all its copies."""
        s = self._s.copy()
        s.watcher = watcher
        return Position(s, self._plain)

    def outlined(self) -> Position:
        """Itself, once it has no journal. From here on `journal` gives its plays and shuffles, which cost little."""
        self._s.outline = Chain()
        return self

    def sample(self, viewer: int, seed: int, guesses: Iterable[tuple[int, int]] = ()) -> Position:
        """One that he cannot tell from this, with all that he does not know dealt anew.

        Each guess is a card and a name, which that card gets if it could have it.
        """
        return Position(sampling.sample(self._s, viewer, seed, guesses), self._plain)

    # The open question

    def is_play_phase(self, question: Question | None = None) -> bool:
        """Whether it is the turn player's own, where to pass is to end the turn."""
        return options.is_play_phase(self._s, question or self._s.question)

    def cause(self, question: Question) -> Cause | None:
        """The card or rule that led to it."""
        return journal.cause_of(self._s, question.event)

    def target_of_cause(self, question: Question) -> int:
        """Whom that was aimed at."""
        return int(self._s.events[journal.play_behind(self._s, question.event)][TARGET])

    def event_of(self, question: Question) -> tuple[int, tuple[Any, ...]]:
        """The index of the action in which it comes up, and that action's fields."""
        event = self._s.events[question.event]
        return event[ACTION_ID], event[FIRST_PART:]

    def result_of(self, question: Question) -> Any:
        """What that action has given so far."""
        return self._s.events[question.event][RESULT]

    def appraiser(self) -> Appraiser:
        """Gives what works out the stakes of its options."""
        return Appraiser(self._s)

    # Reading

    @property
    def seats(self) -> tuple[int, ...]:
        """Every player, clockwise."""
        return self._s.seats

    def players(self, start: int = 0) -> tuple[int, ...]:
        """Those in the game, clockwise from that seat."""
        return self._s.circles[start]

    @property
    def turn(self) -> int:
        return self._s.turn

    @property
    def turns(self) -> int:
        """How many have begun."""
        return self._s.turns

    @property
    def events_this_turn(self) -> int:
        return len(self._s.events)

    @property
    def plays_this_turn(self) -> int:
        """Unlike the number of events, this is public, and no rule that merely watches changes it."""
        return [each[ACTION_ID] for each in self._s.events].count(PLAY)

    def parts_of_calls(self, action: Action, since: int) -> list[tuple[Any, ...]]:
        """The fields of this turn's events of that action, from that many on."""
        return [each[FIRST_PART:] for each in self._s.events[since:] if each[ACTION_ID] == action.index]

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None while the game goes on."""
        return self._s.winners

    def exits_of(self, player: int) -> Iterator[tuple[int, set[int]]]:
        """Gives each time that he left the game: the turn, and the index of each action on him that led to it.

        An action that no ability answers may be missing.
        """
        for each in self._s.exits:
            if each.player == player:
                on_him = (event for event in each.causes if event[FIRST_PART : FIRST_PART + 1] == (player,))
                yield each.turn, {event[ACTION_ID] for event in on_him}

    def returns_of(self, player: int) -> list[int]:
        """Gives the turn of each time that he came back into the game."""
        return [each.turn for each in self._s.returns if each.player == player]

    def first_turn_of(self, player: int) -> int | None:
        """Gives the number of the first turn that was his, even if he lost it, or None if none has been."""
        return self._s.first_turns.get(player)

    def exits_by(self, action: Action) -> Iterator[tuple[tuple[Any, ...], list[int]]]:
        """For each time that it took a player out of the game: its fields, and the names behind it, nearest first."""
        for player, _, causes in self._s.exits:
            calls = [each[FIRST_PART:] for each in causes if each[ACTION_ID] == action.index]
            if calls and calls[0][0] == player:
                yield calls[0], [each[NAME] for each in causes if each[ACTION_ID] <= PLAY]

    @property
    def faces(self) -> tuple[Face, ...]:
        """By card."""
        return self._s.faces

    @property
    def names(self) -> tuple[int, ...]:
        """By card."""
        return self._s.names

    def copies_of(self, name: int) -> list[int]:
        """Gives the cards that have that name."""
        return sorted(self._s.copies[name])

    def cards(self, zone: Zone, owner: int = 0) -> tuple[int, ...]:
        """A pile has its top first."""
        return self._s.zones[self._s.program.first[zone] + owner]

    def cards_of_all(self, zone: Zone) -> list[tuple[int, ...]]:
        """Those of a zone that every player has, by owner."""
        first = self._s.program.first[zone]
        return self._s.zones[first : first + len(self._s.seats) + 1]

    def location(self, card: int) -> Location:
        return self._s.program.locations[self._s.locations[card]]

    def counter(self, counter: Counter, player: int = 0) -> Any:
        """An empty list is 0."""
        return self._s.counters[self._s.program.first[counter] + player]

    def counters_of_all(self, counter: Counter) -> list[Any]:
        """Those of a counter that every player has, from seat 1 on."""
        first = self._s.program.first[counter] + 1
        return self._s.counters[first : first + len(self._s.seats)]

    @property
    def marks(self) -> dict[int, dict[Counter, Any]]:
        """The counters on each card that has any. Only for reading."""
        return self._s.marks

    def bookkeeping(self) -> Hashable:
        """Gives its counters, its counts of uses and its temporary abilities as one value, for a search to compare."""
        s = self._s
        marks = frozenset([(card, *each) for card, marks in s.marks.items() for each in marks.items()])
        effects = tuple([(each.temporary, each.holder, each.memory) for each in s.effects.values()])
        return tuple(s.counters), marks, frozenset(s.uses.items()), effects, s.grants

    def granted(self, player: int) -> list[int]:
        """The cards whose abilities are lent to him, as far as he knows."""
        lent = [card for card, holder, _ in self._s.grants if holder == player]
        his = (each for each in self._s.effects.values() if each.holder == player)
        return lent + [each.card for each in his if each.temporary.is_known_to_holder]

    def value(self, name: str, *parts: Any) -> Any:
        """Reads one of the rules' values."""
        program = self._s.program
        return driver.within_limits(self._s, program.values[program.book.value(name)], *parts)

    def values(self, wanted: list[tuple[Any, ...]]) -> list[Any]:
        """Reads many, each a `Value` and its parts, within one allowance of steps."""
        values = self._s.program.values
        read: list[Any] = driver.within_limits(self._s, lambda s: [values[each[0]](s, *each[1:]) for each in wanted])
        return read

    @property
    def fired(self) -> set[int]:
        """In an audited game, the index of each ability that has."""
        return self._s.fired or set()

    @property
    def turn_start(self) -> Position | None:
        """As it was when a turn began, if it has a journal and one did since it was copied."""
        return Position(self._s.turn_start, self._plain) if self._s.turn_start else None

    @property
    def outward(self) -> watching.Outward:
        """All that the players could notice, apart from the counters. It is only for comparing, until the next move."""
        return watching.outward(self._s)

    @property
    def counters(self) -> list[Any]:
        """Those of the table and the players, in the order of the engine's `cells`. Only for reading."""
        return self._s.counters

    @property
    def lasting_abilities(self) -> tuple[list[Effect], tuple[tuple[int, int, int], ...]]:
        """The temporary abilities that are in force, and the grants."""
        return list(self._s.effects.values()), self._s.grants

    def table(self) -> Table:
        """All that lasts from turn to turn."""
        return table_of(self._s)

    # What a seat knows

    @property
    def journal(self) -> Chain:
        """All that happened, each fact with a mask of who saw it."""
        return self._s.journal or self._s.outline or Chain()

    def noted(self, kind: t.Type | None, value: Any) -> Any:
        """A value as the journal would hold it."""
        return journal.noted(self._s, kind, value)

    def knows(self, viewer: int, card: int) -> bool:
        """Whether he knows that card's face where it lies. Viewer 0 is a spectator."""
        return bool(self._s.known[card] >> viewer & 1)

    @property
    def knowers(self) -> list[int]:
        """The same for each card, as a mask. Only for reading."""
        return self._s.known

    def known_in(self, location: Location, viewer: int) -> list[tuple[int, int]]:
        """The cards there that he knows, each after its index, in an order that tells him nothing more."""
        s, eye = self._s, 1 << viewer
        found = [each for each in enumerate(s.zones[location.index]) if s.known[each[1]] & eye]
        if not location.ordered and not location.viewers & eye:  # their order would tell which came and went
            found.sort(key=lambda each: s.faces[each[1]].appearance)
        return found

    def known_by(self, cards: tuple[int, ...]) -> list[int]:
        """For each card, a mask of those who know it."""
        return [*map(self._s.known.__getitem__, cards)]

    def insiders(self, location: Location) -> int:
        """A mask of those for whom `known_in` may differ from a spectator's."""
        mask = location.viewers % EVERYBODY
        for known in set(self.known_by(self._s.zones[location.index])):
            mask |= known ^ EVERYBODY * (known & 1)
        return mask

    # Explaining. Each asks the interpreter on a copy, and gives its notes too.

    def explain_plays(self, question: Question, ability: Ability, card: int) -> tuple[list[Play], list[Note]]:
        """The ways in which he could use that ability, if nothing forbade them."""
        plays: list[Play] = []
        if ability.temporary:
            effects = self._s.effects.items()
            if not (
                card := next((key for key, each in effects if each[:2] == (ability.temporary, question.player)), 0)
            ):
                return [], []
        arguments = question.event, question.player, card, plays
        return plays, self._noting(lambda s: s.program.abilities[ability.index].options(s, *arguments))[1]

    def explain_bans(self, question: Question, plays: list[Play]) -> tuple[list[Play], list[Note]]:
        """Those of them that nothing forbids."""
        return self._noting(lambda s: proposals.permitted(s, s.program.bans, question.event, question.player, plays))

    def explain_value(self, name: str, *parts: Any) -> tuple[Any, list[Note]]:
        return self._noting(lambda s: Position(s, self._plain).value(name, *parts))

    def _noting(self, work: Callable[[State], Any]) -> tuple[Any, list[Note]]:
        s = self._s.copy()
        s.program, s.notes, s.fired = self._plain(), [], None
        result = driver.within_limits(s, work)  # an ability that might have stood in the way, and did not, is no reason
        return result, [each for each in s.notes if not (type(each) is Refused and each.requirement.ability.is_passive)]

    # Arranging, for a set-up or an experiment. No ability answers these.

    def put(self, card: int, location: Location, under: bool = False) -> None:
        """Moves it, without a word in the journal."""
        kept, self._s.journal = self._s.journal, None
        cards.shift(self._s, 0, card, location.index, under)
        self._s.journal = kept

    def add_copy(self, face: Face) -> int:
        """Makes a further card, at the bottom of its pile."""
        s = self._s
        card, pile = len(s.faces), s.program.layout.homes[face.name]
        s.set_faces((*s.faces, face))
        s.zones[pile] += (card,)
        s.locations.append(pile)
        s.known.append(0)
        return card

    def hand_out(self, face: Face) -> int:
        """Gives the turn player a further copy as he is to play, and asks him again. Returns that card."""
        s, card = self._s, self.add_copy(face)
        self.put(card, s.program.locations[s.program.first[s.program.book.symbols.zones["hand"]] + s.turn])
        s.question = None
        driver.advance(s, lambda s: 1)  # as if he had played
        return card

    def ask_again(self) -> None:
        """Lists the options of the open question anew, once the table has been changed."""
        driver.within_limits(self._s, sampling.ask_again, 0)

    def face_up(self) -> Position:
        """A copy in which everybody knows every card. It is only for showing."""
        s = self._s.copy()
        s.known, s.notes = [EVERYBODY] * len(s.known), None
        return Position(s, self._plain)

    def shuffle(self, location: Location) -> None:
        cards.shuffle(self._s, 0, location.index)

    def set_counter(self, counter: Counter, player: int, value: Any) -> None:
        self._s.counters[self._s.program.first[counter] + player] = value

    def set_marks(self, card: int, marks: dict[Counter, Any]) -> None:
        counters.put_marks(self._s, card, marks)

    def set_turn(self, player: int) -> None:
        self._s.turn = player

    def run(self, action: str, *parts: Any) -> bool:
        """Calls one of the rules' actions outside any turn. Says whether it ended with no question and no victory."""
        s = self._s
        function = s.program.function("action", s.program.book.action(action))
        return driver.within_limits(s, function, 0, *parts) is not WAIT

    def settle(self) -> None:
        """Runs the abilities that such actions have left waiting."""
        driver.within_limits(self._s, settling.settle, 0)
