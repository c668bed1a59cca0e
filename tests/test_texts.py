"""The catalogue, and both languages."""

import pytest

from bang_engine import PackError, load
from bang_engine.api.texts import render
from helpers import SETS, played, rules
from serving import validator


def test_the_catalogue_covers_all_that_a_view_names():
    catalogue, view = rules(*SETS).catalogue(), played(rules(*SETS), 1, 60).view("p1")
    validator("catalogue.schema.json").validate(catalogue)
    assert catalogue["cards"]["schofield"]["properties"] == {"reach": 2}
    assert catalogue["cards"]["schofield"]["types"][:2] == ["weapon", "blue"]
    for holder in (view, *view["players"]):
        for part in ("zones", "counters", "values"):
            assert set(holder[part]) <= set(catalogue[part])
        assert {card["id"] for zone in holder["zones"].values() for card in zone["cards"]} <= set(catalogue["cards"])


def test_everything_that_players_read_has_a_text_and_a_translation():
    book = rules(*SETS).book
    holders = ("cards", "characters", "roles", "events")
    wanted = {(section, key, "text") for section in holders for key in book.entries[section]}
    assert wanted <= set(book.texts)
    wanted |= {(section, key, "") for section in ("words", "prompts", "phrases") for key in book.entries[section]}
    wanted |= {("zones", key, "name") for key in book.entries["zones"]}
    wanted |= {("counters", key, "name") for key, counter in book.symbols.counters.items() if counter.visible}
    wanted |= {each for each in book.texts if each[2] in ("announce", "tell", "ask", "warn", "explain", "help")}
    wanted |= {
        ("words", each.label, "") for each in book.abilities if each.label and each.timing in ("during", "perform")
    }
    wanted |= {("rules", key, "name") for key in book.entries["rules"]}
    assert wanted - set(book.translations["pt-BR"]) == set()


def test_portuguese():
    cards = rules().catalogue("pt_br")["cards"]
    names = [cards[each]["name"] for each in ("sheriff", "deputy", "outlaw", "renegade", "missed")]
    assert names == ["Xerife", "Vice", "Fora da Lei", "Renegado", "Esquiva"]
    game = played(rules(), 1, 30)
    english, portuguese = (game.view(game.decision.player, lang)["decision"] for lang in ("en", "pt-BR"))
    assert english["prompt"]["text"] != portuguese["prompt"]["text"]
    assert [each["sentence"] for each in english["options"]] == [each["sentence"] for each in portuguese["options"]]
    assert any("Xerife" in (event["text"] or "") for event in game.events(lang="pt"))
    with pytest.raises(ValueError, match=r"The languages are: en, .*pt-BR"):
        game.view(lang="tlh")


def test_a_missing_or_outdated_translation_falls_back_to_english(write):
    pack = write("""
        cards: {moonshine: {type: brown, copies: [2C], text: Heal., do: heal you}}
        change: {cards.stagecoach.text: Draw five cards.}
        """)
    cards = load(pack).catalogue("pt-BR")["cards"]
    assert (cards["moonshine"]["name"], cards["moonshine"]["text"]) == ("Moonshine", "Heal.")
    assert (cards["stagecoach"]["name"], cards["stagecoach"]["text"]) == ("Carruagem", "Draw five cards.")


def test_a_translation_cannot_show_a_field_that_the_english_hides(write):
    with pytest.raises(PackError, match=r"cannot show `\{source\}`"):
        load(write('translations: {fr: {actions: {damage: {tell: "{victim} {source}"}}}}'))


@pytest.mark.parametrize(
    ("parts", "sentence"),
    [
        ({"a": "Ann", "b": "Bob"}, "Ann robs Bob."),
        ({"a": "Ann", "b": "Ann"}, "Ann robs."),
        ({"a": "", "b": "Bob"}, "Bob is robbed."),
        ({"a": "", "b": ""}, "nothing is robbed."),
        ({"a": "{b} | [x]", "b": "Bob"}, "{b} | [x] robs Bob."),
    ],
)
def test_sentences(parts, sentence):
    assert render("{a} robs[ {b}]. | {b} is robbed.", parts, "nothing") == sentence
