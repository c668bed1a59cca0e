"""The tables and the occasions at which two cards are tried, to show that one is worse."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import product

from ....packs.book import Kind
from ....packs.declarations import RANKS
from ....scenarios.writing import SEAT_NAMES
from . import terms
from .profiles import Profile, Use
from .ranking import Dominance
from .terms import TARGET, YOU


@dataclass(frozen=True)
class Props:
    """Official cards that a sample needs, each found by what it does."""

    attack: Kind  # it also fills the hands and the deck
    volley: Kind | None  # it attacks all the others
    defence: Kind | None
    remedy: Kind | None
    furniture: Kind | None  # it lies in play, and hardly matters there
    gamble: Kind | None  # it lies in play, and makes a check when its player is attacked
    hazard: Kind | None  # it lies in play, and may cost its player life after a check


def props_among(profiles: Sequence[Profile]) -> Props | None:
    def commonest(fits: Callable[[Profile], bool]) -> Kind | None:
        kinds = (each.kind for each in profiles if each.kind.section == "cards" and fits(each))
        return max(kinds, key=lambda each: len(each.copies), default=None)

    def played(test: Callable[[Use], bool]) -> Kind | None:
        return commonest(lambda each: not stays_in_play(each.kind) and any(map(test, each.uses)))

    def does(name: str, player: terms.Term) -> Callable[[Use], bool]:
        return lambda use: any(each.what.head == name and each.player == player for each in use.outcomes)

    def answers_attack(use: Use) -> bool:
        return use.window.head == "during shoot"

    def is_gamble(profile: Profile) -> bool:
        return stays_in_play(profile.kind) and _checks(profile) and any(map(answers_attack, profile.uses))

    def is_hazard(profile: Profile) -> bool:
        return _checks(profile) and any(
            each.what == terms.term("damage", YOU, terms.FALSE) for each in profile.standing
        )

    def attacks_all(use: Use) -> bool:
        return any(each.what.head == "shoot" and each.player.head == "every" for each in use.outcomes)

    attack = played(does("shoot", TARGET))
    if attack is None:
        return None
    return Props(
        attack,
        volley=played(attacks_all),
        defence=played(answers_attack),
        remedy=played(does("heal", YOU)),
        furniture=commonest(lambda card: [each.topic for each in card.standing] == ["reach"]),
        gamble=commonest(is_gamble),
        hazard=commonest(is_hazard),
    )


def stays_in_play(kind: Kind) -> bool:
    return "permanent" in kind.types


def _checks(profile: Profile) -> bool:
    outcomes = [*profile.standing, *(each for use in profile.uses for each in use.outcomes)]
    return any(part.head == "check" for each in outcomes for part in terms.subterms(each.amount))


@dataclass(frozen=True)
class SampleTable:
    seats: int = 5
    life: int = 2  # of the card's holder
    spare_cards: int = 2  # in his hand
    others_life: int = 3
    others_cards: int = 1
    is_furnished: bool = False  # he and the next player have a card in play, and he holds cards of several kinds
    top_card: str = ""  # of the deck


# Between them, they make the usual conditions on life, hands, cards in play and players both true and false.
_TABLES = (
    SampleTable(),
    SampleTable(life=4, spare_cards=6, others_life=2, others_cards=0, is_furnished=True),
    SampleTable(life=1, spare_cards=0, others_life=4, others_cards=2),
    SampleTable(life=3, spare_cards=4, others_life=1, is_furnished=True),
    SampleTable(seats=8, life=1, spare_cards=3),
    SampleTable(seats=2, life=3, spare_cards=1, others_life=2),
)


class Act(Enum):
    PLAY = auto()  # the holder plays or uses the card
    ATTACK = auto()  # the turn player attacks
    VOLLEY = auto()
    REMEDY = auto()
    RESET = auto()  # the table is set again, in the same turn
    END_TURN = auto()
    ROUND = auto()  # every player ends a turn
    HOSTILE_ROUND = auto()  # in it, the player in `aim` attacks the holder if he can


@dataclass(frozen=True)
class Occasion:
    acts: tuple[Act, ...]
    shows: tuple[str, ...] = ()  # the actions, values and topics for which it is tried first
    holder: str = SEAT_NAMES[0]
    aim: str = ""  # the target, if it is not just the first
    is_in_play: bool = True  # whether a card that stays in play starts there
    is_defended: bool = False  # whether players answer with other cards than the one that is tried
    has_gamble: bool = False
    has_hazard: bool = False
    is_lethal: bool = False  # the victim has one life, so each half needs another


_SHOOTS = ("shoot", "damage", "distance", "play", "plays_as", "counts_as", "bang_limit")
_VALUES = ("hand_limit", "reach", "max_life", "bang_limit", "cards_to_draw", "usual_draw", "printed-life")
_TURN = ("start_turn", "hazards", "draw_phase", "phase_draw", "discard_phase", "end_turn", "turn", "leaving")
_OCCASIONS = (
    Occasion((Act.PLAY,), ("play_phase", "equip", *_VALUES), is_in_play=False),
    Occasion((Act.PLAY,), ("play_phase",)),
    *(Occasion((Act.PLAY,), ("targets",), aim=seat) for seat in (*SEAT_NAMES[1:5], SEAT_NAMES[0])),
    Occasion((Act.PLAY, Act.RESET) * 3 + (Act.PLAY,), ("limit",)),
    Occasion((Act.ATTACK,), ("shoot", "damage", "dying", "distance"), holder=SEAT_NAMES[1], aim=SEAT_NAMES[1]),
    Occasion((Act.ATTACK,), _SHOOTS, holder=SEAT_NAMES[1], aim=SEAT_NAMES[1], is_defended=True),
    Occasion((Act.ATTACK,), ("distance",), holder=SEAT_NAMES[2], aim=SEAT_NAMES[2]),
    Occasion((Act.ATTACK,), ("check",), holder=SEAT_NAMES[1], aim=SEAT_NAMES[1], is_defended=True, has_gamble=True),
    Occasion((Act.VOLLEY, Act.RESET, Act.VOLLEY), ("shoot", "damage"), holder=SEAT_NAMES[1]),
    Occasion((Act.ATTACK,) * 3, _SHOOTS, aim=SEAT_NAMES[1], is_defended=True),
    Occasion((Act.ATTACK,), ("distance",), aim=SEAT_NAMES[2]),
    Occasion((Act.ATTACK,), ("eliminate", "inherits"), is_lethal=True),
    Occasion((Act.REMEDY,), ("heal", "play")),
    Occasion((Act.PLAY, Act.ATTACK), _SHOOTS, aim=SEAT_NAMES[1], is_in_play=False),
    Occasion((Act.PLAY, Act.REMEDY), ("heal", "play"), is_in_play=False),
    Occasion((Act.END_TURN,), _TURN, holder=SEAT_NAMES[1]),
    Occasion((Act.ROUND,), _TURN),
    Occasion((Act.PLAY, Act.ROUND), _TURN, is_in_play=False),
    Occasion((Act.PLAY, Act.HOSTILE_ROUND), ("shoot", "damage"), aim=SEAT_NAMES[1], is_in_play=False),
    Occasion((Act.PLAY, Act.HOSTILE_ROUND), ("distance",), aim=SEAT_NAMES[2], is_in_play=False),
)
_HEAVY_WOUND = Occasion((Act.END_TURN,), holder=SEAT_NAMES[1], has_hazard=True)


def samples_for(dominance: Dominance, props: Props) -> Iterator[tuple[Occasion, SampleTable]]:
    """Gives those first that are the likeliest to show in what the card is worse."""
    clues = {word for each in dominance.shortfalls for word in (each.topic, *each.moment.split())}
    occasions = [_fitted(each, dominance.better) for each in _OCCASIONS]
    likely = [each for each in occasions if clues.intersection(each.shows)]
    likely.sort(key=lambda each: -len(clues.intersection(each.shows)))
    tables = list(_TABLES)
    stacked = [SampleTable(life=4, top_card=each) for each in _extreme_faces(props.attack, props.defence)]
    if _checks(dominance.worse) or _checks(dominance.better) or "check" in clues:
        tables[1:1] = stacked
    wounds = [_fitted(_HEAVY_WOUND, dominance.better)] if "damage" in clues else []
    unlikely = [each for each in occasions if each not in likely]
    tried = set()
    batches = (tables[:1], likely), (stacked, wounds), (tables[1:], likely), (tables, unlikely)
    for table, occasion in (pair for batch in batches for pair in product(*batch)):
        sample = replace(occasion, shows=()), table
        if sample not in tried and {occasion.holder, occasion.aim} <= {"", *SEAT_NAMES[: table.seats]}:
            tried.add(sample)
            yield sample


def _fitted(occasion: Occasion, profile: Profile) -> Occasion:
    """A card starts in the hand unless it stays in play, and has something to do there."""
    windows = {(use.window.head, use.window.parts[0].head) for use in profile.uses}
    is_idle = Act.PLAY in occasion.acts and ("during play_phase", "from play") not in windows
    return replace(occasion, is_in_play=False) if is_idle or not stays_in_play(profile.kind) else occasion


def _extreme_faces(*kinds: Kind | None) -> list[str]:
    """Gives the lowest and the highest of their copies in each suit."""
    copies = sorted((rank, suit, kind.id) for kind in kinds if kind for rank, suit in kind.copies if suit)
    lowest = {copy[1]: copy for copy in reversed(copies)}
    highest = {copy[1]: copy for copy in copies}
    faces = sorted({*lowest.values(), *highest.values()})
    return [f"{name}/{RANKS[rank]}{suit[0].upper()}" for rank, suit, name in faces]
