"""The review asks about a text that differs from its code, and keeps quiet about one that does not."""

import pickle
import re

import pytest
import yaml

from bang_engine import load
from bang_engine.lab.review import texts
from bang_engine.lab.review.effort import Effort
from bang_engine.lab.review.findings import FindingKind
from bang_engine.lab.review.subject import Subject
from bang_engine.lab.review.texts import comparing
from bang_engine.lab.review.texts.comparing import Comparer
from bang_engine.lab.review.texts.facts import Party
from bang_engine.lab.review.texts.lexicon import Lexicon, lexicons
from bang_engine.lab.review.texts.topics import EFFECTS
from bang_engine.lab.review.wording import ReviewWords
from bang_engine.language.names import fold
from bang_engine.wording.sections import entries_of
from helpers import ROOT, SETS, rules
from marks import slow
from reviewing import FLAWS, evidence_passes, subject_at, subject_of
from test_cookbook import RECIPES

FANS = yaml.safe_load((ROOT / "tests/data/texts/fans.txt").read_text(encoding="utf-8"))


def searched(subject, work=texts.USUAL_WORK):
    return texts.search(subject, Effort(work))


def worded(subject, parts, lang="en"):
    return [ReviewWords(subject.rules, lang).say(each) for each in parts]


def question(subject, finding, lang="en"):
    return " ".join(worded(subject, finding.sentences, lang))


def brown(text, **code):
    return {"type": "brown", "copies": ["2C"], "text": text} | code


def doubted(subject):
    """Gives the ids of the cards with a mismatch, without the cost of finding their evidence."""
    comparer = Comparer(subject)
    return [
        kind.id
        for kind in texts.items_with_texts(subject)
        for lang, text in comparer.texts_of(kind).items()
        if comparer.compare(kind, text, lang).mismatches
    ]


def test_another_effect_is_put_as_a_question_with_a_scenario_of_what_the_code_does():
    subject = subject_at(FLAWS / "dry-gulch")
    (finding,) = pickle.loads(pickle.dumps(searched(subject))).findings
    assert (finding.kind, finding.ids) == (FindingKind.TEXT_MISMATCH, ("snake-oil",))
    assert question(subject, finding) == (
        "The text of Snake Oil says “Regain two life”, but its code draws 2 cards and heals nobody. Which is meant?"
    )
    assert "compra 2 cartas e não cura ninguém" in worded(subject, finding.sentences, "pt-BR")[0]
    assert any("plays snake-oil" in step for step in finding.scenario["steps"])
    assert evidence_passes(subject, finding)


def test_another_number_in_a_triggered_ability_is_found():
    subject = subject_at(FLAWS / "copper-basin")
    (finding,) = searched(subject).findings
    assert finding.ids == ("assayer-abel",)
    assert finding.facts == {"mismatches": [{"translation": None, "aspect": "number", "quote": "Draw two cards"}]}
    assert evidence_passes(subject, finding)


@pytest.mark.parametrize("path", [FLAWS / "harder", FLAWS / "juniper-crossing", ROOT / "examples/dusty-trails"])
def test_right_texts_give_no_finding(path):
    assert searched(subject_at(path)).findings == ()


@pytest.mark.slow
@pytest.mark.slow
def test_no_official_text_is_doubted_in_either_language():
    subject = Subject(rules(*SETS), "base")
    comparer = Comparer(subject)
    kinds = [kind for kind in subject.holders if kind.section in ("cards", "characters", "events")]
    comparisons = [
        (kind.id, comparer.compare(kind, text, lang))
        for kind in kinds
        for lang, text in comparer.texts_of(kind).items()
    ]
    assert [key for key, each in comparisons if each.mismatches] == []
    assert sum(each.was_made for _, each in comparisons) > 450


@pytest.mark.slow
@pytest.mark.slow
def test_no_text_of_the_cookbook_is_doubted(tmp_path):
    merged = {}
    for blocks in RECIPES.values():
        recipe = yaml.safe_load(blocks[0])
        if recipe.keys().isdisjoint(("pack", "roles", "change")):
            for section, entries in recipe.items():
                merged.setdefault(section, {}).update(entries)
    subject = subject_of(tmp_path, merged)
    assert len(texts.items_with_texts(subject)) > 35
    assert doubted(subject) == []


@pytest.fixture(scope="module")
def fans(tmp_path_factory):
    pack = {"cards": {}, "characters": {}}
    for at, case in enumerate(FANS):
        is_character = "life" in case["code"]
        pack["characters" if is_character else "cards"][f"case{at}"] = (
            case["code"] if is_character else brown("", **case["code"])
        )
    subject = subject_of(tmp_path_factory.mktemp("fans"), pack)
    comparer, kinds = Comparer(subject), {kind.id: kind for kind in subject.items}

    def questions(key):
        """Gives each text of that list with what its code is said to do, in both languages."""
        return [
            (text, [worded(subject, [each.code], lang) for each in mismatches for lang in ("en", "pt-BR")])
            for at, case in enumerate(FANS)
            for text in case.get(key, ())
            for mismatches in [comparer.compare(kinds[f"case{at}"], text).mismatches]
        ]

    return questions


