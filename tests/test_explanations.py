"""The table says why things happen, and what is at stake, and gives no secret away in doing so."""

import json
import re

import pytest

from bang_engine import Game, IllegalMove, from_scenario, load
from helpers import SETS, random_moves, rules

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve"]


def table(packs, *moves, deck=(), turn="ann", **players):
    seats = {name: players.get(name, {}) for name in ("ann", "bob", "cat", "dan")}
    game = from_scenario({"players": seats, "turn": turn, "deck": list(deck)}, rules=rules(*packs))
    for move in moves:
        game.choose(move)
    return game


def told(game, lang="en"):
    return [event["text"] for event in game.events(lang=lang) if event["text"]]


SHOT = "ann plays bang on bob"


@pytest.mark.parametrize(
    ("packs", "moves", "setting", "sentences"),
    [
        (
            [],
            ["ann ends turn"],
            {"bob": {"table": ["dynamite"]}, "deck": ["missed/2S"]},
            ["bob checks: Missed! 2♠ (Dynamite).", "bob loses 3 life (Dynamite)."],
        ),
        (
            [],
            ["ann ends turn"],
            {"bob": {"table": ["dynamite"]}, "deck": ["beer/6H"]},
            ["bob passes Dynamite 2♥ to cat."],
        ),
        (
            [],
            ["ann ends turn"],
            {"bob": {"table": ["jail"]}, "deck": ["bang/AS"]},
            ["bob loses the rest of his turn (Jail)."],
        ),
        (
            [],
            [SHOT, "bob uses barrel"],
            {"ann": {"hand": ["bang"]}, "bob": {"table": ["barrel"]}, "deck": ["beer/6H"]},
            ["The shot misses bob (Barrel)."],
        ),
        (
            [],
            [SHOT, "bob passes"],
            {"bob": {"hand": ["beer"]}, "ann": {"hand": ["bang"], "character": "slab-the-killer"}},
            ["bob needs 2 misses (Slab the Killer from ann).", "bob loses 1 life (BANG! from ann)."],
        ),
        (
            ["dodge-city"],
            [SHOT],
            {"ann": {"hand": ["bang/2D"]}, "bob": {"character": "apache-kid"}},
            ["BANG! does nothing to bob (Apache Kid)."],
        ),
        (
            ["dodge-city"],
            [SHOT],
            {"ann": {"hand": ["bang"], "character": "belle-star"}, "bob": {"table": ["barrel/QS"]}},
            ["bob's Barrel Q♠ is switched off (Belle Star from ann)."],
        ),
        (
            ["dodge-city"],
            ["ann ends turn"],
            {"bob": {"character": "pixie-pete"}},
            ["Cards for bob to draw: 3 (Pixie Pete)."],
        ),
    ],
)
def test_the_ability_behind_a_consequence_is_named(packs, moves, setting, sentences):
    assert set(sentences) <= set(told(table(packs, *moves, **setting)))


def test_a_pack_needs_no_wording_to_be_explained(write):
    pack = write("""
        counters: {grit: {per: player}}
        values: {luck: {form: "luck of {player}", is: 0}}
        characters:
          stoic: {life: 4, instead: damage you, do: nothing}
          fated: {life: 4, modify: luck of you, add: 2}
        rules:
          dry-spell: {forbid: heal}
        cards:
          hex: {type: brown, copies: [2C], target: others, do: life of target = 3}
          pinch: {type: brown, copies: [3C], target: others, do: move hand of target to discard}
          wish: {type: brown, copies: [4C], do: grit of you += luck of you}
        """)
    ann = {"hand": ["hex", "pinch", "wish", "bang", "beer"], "character": "fated", "life": 2}
    moves = "ann plays hex on cat", "ann plays pinch on cat", "ann plays wish", SHOT, "bob passes", "ann plays beer"
    game = table([pack], *moves, ann=ann, bob={"character": "stoic"}, cat={"hand": ["duel/QD"]})
    assert [each for each in told(game) if " plays " not in each] == [
        "Life of cat: 4 → 3 (Hex from ann).",
        "cat loses Duel Q♦ (Pinch from ann).",
        "Fated takes effect on ann.",
        "Grit of ann: 0 → 2 (Wish).",
        "bob loses no life (Stoic).",
        "ann regains no life (Dry Spell).",
    ]


def test_prompts_say_what_is_at_stake():
    game = table([], SHOT, ann={"hand": ["bang"]}, bob={"hand": ["missed"]})
    assert game.decision.prompt.text.endswith("If you pass, you lose 1 life.")
    game = table([], "ann plays indians", ann={"hand": ["indians"]}, bob={"hand": ["bang"]})
    assert game.decision.prompt.text.endswith("discards a BANG! or loses one life.")
    game = table([], "ann ends turn", "ann discards duel", ann={"life": 1, "hand": ["duel", "bang", "beer"]})
    assert game.decision.prompt.text == "Discard a card. Your hand limit is 1. Cards left to discard: 1."


@pytest.mark.parametrize(("life", "stakes"), [(5, "will do nothing"), (2, "Life +1")])
def test_a_beer_says_when_it_will_do_nothing(life, stakes):
    assert table([], ann={"life": life, "hand": ["beer"]}).decision.options[0].stakes == stakes


