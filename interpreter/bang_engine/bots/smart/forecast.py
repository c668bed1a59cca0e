"""Works out what each option would do at the table as it stands, from what the option usually does."""

from __future__ import annotations

import numpy as np

from . import trials as t
from .drills import COVER, TRAITS
from .exact import Array, bounded
from .options import IN_MY_HAND, Options
from .seats import Seats, reaches

_LARGEST_EFFECT = 4


class Forecast:
    """Every array here is by option and seat, unless it says otherwise."""

    def __init__(self, seats: Seats, options: Options) -> None:
        self._seats = seats
        self._options = options

        life = seats.life[options.game]
        effects = options.effects * np.maximum(seats.alive[options.game], options.is_me)[:, :, None]
        self.fatal = _chance_of_a_fall(effects, life)  # it is negative for a rescue
        leaves_one_life = np.where(life == 2, effects[:, :, t.HIT], effects[:, :, t.HIT_TWICE] * (life == 3))
        effects[:, :, t.HEAL] = np.minimum(effects[:, :, t.HEAL], seats.missing_life[options.game])
        effects[:, :, t.HIT_TWICE] = leaves_one_life
        effects[:, :, t.HIT_THRICE] = self.fatal
        # [option, seat, channel], where the last two hits have been replaced by what they mean for that player
        self.effects: Array = bounded(effects, -_LARGEST_EFFECT, _LARGEST_EFFECT)

        # The descriptions of the cards that come and go: [option, seat, number] and [option, number]
        self.change_in_play, self.change_in_hand = self._card_changes()
        # 1 if he comes into reach, and -1 if he goes out of it
        self.change_in_my_reach, self.change_in_his_reach = self._reach_changes()

    def _card_changes(self) -> tuple[Array, Array]:
        seats, options, known = self._seats, self._options, self._seats.known
        receiver = np.where(options.target[:, None] < 0, options.is_me, options.is_target)
        # [destination, card, option, 1]
        went = options.destinations[:, : t.OUSTS].reshape(-1, 2, t.DESTINATIONS_OF_A_CARD).T[:, :, :, None]
        lies = options.cards_lie[:, :, None]

        # How much of the used card, the picked one and the ousted one each seat gains: [card, option, seat]
        gained = went[t.TO_MY_FRONT] * options.is_me + went[t.TO_HIS_FRONT] * options.is_target
        gained -= went[t.LEAVES] * (lies == np.arange(seats.size))
        gained = np.concatenate([gained, -options.destinations[None, :, t.OUSTS, None] * receiver])
        names = np.concatenate([options.cards, options.ousted[None]])
        described = known.cards[seats.two_left[options.game], names]  # [card, option, number]

        in_play = gained.transpose(1, 2, 0) @ described.swapaxes(0, 1)
        in_play[:, :, :TRAITS] += receiver[:, :, None] * known.lasting[options.lasting_row][:, None]
        gained_in_hand = went[t.TO_MY_HAND] - went[t.LEAVES] * (lies == IN_MY_HAND)
        return in_play, (gained_in_hand * described[:2]).sum(axis=0)

    def _reach_changes(self) -> tuple[Array, Array]:
        seats, options = self._seats, self._options
        in_mine, in_his = np.zeros((2, *options.is_me.shape))
        changes = self.change_in_play[:, :, : COVER + 1]
        [rows] = np.nonzero(changes.any(axis=(1, 2)))  # few options change any distance
        if not len(rows):
            return in_mine, in_his

        game, me = options.game[rows], options.me[rows]
        gap, others = seats.gaps[game, me], seats.others[game]
        before = seats.in_play[game, :, : COVER + 1]
        theirs = np.array([before, before + changes[rows]])  # [before or after, option, seat, trait]
        mine = theirs[:, np.arange(len(rows)), me, None]
        i_reach, he_reaches = reaches(gap, mine, theirs), reaches(gap, theirs, mine)
        in_mine[rows] = (i_reach[1] - i_reach[0]) * others
        in_his[rows] = (he_reaches[1] - he_reaches[0]) * others
        return in_mine, in_his


def _chance_of_a_fall(effects: Array, life: Array) -> Array:
    heavy = effects[:, :, t.HIT_THRICE]
    is_enough = np.abs(effects[:, :, t.HARM]) >= life * np.abs(heavy)
    rescue = np.minimum(effects[:, :, t.HEAL], 1)
    by_life = -rescue, effects[:, :, t.HIT], effects[:, :, t.HIT_TWICE], heavy, heavy * is_enough
    found: Array = life.astype(np.intp).choose(by_life, mode="clip")
    return found