@pytest.mark.slow
def test_right_texts_as_fans_write_them_are_not_doubted(fans):
    assert len(fans("right")) > 250
    assert [(text, said) for text, said in fans("right") if said] == []


@pytest.mark.slow
def test_wrong_texts_as_fans_write_them_are_doubted(fans):
    assert len(fans("wrong")) > 150
    assert [text for text, said in fans("wrong") if not said] == []


@pytest.mark.slow
def test_each_translation_is_compared_and_named(tmp_path):
    pack = {
        "cards": {"tonic": brown("Regain two life.", do="heal you by 2")},
        "translations": {
            "pt-BR": {"cards": {"tonic": {"text": "Recupere 3 de vida."}}},
            "it": {"cards": {"tonic": {"text": "Recupera 5 punti vita."}}},
        },
    }
    subject = subject_of(tmp_path, pack)
    result = searched(subject)
    assert question(subject, result.findings[0]) == (
        "The text of Tonic says “Recupere 3 de vida” (pt-BR), but its code heals 2 life. Which is meant?"
    )
    assert "The it text of Tonic could not be compared with the code." in worded(subject, result.left_out)


@pytest.mark.slow
def test_an_effect_that_the_text_leaves_out_is_asked_about(tmp_path):
    subject = subject_of(tmp_path, {"cards": {"tonic": brown("Draw two cards.", do="draw you by 2\nheal you")}})
    assert question(subject, searched(subject).findings[0]) == (
        "The code of Tonic heals 1 life, but its text does not say so. Which is meant?"
    )


@pytest.mark.parametrize(
    ("card", "differences"),
    [
        (brown("Recupere duas vidas.", do="draw you by 3"), 1),
        slow(brown("Todos os jogadores compram duas cartas.", target="players", do="draw target by 2"), 1),
        slow(brown("Regain two life and draw a card.", do="heal you\ndraw you by 2"), 2),
        slow(brown("Every player draws three cards.", target="players", do="draw target by 2"), 2),
    ],
)
def test_each_cause_is_told_once_and_one_question_ends_the_finding(tmp_path, card, differences):
    subject = subject_of(tmp_path, {"cards": {"tonic": card}})
    (finding,) = searched(subject).findings
    assert question(subject, finding).count("but its code") == differences
    for lang, ending in (("en", "Which is meant?"), ("pt-BR", "Qual dos dois vale?")):
        assert question(subject, finding, lang).endswith(ending)
        assert question(subject, finding, lang).count("?") == 1


def test_a_packs_own_actions_and_counters_are_followed(tmp_path):
    pack = {
        "counters": {"nuggets": {"per": "player"}},
        "actions": {"dig": {"form": "dig {player} by {number depth}", "do": "nuggets of player += depth\ndraw player"}},
        "cards": {
            "right": brown("Gain two nuggets and draw a card.", do="dig you by 2"),
            "few": brown("Gain one nugget and draw a card.", do="dig you by 2"),
            "many": brown("Gain two nuggets and draw three cards.", do="dig you by 2"),
        },
    }
    assert sorted(doubted(subject_of(tmp_path, pack))) == ["few", "many"]


def test_what_a_rule_may_do_for_a_card_is_not_missed_in_its_code(tmp_path):
    pack = {
        "cards": {
            "helped": brown("Draw a card and regain one life.", do="draw you"),
            "alone": brown("Draw a card and regain one life.", do="draw you"),
        },
        "rules": {"help": {"after": "play as helped", "do": "heal actor"}},
    }
    assert doubted(subject_of(tmp_path, pack)) == ["alone"]


@pytest.mark.slow
def test_a_variant_that_changes_the_code_and_not_the_text_is_asked_about(tmp_path):
    change = {
        "cards.stagecoach.do": "draw you by 4",
        "cards.schofield.reach": 3,
        "cards.gatling.do": "damage target by 4",
    }
    subject = subject_of(tmp_path, {"change": change})
    findings = {each.ids[0]: each for each in searched(subject).findings}
    assert sorted(findings) == ["gatling", "schofield", "stagecoach"]
    assert all(len(each.sentences) == 2 and evidence_passes(subject, each) for each in findings.values())
    assert question(subject, findings["stagecoach"]) == (
        "The text of Stagecoach says “Draw two cards” and “Compre duas cartas” (pt-BR), but its code draws 4 cards. "
        "Which is meant?"
    )


