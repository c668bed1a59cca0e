"""Narrates a game between bots, or one that is over, in one plain line for each sentence."""

from __future__ import annotations

from ... import Bots, Game, SaveError
from ..cutoff import Cutoff
from .hints import guesses
from .keeping import Sitting
from .labels import Labels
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
    narrator = _Narrator(game, words)
    screen = narrator.screen
    bots = sitting.new_bots(game)
    cutoff = Cutoff()
    believed: dict[str, list[str]] = {}
    while True:
        narrator.catch_up(game)
        if (decision := game.decision) is None:
            break
        if cutoff.is_reached:
            screen.say(words("cut_off", count=Bots.LONGEST_GAME))
            break
        cutoff.count(decision)
        move = bots.choose(game)
        if explains and len(decision.options) > 1:
            options, beliefs = _reasons(game, bots, narrator.labels, words)
            screen.say(text(options, "dim"), indent=2, hang=2)
            for line in (each for each in beliefs if each not in believed.get(decision.player, ())):
                screen.say(text(line, "dim"), indent=4, hang=2)
            believed[decision.player] = beliefs
        game.choose(move)
    narrator.close(game, sitting.seed)


def _reasons(game: Game, bots: Bots, labels: Labels, words: Words) -> tuple[str, list[str]]:
    """The deciding bot's best options, and its beliefs."""
    assert game.decision
    advice, view = bots.advise(game), game.view(game.decision.player, words.lang)
    assert view["decision"]
    shown = dict(zip(game.decision.options, view["decision"]["options"], strict=True))
    options = "; ".join(f"{shown[option]['text']} {chance:.0%}" for option, chance in advice.options)
    return words("weighs", name=game.decision.player, options=options), [*guesses(advice, view, labels, words)]
