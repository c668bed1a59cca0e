"""Lowers what happens when an ability is used: it is declared whole, then answered, and then has its effect."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..language import tree as d
from ..language import types as t
from ..language.definitions import CANCELLED, Action
from ..language.tree import EFFECT, OWN, THIS, YOU, Expression, operation
from ..packs.book import LAYERS, Ability
from .definitions import check_invariants
from .requirements import watched_block
from .routines import Lowered, Routine
from .steps import CAUSE, EVENT, Steps, act, number, routine, test
from .telling import may_act, only_counts

TARGET, PAID = (d.Local(t.NOTHING, (), each) for each in ("target", "paid"))
_TOLL = d.Local(t.NOTHING, (), "toll")
_RUN = "event you this target paid"


class Running:
    def __init__(self, lowered: Lowered, ability: Ability) -> None:
        self.lowered, self.ability, self.is_offered = lowered, ability, ability.timing in ("during", "perform")
        self.is_watched = ability in lowered.watched
        self.key = EFFECT if ability.temporary else THIS  # what the kernel knows this instance by
        self.memory = [EFFECT, *ability.temporary.memory] if ability.temporary else []

    def _routine(self, kind: str, parameters: str, write: Callable[[Steps], object]) -> Routine:
        """The kernel gives a temporary ability its effect in place of a card, so it first unpacks that."""

        def recalling(f: Steps) -> None:
            if self.memory and EFFECT.slot not in parameters:
                f.do(THIS, EFFECT.slot)
                f.do(operation(t.CARD, "effect_card", EFFECT), THIS.slot)
                for at, local in enumerate(self.memory[1:]):
                    f.do(operation(local.type, "recall", EFFECT, number(at)), local.slot)
            f.recalls_counters = ability.sees_own_exit
            write(f)

        ability = self.ability
        return routine(self.lowered, kind, ability, parameters.split(), recalling, ability.place, ability.name)

    def _define_run(self) -> None:
        ability = self.ability
        if ability.opens:
            self._routine("run", _RUN, partial(_open, ability.opens))
        elif ability.is_own:
            self._routine("run", _RUN, self._end)
        elif ability.timing == "perform":
            self._routine("run", _RUN, partial(self._borrow, self._routine("play", _RUN, partial(self._run, True))))
        else:
            self._routine("run", _RUN, partial(self._run, ability.chosen))

    def _define_stakes(self) -> None:
        """For the labels of its options. The first is only ever run on a copy."""

        def pay(f: Steps) -> None:
            self._record(True, f)
            self._block(f, "cost")
            if pays_out:
                self._block(f, "do")

        def judge(f: Steps) -> None:
            self._fix_target(f)
            with f.each("target", ability.targets) if ability.targets else f.when(d.TRUE), f.when(acts):
                f.give(d.ZERO)
            f.give(d.TRUE)

        ability = self.ability
        steps, is_whole = (
            ability.blocks.get("do", ()),
            not ability.blocks.get("declare") and not ability.blocks.get("begin"),
        )
        pays_out = steps and is_whole and not ability.aimed and only_counts(steps)
        paid = [
            each
            for each in ability.blocks.get("cost", ())
            if not (each.parts and d.is_operation(each.parts[0], "move"))
        ]
        if pays_out or len(paid) > len(ability.picks):
            self._routine("cost", _RUN, pay)
        if steps and is_whole and (acts := may_act(steps)) != d.TRUE and not d.mentions(acts, "own"):
            self._routine("is_idle", _RUN, judge)

    def _end(self, f: Steps) -> None:
        f.do(EVENT, "cause")
        f.block(self.ability.blocks["do"])
        f.give(d.TRUE)

    def _borrow(self, as_a_play: Routine, f: Steps) -> None:
        with f.when(test("borrowed_name", EVENT)):
            f.do(EVENT, "cause")
            f.give(act("call", YOU, THIS, TARGET, PAID, about=as_a_play, waits=True))
        self._run(False, f)

    def _tally(self) -> tuple[Expression, ...]:
        """What its uses are counted under: its tally and its player, and maybe its card and its window."""
        ability = self.ability
        tally = number(self.lowered.tallies[ability.tally])
        return (
            tally,
            ability.counted_for,
            d.ZERO if ability.shares_tally else self.key,
            d.ZERO if ability.per_turn else EVENT,
        )

    def _fix_target(self, f: Steps) -> None:
        if self.ability.fixed_target:
            f.do(self.ability.fixed_target, "target")

    def _target_player(self) -> Expression:
        return operation(t.PLAYER, "holder", TARGET) if self.ability.aims_at_cards else TARGET

    def _targets(self) -> Expression:
        ability = self.ability
        return ability.targets or (operation(t.PLAYERS, "list", self._target_player()) if ability.aimed else number(()))

    def _run(self, is_play: bool, f: Steps) -> None:
        """Gives true, which tells the window that he used something."""
        ability, lowered = self.ability, self.lowered
        play, owed = lowered.play if is_play else None, None
        if is_play and lowered.takes(ability, lowered.enablers):
            extra = test("owed_extra", EVENT, YOU, number(ability.index), self.key, TARGET)
            owed = f.keep(d.all_of([test("may_have_extras", YOU), extra]))
        outer = f.keep(test("play_under_way")) if lowered.tracks_plays else None
        tolls = None
        if is_play and lowered.has_tolls:
            tolls = f.keep(test("tolls_on", EVENT, YOU, number(ability.index), self.key, TARGET))

        def leave() -> None:
            if outer:
                f.do(act("set_play", outer))

        def finish() -> None:
            self._block(f, "finish")
            leave()

        self._record(is_play, f)
        check_invariants(play, "before", f)
        if self._raises_activate:
            with f.when(test("no", act("action", THIS, YOU, about=lowered.activate, waits=True))):
                leave()
                f.give(number(int(self.is_offered)))  # he has used his move, but nothing has been replaced
        if self.is_watched and ability.blocks.get("cost"):
            f.do(act("will_pay", OWN))
        self._block(f, "cost")
        if tolls:
            with f.each(_TOLL.slot, tolls):
                f.do(act("pay_toll", _TOLL, waits=True))
        is_there: Expression = d.TRUE
        if ability.aims_at_cards:  # others answer before the effect, and a card that they move is out of its reach
            is_there = test("lies_in", TARGET, f.keep(operation(t.ZONE, "place", TARGET)))
        self._block(f, "declare")
        is_off = self._add_extras(owed, f) if is_play and lowered.takes(ability, lowered.extras) else None
        is_stopped = f.call(lowered.hook("before", play), "intercept", waits=True)
        with f.when(d.Logic(t.TRUTH, (is_off, is_stopped), "or") if is_off else is_stopped):
            finish()
            f.give(d.TRUE)
        since = f.keep(test("journal_length")) if ability.timing == "instead" else None
        may_run = self._begin_and_do(f, is_there)
        if since:
            f.do(act("tell_replaced", EVENT, since, about=ability.about))
        finish()
        if self.is_watched:
            f.do(act("has_run", OWN))
        f.call(lowered.hook("upon", play), "fire", waits=True)
        f.call(lowered.hook("after", play), "enqueue")
        check_invariants(play, "upon", f)
        f.give(may_run if ability.timing == "instead" else d.TRUE)

    def _begin_and_do(self, f: Steps, is_there: Expression) -> Expression:
        """Writes the effect, and gives whether it was let run. Only a watcher can keep it from that."""
        if not self.is_watched:
            self._block(f, "begin")
            self._effect(f, is_there)
            return d.TRUE
        may_run = f.keep(act("may_run", OWN))
        with f.when(may_run):
            self._block(f, "begin")
        self._effect(f, d.all_of([may_run, is_there]))
        return may_run

    @property
    def _raises_activate(self) -> bool:
        """Abilities that answer `activate` raise none, or two of them would never end."""
        ability, activate = self.ability, self.lowered.activate
        if activate is None or ability.about is activate or ability.holder.section in ("rules", "roles"):
            return False
        return bool(ability.works_in_play or ability.zone) and ability.layer != LAYERS.index("rules")

    def _record(self, is_play: bool, f: Steps) -> None:
        ability, tracks_plays = self.ability, self.lowered.tracks_plays
        self._fix_target(f)
        name: Expression = test("effect_source", EFFECT) if ability.temporary else number(ability.holder.index)
        name = test("borrowed_name", EVENT) if is_play and ability.timing == "perform" else name
        origin = d.ZERO if ability.timing == "perform" else operation(t.ZONE, "place", THIS)  # no card is played
        form = THIS, name, YOU, self._target_player(), origin
        targets, card = number(()) if tracks_plays else self._targets(), TARGET if ability.aims_at_cards else d.ZERO
        fields = targets, card, PAID, number(int(ability.hostile)), number(ability.index)
        f.do(EVENT, "cause")
        f.do(act("record_play" if is_play else "record_trigger", *form, *fields), "cause")
        f.do(CAUSE, "own")
        if tracks_plays:  # its targets may depend on a modifier that reads it
            f.do(act("set_play", OWN))
            f.store(self.lowered.play.fields_of(OWN)["targets"], self._targets())
        f.note_beginning(self.lowered.play if is_play else None)
        if ability.limit:
            f.do(act("count_use", *self._tally()))
        if ability.temporary and ability.temporary.once:
            f.do(act("end_effect", EFFECT))
        if ability.origin:
            f.do(act("mix_twins", THIS))
        if ability.zone or (is_play and ability.timing == "perform"):
            f.do(act("reveal", operation(t.CARDS, "list", THIS), d.ZERO))
        elif ability.chosen and not ability.temporary:
            f.do(act("show", THIS))
        if ability.chosen or self.is_offered:
            f.do(act("tell_play"))
        f.do(test("used", YOU, THIS, about=ability))

    def _add_extras(self, owed: Expression | None, f: Steps) -> Expression | None:
        """What goes with it is declared before anybody answers. Gives whether one of those has cancelled it."""
        play = self.lowered.play
        if owed:
            with f.when(owed):
                f.do(act("add_extra", YOU, owed, waits=True))
        _offer_again_and_again(play, YOU, f)
        return play.is_cancelled(OWN) if CANCELLED in play.assigned else None

    def _block(self, f: Steps, key: str) -> None:
        """A block with a `return` is a routine of its own, so that it ends only itself."""
        block = self.ability.blocks.get(key, ())
        if self.is_watched and key in ("begin", "do"):
            block = watched_block(self.ability, block)
        names = [OWN, EVENT, YOU, THIS, TARGET, *self.memory, *self.ability.declared.values()]
        if any(isinstance(each, d.Return) for each in d.statements_in(block)):
            parameters = " ".join(each.slot for each in (CAUSE, *names))
            f.do(
                act(
                    "call",
                    *names,
                    about=self._routine(key, parameters, lambda own: own.effect(block, self.ability)),
                    waits=True,
                )
            )
        else:
            f.effect(block, self.ability)

    def _do(self, f: Steps, is_there: Expression) -> None:
        with f.when(is_there):
            self._block(f, "do")

    def _effect(self, f: Steps, is_there: Expression) -> None:
        """`do`, for each target if there may be several, or if another card may change them."""
        ability, play, affect = self.ability, self.lowered.play, self.lowered.affect
        if not ability.aimed or not (ability.targets or affect.observed or "targets" in play.assigned):
            return self._do(f, is_there)
        players, player = play.fields_of(OWN)["targets"], TARGET
        if ability.aims_at_cards:  # its `target` stays the card, which may be nobody's
            players, player = d.Logic(t.PLAYERS, (players, number((0,))), "or"), d.Local(t.PLAYER, (), "player")
        with f.each(player.slot, players):
            return self._share(f, player, is_there) if affect.observed else self._do(f, is_there)

    def _share(self, f: Steps, player: d.Local, is_there: Expression) -> None:
        """One target's share of a play, as an event that others can pass on or cancel."""
        lowered, affect = self.lowered, self.lowered.affect
        affected = affect.fields_of(CAUSE)["player"]
        f.do(act("record", player, about=affect), "cause")
        f.note_beginning(affect)
        may_be_passed_on = "player" in affect.assigned and lowered.book.symbols.edition >= 3
        f.call(lowered.hook("before", affect), "intercept_passed_on" if may_be_passed_on else "intercept", waits=True)
        _offer_again_and_again(affect, affected, f)
        with f.when(test("no", affect.is_cancelled(CAUSE))):
            f.do(affected, player.slot)
            self._do(f, is_there)
            f.call(lowered.hook("upon", affect), "fire", waits=True)
            f.call(lowered.hook("after", affect), "enqueue")
        f.do(OWN, "cause")


def _offer_again_and_again(window: Action, player: Expression, f: Steps) -> None:
    """Until he passes, or the event `cause` is cancelled."""
    offer = act("offer", player, d.TRUE, about=window, waits=True)
    with f.as_long_as(d.all_of([test("no", window.is_cancelled(CAUSE)), offer])):
        pass


def _open(window: Action, f: Steps) -> None:
    """A shared window goes once round the table, from the turn player."""
    f.do(EVENT, "cause")
    with f.each("player", operation(t.PLAYERS, "players", d.ZERO)):
        _offer_again_and_again(window, d.Local(t.PLAYER, (), "player"), f)
    f.give(d.TRUE)