def test_a_changed_effect_is_asked_about_even_if_the_old_text_cannot_be_read(tmp_path):
    cards = {key: brown("Hurrah!", do="draw you by 2") for key in ("more", "added", "lost", "reworded", "retold")}
    cards["lost"]["do"] += "\nheal you"
    (tmp_path / "old.yaml").write_text(yaml.safe_dump({"pack": {"id": "old"}, "cards": cards}))
    change = {
        "cards.more.do": "draw you by 3",
        "cards.added.do": "draw you by 2\nheal you",
        "cards.lost.do": "draw you by 2",
        "cards.reworded.do": "draw you\ndraw you",
        "cards.retold.do": "draw you by 3",
        "cards.retold.text": "Hip hip hurrah!",
    }
    path = tmp_path / "variant.yaml"
    path.write_text(yaml.safe_dump({"pack": {"id": "variant", "requires": ["./old.yaml"]}, "change": change}))
    subject = subject_at(path)
    assert len(texts.items_with_texts(subject)) == len(cards)
    assert sorted(doubted(subject)) == ["added", "lost", "more"]


def test_a_standalone_pack_is_compared_too(tmp_path):
    slash = {
        "type": "brown",
        "copies": 40,
        "text": "Shoot every other player.",
        "target": "in_reach",
        "do": "shoot target",
    }
    path = tmp_path / "blades.yaml"
    path.write_text(yaml.safe_dump({"pack": {"id": "blades", "standalone": True}, "cards": {"slash": slash}}))
    subject = subject_at(path)
    (finding,) = searched(subject).findings
    assert "but its code aims at one other player" in worded(subject, finding.sentences)[0]
    assert evidence_passes(subject, finding)


def test_what_cannot_be_read_is_named_and_not_doubted(tmp_path):
    cards = {
        "foreign": brown("Ziehe drei Karten vom Stapel.", do="draw you by 2"),
        "endless": brown("Draw three cards. " * 100, do="draw you by 2"),
        "odd": brown("½ ² ٣ {name} \\ 99999999999999999999 (", do="draw you"),
        "blank": {"type": "brown", "copies": ["2C"], "do": "draw you"},
    }
    subject = subject_of(tmp_path, {"cards": cards})
    result = searched(subject)
    assert result.findings == ()
    assert worded(subject, result.left_out)[:2] == [
        "The text of Endless, Foreign and Odd could not be compared with the code.",
        "There is no text to compare for Blank.",
    ]


def test_actions_that_call_each_other_many_times_are_not_read_for_ever(tmp_path):
    actions = {f"step{at}": {"do": f"step{at + 1}\n" * 30} for at in range(4)} | {"step4": {"do": "draw turn"}}
    subject = subject_of(tmp_path, {"actions": actions, "cards": {"deep": brown("Regain one life.", do="step0")}})
    effort = Effort(texts.USUAL_WORK)
    result = texts.search(subject, effort)
    assert worded(subject, result.left_out)[0] == "The text of Deep could not be compared with the code."
    assert effort.spent < texts.USUAL_WORK // 10


def test_the_cards_that_the_effort_does_not_reach_are_named():
    subject = Subject(load(), "base")
    result = searched(subject, work=5_000)
    assert any(
        re.match(r"No effort was left to read .* and \d+ more\.", each) for each in worded(subject, result.left_out)
    )


def test_a_further_language_needs_only_a_lexicon(tmp_path, monkeypatch):
    written = yaml.load((ROOT / "tests/data/texts/it.txt").read_text(encoding="utf-8"), yaml.BaseLoader)
    monkeypatch.setattr(comparing, "lexicons", lambda: (*lexicons(), Lexicon("it", written)))
    cards = {
        "right": brown("Pesca due carte.", do="draw you by 2"),
        "wrong": brown("Pesca tre carte.", do="draw you by 2"),
    }
    assert doubted(subject_of(tmp_path, {"cards": cards})) == ["wrong"]


def test_the_lexicons_have_the_same_sections():
    english, *others = lexicons()
    for lexicon in others:
        for section in ("topics", "units", "occasions", "parties", "terms", "grammar"):
            assert lexicon.keys(section) == english.keys(section)


def test_every_effect_can_be_worded():
    own = entries_of("en", "review")
    assert {fold(f"texts-{form}-{topic}") for form in ("no", "some") for topic in EFFECTS} <= own.keys()
    assert {fold(f"texts-party-{party}") for party in Party if party is not Party.UNKNOWN} <= own.keys()
    terms = (term for family in lexicons()[0].keys("terms") for term in lexicons()[0].keys("terms", family))
    assert {fold(f"texts-term-{term}") for term in terms} <= own.keys()
