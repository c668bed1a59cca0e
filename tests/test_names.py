"""Within a pack its own name wins, and every other pack and the engine keep theirs."""

import json
import textwrap

import pytest

from bang_engine import Game, PackError, load
from bang_engine.api.rules import extended
from bang_engine.language.primitives import PRIMITIVES
from bang_engine.packs.finder import built_in
from helpers import ROOT, SETS, results, rules, transcript

CALLED = ("zones", "counters", "actions", "values")


def ours(*sections):
    return sorted({key for section in sections for key in rules(*SETS).book.entries[section]})


def every_called_name():
    symbols = rules(*SETS).book.symbols
    return sorted({*PRIMITIVES, *symbols.actions, *symbols.values, *ours(*CALLED)})


@pytest.mark.slow
def test_no_built_in_pack_hides_a_name():
    assert rules(*built_in()).warnings == ()


@pytest.mark.slow
def test_a_pack_may_hide_every_name_and_no_game_changes(write):
    names = every_called_name()
    pack = {
        "pack": {"id": "mine"},
        "counters": {name: {"visible": "nobody"} for name in names},
        "words": dict.fromkeys(ours("words"), "Mine"),
        "prompts": dict.fromkeys(ours("prompts"), "Mine."),
        "priorities": dict.fromkeys(ours("priorities"), 1),
        "types": {name: {} for name in ours("types")},
        "cards": {name: {"type": "brown-of-rules", "copies": 0, "do": "nothing-of-rules"} for name in ours("cards")},
        "rules": {
            # In an ability, `play` is first of all the play under way.
            "victory": {"upon": "set_up-of-rules", "do": "\n".join(f"{each} = 1" for each in names if each != "play")}
        },
    }
    loaded = load(write(json.dumps(pack, indent=1)), *SETS)
    assert len(names) > 250
    assert transcript(loaded, 1) == transcript(rules(*SETS), 1)
    assert Game(loaded, 5, 1).view("p1") == Game(rules(*SETS), 5, 1).view("p1")
    warned = {each.message.split("`")[1] for each in loaded.warnings}
    assert {"take", "give", "move", "life", "hand", "play", "red", "keep", "late", "blue", "beer", "victory"} <= warned


OWN = """
    pack: {id: mine}
    zones: {hand: {per: player, visible: all}, loot: {per: player}}
    counters: {life: {per: player}, away: {per: player}, players: {}, haunting: {visible: nobody}}
    words: {survivors: The rest, home: Home, deck: The deck}
    prompts: {give: Pay up.}
    actions:
      shoot: {form: "shoot {player}", do: life of player += 10}
      move: {form: "move {player}", do: away of player += 1}
      retire: {form: "retire {player}"}
      play_phase: {}
    values:
      count: {form: "count of {cards}", is: 7}
      weapon_limit: {form: "weapon_limit of {player}", is: 5}
    cards:
      sling: {type: brown, copies: 1, target: others, do: shoot target}
      pistol: {type: brown, copies: 1, target: others, do: shoot-of-rules target}
      tonic: {type: brown, copies: 1, do: "if (choose you from (top 1 from [survivors, home]) to give) then move you"}
      abacus: {type: brown, copies: 1, do: "players, haunting = count of deck + count-of-rules of others, 3"}
      beer: {type: brown, copies: 1, do: deal 2 from deck to hand of you}
      brew: {like: beer, copies: 1}
      keg: {type: blue, copies: 1, after: play as beer by you, do: players += 1}
      spare: {type: brown, copies: 1, during: perform, do: nothing}
      oath:
        type: brown
        copies: 1
        then: {modify: reach of you, add: 1, until: start_turn you}
      sack: {type: blue, copies: 1, upon: loot, do: deal 1 from deck to loot of you}
    translations: {pt-BR: {counters: {away: {name: Longe}}, cards: {beer: Chope}}}
    """
