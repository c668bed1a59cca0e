"""One person against bots: the bots move, the person is told what happened, and then he is asked."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from rich.text import Text

from ... import Bots, Cutoff, Game, GameEvent, IllegalMove, Option, RuleError, SaveError, View
from ...files import NameTaken, WriteError
from ...language.spelling import spelling
from .hints import guesses
from .labels import Labels
from .leaving import Quit, resume_command
from .lookup import Lookup
from .saved_games import Keeper, Sitting, further_autosave
from .screen import Screen, padded, text
from .table import ViewPrinter, seat_of
from .words import Mistyped, Words


class Session:
    """`adviser` names the bot for hints. It is called at each one, since that bot may first have to learn the rules."""

    def __init__(self, game: Game, sitting: Sitting, keeper: Keeper, adviser: Callable[[], str], words: Words) -> None:
        self.game, self.sitting, self.keeper, self.words = game, sitting, keeper, words
        self.person, self.adviser = sitting.person, adviser
        self.screen, self.labels = Screen(), Labels(game.rules.catalogue(words.lang), game.players)
        self.table = ViewPrinter(self.screen, self.labels, words)
        self.lookup = Lookup(self.screen, self.labels, words)
        self.bots = sitting.new_bots(game)
        self._told, self._needs_table, self._may_have_left = sitting.recap, True, False
        self._has_begun, self._is_saving = False, True

    def run(self) -> None:
        """Plays to the game's end. Raises `Quit`, and whatever else interrupts it; it can then be called again."""
        if not self._has_begun:
            self._has_begun = True
            self._introduce()
        while True:
            self._catch_up()
            cutoff = Cutoff()
            # The bots move in silence: that one had something to think about would give its hand away.
            stop = self.bots.play(self.game, [self.person], cutoff, after_move=self._catch_up)
            if stop == "over":
                break
            if stop == "cut_off":
                self.screen.say(self.words("cut-off", count=cutoff.length))
                raise Quit
            self._ask()
        self._show_ending()

    def _catch_up(self) -> None:
        """Tells what has happened. If that has put the person out, he may go back before the bots play on."""
        self._narrate()
        while self._is_a_bots_decision() and self._just_left():
            self._offer_to_watch()
            self._narrate()

    def _is_a_bots_decision(self) -> bool:
        decision = self.game.decision
        return decision is not None and decision.player != self.person

    def _show_ending(self) -> None:
        self.table.draw(self._view())
        self.screen.say(self.words("you-won" if self.person in self.game.winners else "you-lost"), "bold")
        if self.sitting.seed is not None:
            self.screen.say(self.words("seed", seed=self.sitting.seed))

    def _view(self) -> View:
        return self.game.view(self.person, self.words.lang)

    def _introduce(self) -> None:
        own = seat_of(self._view())
        assert own
        self.screen.heading("BANG!")
        self.screen.say(f"{self.words('you-are', name=self.person)} {self.words('welcome')}")
        self.lookup.explain(("cards", each) for each in (own["role"], own["character"]) if each)
        if self.game.notice:
            self.screen.say(self.game.notice, "yellow")
        if self.keeper.file and (file := further_autosave(self.game)):
            self.screen.say(self.words("went-further"), "yellow")
            self.screen.write(Text(resume_command(file, self.sitting)))
        self.screen.gap()

    def _narrate(self) -> None:
        events = self.game.events(self.person, self._told, self.words.lang)
        self._told += len(events)
        self._tell(events)
        self._may_have_left |= any(each["kind"] == "leave" and each["player"] == self.person for each in events)

    def _tell(self, events: list[GameEvent]) -> None:
        for event in events:
            if event["text"]:
                starts_turn = event["kind"] == "action" and event["action"] == "start_turn"
                is_headline = starts_turn or event["kind"] == "finish"
                self.screen.say(event["text"], "bold" if is_headline else "", indent=0 if is_headline else 2, hang=2)

    def _just_left(self) -> bool:
        if not self._may_have_left:
            return False
        self._may_have_left, own = False, seat_of(self._view())
        return bool(own and not own["in_game"])

    def _offer_to_watch(self) -> None:
        self.screen.gap()
        self.screen.say(self.words("you-are-out"), "bold")
        self._converse()

    def _ask(self) -> None:
        view = self._view()
        assert view["decision"]
        if self._needs_table or view["decision"]["prompt"]["key"] == "play_phase":
            self.table.draw(view)
        else:
            self.table.draw_own(view)
        self._needs_table = False
        self._put_question(view)
        self._converse()

    def _put_question(self, view: View) -> None:
        if not (decision := view["decision"]):
            return
        question, cause = text(decision["prompt"]["text"], "bold"), decision["prompt"]["cause"]
        if cause and cause["source"] in self.labels.catalogue["cards"]:
            whose = f", {cause['player']}" if cause["player"] not in (None, self.person) else ""
            question.append(" ").append(text(f"({self.labels.name('cards', cause['source'])}{whose})", "not bold"))
        self.screen.say(question)
        self.screen.numbered([each["text"] for each in decision["options"]])

    def _converse(self) -> None:
        """Until the game moves on, or back."""
        self._autosave()
        while True:
            typed = self.screen.read()
            try:
                if self._obey(typed):
                    self.sitting.recap = self._told
                    self._autosave()
                    self.screen.gap()
                    return
            except Mistyped as mistake:
                self.screen.say(str(mistake), "yellow")
            except RuleError as error:
                self.screen.say(self.words("faulty-card"), "yellow")
                for line in str(error).splitlines():
                    self.screen.say(line, indent=2)

    def _autosave(self) -> None:
        """A failure is told once, until it has worked again."""
        was_saving, self._is_saving = self._is_saving, True
        try:
            self.keeper.autosave(self.game, self.sitting)
        except WriteError as error:
            self._is_saving = False
            if was_saving:
                self.screen.say(self.words("no-autosave", reason=error.reason), "yellow")

    def _obey(self, typed: str) -> bool:
        """Whether the game moves on."""
        command = self.words.command_in(typed)
        if command is None:
            return self._move(typed)
        argument = " ".join(command.argument.split())
        match command.name:
            case "help":
                self._help()
            case "card":
                self.lookup.show(argument, self._view())
            case "table":
                self.table.draw(view := self._view(), every_pile=True)
                self._put_question(view)
            case "log":
                self._tell(self.game.events(self.person, 0, self.words.lang))
                self._put_question(self._view())
            case "hint":
                self._hint()
            case "why":
                self._why(argument)
            case "undo":
                return self._undo()
            case "cancel":
                return self._cancel()
            case "signal":
                return self._signal(argument)
            case "save":
                self._save(command.argument)
            case "quit":
                raise Quit(anyway=self.words.is_anyway(argument))
        return False

    def _options(self) -> tuple[Option, ...]:
        decision = self.game.decision
        return decision.options if decision and decision.player == self.person else ()

    def _move(self, typed: str) -> bool:
        options, view = self._options(), self._view()
        if not options:
            if typed and not typed.isdecimal():
                raise Mistyped(self.words("you-are-out"))
            return True
        # A bare Enter takes only a forced option, so that it never costs a turn.
        reading = self.game.read(self.person, typed or "1" * (len(options) == 1), self.words.lang)
        spelt, option = spelling(typed), reading.option
        has_verb = self.words.has_verb(typed)
        is_number = "".join(spelt).isdecimal()
        is_listed = option and (is_number or spelt == spelling(option.text))
        entries = [] if has_verb or is_listed else self.lookup.find(typed, view)  # a name alone asks what that is
        if option and not entries:
            self.game.choose(option.sentence)
            return True
        if not entries and (has_verb or reading.sentence or reading.candidates) and not is_number:
            raise Mistyped(reading.problem)
        self.lookup.explain(entries)
        guess = "" if entries else self.words.did_you_mean(typed.partition(" ")[0], self.words.typeable())
        raise Mistyped(f"{guess} {self.words('type-a-number' if len(options) > 1 else 'type-one', count=len(options))}")

    def _help(self) -> None:
        rows = self.words.help(bool(self.labels.catalogue["signals"]))
        width = max(len(form) for form, _ in rows) + 2
        for form, effect in rows:
            self.screen.say(padded(text(form, "cyan"), width) + text(effect), indent=2, hang=2)

    def _hint(self) -> None:
        if not (options := self._options()):
            raise Mistyped(self.words("you-are-out"))
        advice, view = Bots(self.game, self.adviser(), self.sitting.bots_seed).advise(self.game), self._view()
        assert view["decision"]
        for rank, (option, chance) in enumerate(advice.options):
            at = options.index(option)
            parts = {"number": at + 1, "option": view["decision"]["options"][at]["text"], "chance": f"{chance:.0%}"}
            if rank == 0:
                self.screen.say(self.words("hint", **parts))
                self.screen.say(self.words("hint-chance", **parts), indent=2)
            else:
                self.screen.say(self.words("hint-other", **parts), indent=2)
        for line in guesses(advice, view, self.labels, self.words):
            self.screen.say(line, indent=2, hang=2)

    def _why(self, typed: str) -> None:
        if not self._options():  # an answer about a bot's decision would show its hand
            raise Mistyped(self.words("you-are-out"))
        self.screen.say(self.game.read(self.person, typed, self.words.lang).problem or self.words("allowed"))

    def _cancel(self) -> bool:
        if not (self._options() and self.game.decision and self.game.decision.can_cancel):
            raise Mistyped(self.words("nothing-to-cancel"))
        self.game.cancel()
        return True

    def _undo(self) -> bool:
        try:
            self.game.undo(self.person)
        except IllegalMove:
            raise Mistyped(self.words("nothing-to-undo")) from None
        except SaveError as error:
            raise Mistyped(self.words("cannot-undo", reason=error)) from None
        self.bots = self.sitting.new_bots(self.game)  # they must forget what was undone
        self._told, self._needs_table = len(self.game.events(self.person)), True
        self.screen.say(self.words("undone"))
        return True

    def _signal(self, name: str) -> bool:
        try:
            self.game.signal(name, self.person)
        except IllegalMove:
            known = self.labels.catalogue["signals"]
            raise Mistyped(self.words("signals" if known else "no-signals", names=", ".join(known))) from None
        return True

    def _save(self, name: str) -> None:
        try:
            named = Path(os.path.expanduser(name.strip("\"'"))) if name else None
            file = self.keeper.save(self.game, self.sitting, named)
        except NameTaken:
            raise Mistyped(self.words("taken", file=name)) from None
        except WriteError as error:
            raise Mistyped(self.words("cannot-write", file=error.path, reason=error.reason)) from None
        for line in (self.words("kept"), resume_command(file, self.sitting)):
            self.screen.write(Text(line))