def test_options_show_their_price():
    players = {"ann": {"gold": 9, "hand": ["beer"]}, "bob": {"gear": ["boots"]}, "cat": {}, "dan": {}}
    game = from_scenario({"players": players, "shop": ["pickaxe"]}, rules=rules("gold-rush"))
    prices = {each.source: each.text for each in game.decision.options}
    assert prices["remove-equipment"] == "Use Remove Equipment on bob's Boots (Gold -4)"
    assert prices["buy"] == "Use Buy on Pickaxe (Gold -4)"
    assert [each.stakes for each in game.decision.options if each.ability == "sell"] == ["Gold +1"]


def test_a_play_is_taken_back_while_it_is_paid_for_and_nobody_else_can_tell():
    game = table([], ann={"character": "sid-ketchum", "life": 2, "hand": ["bang", "duel", "beer"]})
    before, seen = game.save(), (game.view("bob"), game.events("bob"))
    for move in "ann uses sid-ketchum", "ann discards duel":
        game.choose(move)
        assert game.decision.can_cancel
        assert (game.view("bob"), game.events("bob")) == seen
    for each in Game.restore(game.save()), game:
        each.cancel()
        assert (each.save(), each.decision.can_cancel) == (before, False)
    with pytest.raises(IllegalMove, match="no play to take back"):
        game.cancel()


def test_a_save_from_before_the_explanations_still_replays():
    game = Game(load(), 5, 3)
    for _ in random_moves(game, 3, 5000):
        pass
    data = json.loads(game.save())
    events = [[kind, cause and cause[:3], *rest] for kind, cause, *rest in data["events"] if kind != "change"]
    assert len(events) < len(data["events"])
    del data["checksum"]
    old = Game.restore(json.dumps(data | {"events": events, "snapshot": data["snapshot"] | {"events": len(events)}}))
    assert (old.notice, [*old.replay()][-1].view()) == (None, game.view())


def sentences_of(game, lang):
    decision = game.view(game.decision.player, lang)["decision"]
    return [decision["prompt"]["text"], *(each["text"] for each in decision["options"])]


def words_in(texts):
    return {word for text in texts for word in re.findall(r"[^\W\d_]+", re.sub(r"\{\w+\}", "", text).lower())}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_with_all_sets_every_loss_has_a_told_cause_in_the_players_language(seed):
    loaded = rules(*(each for each in SETS if each != "legends" or seed % 3 == 0))
    game, texts = Game(loaded, NAMES, seed, "able"), {"en": set(), "pt-BR": set()}
    for _ in random_moves(game, seed, 350):
        for lang in texts if game.decision else ():
            texts[lang].update(sentences_of(game, lang))
    for lang, found in texts.items():
        events, catalogue = game.events(lang=lang), loaded.catalogue(lang)
        found.update(filter(None, (event["text"] for event in events)))
        assert [each for each in found if re.search(r"[a-z]_[a-z]|[{}@]", each)] == []
        for at, event in enumerate(events):
            is_wound = event.get("counter") == "life" and event["to"] < event["from"]
            is_loss = event["kind"] == "move" and event["from"]["player"] and event["from"]["zone"] in ("hand", "table")
            if is_wound or is_loss or event.get("verb") == "prevented":
                assert has_a_told_cause(events, at, catalogue), event
    # Every word comes from a Portuguese text, or is the name of a player or of a card that has no other.
    names = [each["name"] for each in loaded.catalogue("pt-BR")["cards"].values()]
    known = words_in([*loaded.book.translations["pt-BR"].values(), *names, *NAMES, "A J Q K"])
    assert words_in(texts["pt-BR"]) - known == set()


def has_a_told_cause(events, at, catalogue):
    """In its own sentence, in that of its action, or in the play just before. Or it is over his hand limit."""
    if (cause := events[at]["cause"]) is None:
        told = (each["action"] for each in events[at::-1] if each["kind"] == "action" and not each["cause"])
        return next(each for each in told if each != "discard") == "discard_down"
    name = (catalogue["cards"].get(cause["source"]) or catalogue["rules"][cause["source"]])["name"]
    earlier = [each for each in events[:at] if each["kind"] == "play" and each["source"] == cause["source"]]
    later = next((each for each in events[at:] if each["text"] and each["cause"] == cause), None)
    is_own_card = (events[at].get("card") or {}) in [each["card"] for each in earlier[-1:]]
    return is_own_card or (later and (name in later["text"] or cause["source"] == "elimination"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_explanation_changes_when_the_secrets_are_dealt_anew(seed):
    """What a move explains must follow from what the table sees of it."""
    game, compared = Game(rules(*SETS), NAMES, seed, "all"), 0
    for number, _ in enumerate(random_moves(game, seed, 250)):
        if not (decision := game.decision):
            break
        worlds, since = [game.copy(), game.sample(decision.player, number)], len(game.events())
        assert sentences_of(worlds[0], "en") == sentences_of(worlds[1], "en")
        for each in worlds:
            each.choose(decision.options[0].sentence)
        seen = [each.events(decision.player, since) for each in worlds]
        facts = [[event | {"number": 0} for event in each if event["kind"] != "change"] for each in seen]
        if facts[0] == facts[1]:
            assert seen[0] == seen[1]
            compared += 1
    assert compared > 50