OWN_SCENARIOS = """
    with: [pack.yaml, high-noon]
    scenarios:
      - name: Its own action and counter, and ours by the long name
        players: {ann: {role: sheriff, hand: [sling, pistol, bang]}, bob: {life: 3}, cat: {}}
        steps:
          - ann plays sling on bob
          - expect: {bob: {life: 3, life-of-mine: 10}}
          - ann plays pistol on bob
          - ann plays bang on bob
          - expect: {bob: {life: 1, life-of-mine: 10}}
      - name: Its own in the place of primitives, and a word in the place of a value
        players: {ann: {role: sheriff, hand: [tonic, abacus]}, bob: {}, cat: {}}
        steps:
          - ann plays tonic
          - ann plays abacus
          - expect: {players: 9, ann: {away: 1, weapon_limit: 5, haunting: false}, away: []}
      - name: Its own card and zone
        players: {ann: {role: sheriff, life: 2, hand: [beer, beer-of-mine, brew], table: [keg]}, bob: {}, cat: {}}
        steps:
          - ann plays beer
          - expect: {players: 0, ann: {life: 3}}
          - ann plays beer-of-mine
          - ann plays brew
          - expect: {players: 1, ann: {life: 3, hand: 0, hand-of-mine: 4}}
      - name: A zone and an action share a name
        players: {ann: {role: sheriff, hand: [bang], table: [sack]}, bob: {life: 1}, cat: {}}
        steps: [ann plays bang on bob, expect: {ann: {loot: 1}}]
    """


def test_a_packs_code_means_its_own_names(write):
    write(OWN)
    ran = results(write(OWN_SCENARIOS, "test.yaml"))
    assert len(ran) == 4
    assert [str(fault) for each in ran for fault in each.faults] == []
    loaded = ran[0].game.rules
    catalogue = loaded.catalogue("pt-BR")
    assert catalogue["counters"]["away-of-mine"]["name"] == "Longe"
    assert [catalogue["cards"][key]["name"] for key in ("beer", "beer-of-mine")] == ["Cerveja", "Chope"]
    warned = {each.message.split("`")[1] for each in loaded.warnings}
    assert "survivors" in warned
    assert not warned & {"deck", "loot"}  # neither has hidden anything that the pack could use


def test_the_warning_names_both_and_says_how_to_alter_ours(write):
    [warning] = load(write("values: {hand_limit: {form: 'hand_limit of {player}', is: 9}}")).warnings
    assert warning.message == "Your value `hand_limit` hides the value `hand_limit` of the core rules inside this pack."
    assert "`change:` with the path `values.hand_limit`" in warning.hint


def test_a_path_means_the_entry_that_the_pack_hides(write):
    pack = "pack: {id: mine}\nremove: [cards.beer]\ncards: {beer: {type: brown, copies: 1, do: draw you}}"
    assert [key for key in load(write(pack)).catalogue()["cards"] if key.startswith("beer")] == ["beer-of-mine"]


def test_under_the_rules_of_an_old_save_a_pack_keeps_the_keys_that_it_had():
    saved = Game.restore((ROOT / "tests/fixtures/format-2/base.save.json").read_text(encoding="utf-8")).rules
    pack = """
        zones: {draw: {per: player}}
        counters: {away: {per: player}}
        words: {turn: Turn}
        rules: {mine: {upon: start_turn, do: "let own = turn\\naway of own = count of draw of own\\ndraw own"}}
        """
    loaded = extended(saved, "old", textwrap.dedent(pack))
    assert loaded.warnings == ()
    assert {"away", "away-of-rules"} <= set(loaded.catalogue()["counters"])
    assert "draw" in loaded.catalogue()["zones"]


def test_a_fault_that_comes_of_hiding_says_so(write):
    pack = "counters: {draw: {}}\ncards: {tonic: {type: brown, copies: 1, do: draw you}}"
    with pytest.raises(PackError, match=r"`draw` is your own counter(.|\n)*write `draw-of-rules`"):
        load(write(pack))
    assert load(write(pack.replace("draw you", "draw-of-rules you"))).warnings


def test_a_type_may_have_a_property_that_is_called_like_a_key(write):
    write("""
        types: {potion: {like: brown, has: {cost: number, like: number}}}
        cards: {tonic: {type: potion, copies: 1, cost: 2, like: 1, do: draw you by this.cost + this.like}}
        """)
    scenario = """
        with: [pack.yaml]
        scenarios:
          - name: The type's own cost still spends the card
            players: {ann: {role: sheriff, hand: [tonic]}, bob: {}}
            steps: [ann plays tonic, expect: {ann: {hand: 3}, discard: [tonic]}]
        """
    [result] = results(write(scenario, "test.yaml"))
    assert result.passed, result.faults
    assert len(result.game.rules.warnings) == 2
