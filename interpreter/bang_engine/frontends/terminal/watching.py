"""Narrates a game between bots, or one that is over, in one plain line for each sentence."""

from __future__ import annotations

from functools import partial

from ... import Bots, Cutoff, Game, SaveError
from .hints import guesses
from .labels import Labels
from .saved_games import Sitting
from .screen import Screen, text
from .table import ViewPrinter, life_of
from .words import Words


class _Narrator:
    def __init__(self, game: Game, words: Words) -> None:
        self.screen = Screen()
        self.labels = Labels(game.rules.catalogue(words.lang), game.players)
        self._words = words
        self._events_told = 0
        self._introduced: set[str] = set()
        self._lives = ""
        self._beliefs: dict[str, list[str]] = {}  # by player, the lines that were told at his last choice

    def catch_up(self, game: Game) -> None:
        """Tells all that has happened since it last spoke."""
        view = game.view(None, self._words.lang)
        playing = [each for each in view["players"] if each["character"] and each["in_game"]]
        for player in playing:
            if player["name"] not in self._introduced:
                self._introduce(game, player["name"])
        for event in game.events(None, self._events_told, self._words.lang):
            self._events_told += 1
            if event["text"]:
                self.screen.write(text(event["text"]))
        lives = " · ".join(f"{each['name']} {life_of(each)}" for each in playing)
        if lives and lives != self._lives:
            self.screen.say(text(f"{self.labels.name('counters', 'life')}: {lives}", "dim"), indent=2, hang=2)
        self._lives = lives

    def explain(self, game: Game, bots: Bots) -> None:
        """Tells the deciding bot's best options, and those of its beliefs that have changed."""
        decision = game.decision
        assert decision
        if len(decision.options) == 1:
            return
        advice = bots.advise(game)
        view = game.view(decision.player, self._words.lang)
        assert view["decision"]
        shown = dict(zip(decision.options, view["decision"]["options"], strict=True))
        options = "; ".join(f"{shown[option]['text']} {chance:.0%}" for option, chance in advice.options)
        weighing = self._words("weighs", name=decision.player, options=options)
        self.screen.say(text(weighing, "dim"), indent=2, hang=2)

        earlier_beliefs = self._beliefs.get(decision.player, [])
        beliefs = list(guesses(advice, view, self.labels, self._words))
        for line in beliefs:
            if line not in earlier_beliefs:
                self.screen.say(text(line, "dim"), indent=4, hang=2)
        self._beliefs[decision.player] = beliefs

    def close(self, game: Game, seed: int | None) -> None:
        ViewPrinter(self.screen, self.labels, self._words).draw(game.view(None, self._words.lang))
        if seed is not None:
            self.screen.say(self._words("seed", seed=seed))

    def _introduce(self, game: Game, name: str) -> None:
        self._introduced.add(name)
        own = next(each for each in game.view(name)["players"] if each["name"] == name)
        cards = ", ".join(self.labels.name("cards", each) for each in (own["character"], own["role"]) if each)
        self.screen.write(text(f"{name}: {cards}."))


def retell(game: Game, sitting: Sitting, words: Words) -> None:
    """Narrates a finished game from its deal. One that would now go differently is told from its journal alone."""
    try:
        moments = list(game.replay())
    except SaveError:
        moments = [game]
    narrator = _Narrator(game, words)
    for moment in moments:
        narrator.catch_up(moment)
    narrator.close(game, sitting.seed)


def watch(game: Game, sitting: Sitting, words: Words, explains: bool = False) -> None:
    """Lets bots play every seat, and narrates each move as it is made."""
    narrator = _Narrator(game, words)
    bots = sitting.new_bots(game)
    explain = None
    if explains:
        explain = partial(narrator.explain, game, bots)
    narrator.catch_up(game)
    cutoff = Cutoff()
    stop = bots.play(game, cutoff=cutoff, before_move=explain, after_move=partial(narrator.catch_up, game))
    if stop == "cut_off":
        narrator.screen.say(words("cut-off", count=cutoff.length))
    narrator.close(game, sitting.seed)
