"""A game that starts from the core rules, without the base cards."""

import pytest

from bang_engine import Bots, Game, PackError, load
from bang_engine.hosting.library import Library
from helpers import played, results

BLADES = """
    pack: {id: blades, standalone: true}
    cards:
      slash: {type: brown, copies: 30, target: in_reach, do: shoot target}
      beer: {type: brown, copies: 5, during: shoot you, do: misses -= 1}
    """


def test_a_standalone_pack_is_checked_tested_played_saved_and_served(write):
    loaded = load(write(BLADES))
    assert (loaded.packs, loaded.warnings) == (("rules", "blades"), ())
    scenario = """
        with: [pack.yaml]
        scenarios:
          - name: The deck has only its own cards
            players: {ann: {role: sheriff, hand: [slash]}, bob: {hand: [beer]}}
            steps: [ann plays slash on bob, bob plays beer, expect: {bob: {life: 4}, deck: 33}]
        """
    [result] = results(write(scenario, "test.yaml"))
    assert result.passed, result.faults
    game = played(loaded.audited, 1, 20)
    restored = Game.restore(game.save())
    assert (restored.rules.packs, restored.view("p1")) == (loaded.packs, game.view("p1"))
    bots = Bots(restored, "smart", 1)
    while not restored.over:
        restored.choose(bots.choose(restored))
    assert restored.winners
    library = Library(loaded.book.packs)
    assert library.rules(library.default).packs == ("rules", "blades")
    assert library.rules([]).packs == ("rules", "base")


def test_a_fault_says_that_the_base_game_is_left_out(write):
    with pytest.raises(PackError, match="`blades` leaves out with `standalone: true`"):
        load(write(BLADES), add={"cards.jail.copies": "2H"})
