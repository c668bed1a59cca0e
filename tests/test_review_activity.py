"""What each card did in games, and the cards that never work."""

import json
import pickle
from collections import Counter
from functools import cache
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from bang_engine import load
from bang_engine.api.rules import Rules
from bang_engine.lab.review import activity, texts
from bang_engine.lab.review.activity.coverage import Record
from bang_engine.lab.review.activity.evidence import idle_scenario
from bang_engine.lab.review.activity.examples import Aim, example_scenario
from bang_engine.lab.review.activity.powers import powers_of
from bang_engine.lab.review.effort import SECOND, Effort
from bang_engine.lab.review.findings import FindingKind
from bang_engine.lab.review.subject import Subject
from bang_engine.lab.review.wording import ReviewWords
from bang_engine.lowering import requirements
from bang_engine.position import Requirement, Watcher
from helpers import ROOT
from reviewing import FLAWS, evidence_passes, subject_at, subject_of

CASES = ROOT / "tests/data/activity"


@cache
def searched(path, seconds):
    subject = subject_at(path)
    return subject, activity.search(subject, Effort(int(seconds * SECOND)))


def search_of(folder, text, seconds=0.5):
    subject = subject_of(folder, text)
    return subject, activity.search(subject, Effort(int(seconds * SECOND)))


def accused(result):
    return [each for finding in result.findings for each in finding.ids]


def activity_of(result, key):
    return next(each for each in result.activities if each.id == key)


def all_words(subject, result, lang):
    word = ReviewWords(subject.rules, lang).say
    parts = [*result.searched, *result.left_out, *(each for finding in result.findings for each in finding.sentences)]
    for each in result.activities:
        parts += [each.summary, *(part for one in each.occasions for part in (one.sentence, one.example))]
    return [word(each) for each in parts]


# What never works

DEAD_ENDS = {
    "only-costs": "idle",
    "no-target": "target",
    "too-dear": "cost",
    "never-true": "condition",
    "idle-ban": "waiting",
    "too-brief": "moment",
    "unread": "unread",
    "off-turn": "condition",
    "same-again": "idle",
    "score-keeper": "idle",
    "half-alive": "condition",
    "far-goal": "idle",
    "sleeper": "condition",
    "no-more": "unchanged",
    "brim": "condition",
    "charm": "turns-up",
}


@cache
def dead_ends():
    """Each chance counts tenfold here, so that fewer games are needed. The other tests keep the true thresholds."""
    certainty = Record.certainty
    with patch.object(Record, "certainty", lambda record, power: 10 * certainty(record, power)):
        return searched(CASES / "dead-ends.yaml", 1.5)


def dead_end(key):
    subject, result = dead_ends()
    return subject, next(each for each in result.findings if each.ids == (key,))


@pytest.mark.slow
@pytest.mark.parametrize(("key", "cause"), DEAD_ENDS.items())
def test_each_kind_of_dead_ability_is_found_with_its_cause_and_a_scenario(key, cause):
    subject, finding = dead_end(key)
    assert finding.kind is FindingKind.NEVER_WORKS
    assert [each["cause"] for each in finding.facts["abilities"]] == [cause]
    assert key in json.dumps(finding.scenario["players"])
    assert evidence_passes(subject, finding)


@pytest.mark.slow
def test_a_dead_ability_beside_a_working_one_is_named():
    subject, finding = dead_end("half-alive")
    headline, reason, *_ = map(ReviewWords(subject.rules, "en").say, finding.sentences)
    assert headline.startswith("Half Alive has an ability that never has any effect")
    assert reason.startswith("The ability `broken` needs `count of players > 8`.")


@pytest.mark.slow
def test_the_evidence_plays_the_card_or_says_that_it_cannot_be_played():
    assert any("plays only-costs" in each for each in dead_end("only-costs")[1].scenario["steps"])
    assert any("cannot play no-target" in each for each in dead_end("no-target")[1].scenario["steps"])


def words_of(key):
    subject, finding = dead_end(key)
    return " ".join(map(ReviewWords(subject.rules, "en").say, finding.sentences))


def test_the_evidence_comes_as_near_as_it_can_to_passing_the_test():
    subject = subject_at(CASES / "dead-ends.yaml")
    [brim] = [each for each in powers_of(subject).of_ability.values() if each.first.id == "brim"]
    test = requirements.Test(Requirement(brim.first, "condition", brim.first.sources[id(brim.first.conditions[0])]), 0)
    scenario, pointers = idle_scenario(subject, brim, Record(tested=Counter([test])), Effort(SECOND))
    life, most = pointers[-1].parts["left"], pointers[-1].parts["right"]
    assert life == most
    assert f'"life": {most}' in json.dumps(scenario["steps"][-1])


@pytest.mark.slow
def test_the_evidence_against_a_limit_plays_up_to_it():
    steps = dead_end("no-more")[1].scenario["steps"]
    assert " plays bang" in steps[-3]
    assert steps[-2].endswith(" cannot play bang")
    assert words_of("no-more").endswith("the limit of BANG! cards is 1, just as without it.")
    assert "just as without it" not in words_of("unread") + words_of("off-turn")


def test_a_check_that_nothing_ever_follows_is_no_effect():
    assert "It never got as far as `heal you`." in words_of("charm")


def test_a_check_that_waits_for_one_card_needs_many_more_tries():
    subject = subject_at(CASES / "dead-ends.yaml")
    [charm] = [each for each in powers_of(subject).of_ability.values() if each.first.id == "charm"]
    record = Record(has_mattered=True, has_turned_up=True, untaken=[*charm.acting_steps], games=100, acted=700)
    assert not record.works
    assert record.certainty(charm) < 1


@pytest.mark.slow
def test_a_modifier_that_never_changes_its_value_is_found_and_cards_that_need_partners_are_not():
    subject, result = searched(FLAWS / "harder", 2)
    [finding] = result.findings
    assert (finding.ids, finding.facts["abilities"][0]["cause"]) == (("floor",), "unchanged")
    assert evidence_passes(subject, finding)


@pytest.mark.slow
@pytest.mark.parametrize("path", [FLAWS / "juniper-crossing", CASES / "long-shots.yaml"], ids=lambda each: each.stem)
def test_every_ability_of_a_sound_pack_is_seen_to_work(path):
    _, result = searched(path, 2)
    assert result.findings == ()
    assert [each.key for each in result.left_out] == ["review.activity-left-out-parts"]


def test_with_too_little_effort_a_dead_card_is_only_not_seen():
    subject, result = searched(CASES / "dead-ends.yaml", 0.2)
    assert result.findings == ()
    assert "Only Costs" in ReviewWords(subject.rules, "en").say(result.left_out[-1])


@pytest.mark.slow
def test_a_card_with_a_fault_is_not_accused_and_does_not_cut_the_other_games_short(tmp_path):
    cards = """cards:
      spinner: {type: brown, copies: 20, do: while true do nothing}
      mirror: {type: blue, copies: [QC], modify: suit, if: suit of card is spades, set: hearts}
      last-two: {type: brown, copies: [5C], if: count of players is 2, do: draw you}
    """
    _, result = search_of(tmp_path, cards, 2)
    assert result.findings == ()
    assert activity_of(result, "last-two").occasions


@pytest.mark.slow
def test_a_variant_that_kills_an_official_card_is_found(tmp_path):
    subject, result = search_of(tmp_path, "change: {cards.stagecoach.do: if life of you > 9 then draw you}", 0.8)
    assert accused(result) == ["stagecoach"]
    assert evidence_passes(subject, result.findings[0])


@pytest.mark.slow
def test_a_rule_that_does_nothing_is_named_but_not_accused(tmp_path):
    rule = "rules: {safeguard: {whenever: any players where count of weapons of it > 1, do: draw turn}}"
    _, result = search_of(tmp_path, rule, 0.5)
    assert result.findings == ()
    assert result.left_out[-1].key == "review.activity-left-out-excused"


# What each card did


@pytest.mark.slow
def test_a_trigger_tells_each_kind_of_occasion_apart(tmp_path):
    card = "characters: {peeker: {life: 4, after: check you, do: draw you}}"
    subject, result = search_of(tmp_path, card, 1.5)
    occasions = {tuple(each.facts["sources"]): each for each in activity_of(result, "peeker").occasions}
    barrel, jail = occasions["barrel",], occasions["jail",]
    assert (barrel.facts["in_own_turn"], jail.facts["in_other_turns"]) == (0, 0)
    english, portuguese = ReviewWords(subject.rules, "en").say, ReviewWords(subject.rules, "pt-BR").say
    assert english(barrel.sentence) == (
        f"The ability was set off {barrel.facts['times']} times by a check (Barrel), "
        "only in another player's turn: he got 1 card."
    )
    assert "uses Barrel" in english(barrel.example)
    assert "(Peeker)" in english(barrel.example)
    assert "usa Barril" in portuguese(barrel.example)
    assert portuguese(barrel.sentence).endswith("(Barril), só no turno de outro jogador: o jogador ganhou 1 carta.")


def first_line(key):
    subject, result = searched(CASES / "deeds.yaml", 0.5)
    occasion = activity_of(result, key).occasions[0]
    return map(ReviewWords(subject.rules, "en").say, (occasion.sentence, occasion.example))


@pytest.mark.parametrize(
    ("key", "told", "shown"),
    [
        ("overtime", "he got 1 card, the counter Grudges rose by 2 and it gave an extra turn.", "take another turn"),
        ("fresh-start", ": he lost 2 cards from his hand and he got 3 cards.", " draws "),
        ("wages", "in the play phase: he lost 1 card from his hand as its cost and he got 4 cards.", " discards "),
        ("round", "he regained 1 life (", " regains 1 life"),
        ("undertaker", " by an elimination (", " is eliminated"),
        ("mourner", " by an elimination (", "This is about to happen: “"),
        ("tinker", " was played, ", " plays "),
    ],
)
def test_a_line_tells_all_that_happened_and_its_example_shows_it(key, told, shown):
    sentence, example = first_line(key)
    assert told in sentence
    assert shown in example


@pytest.mark.slow
def test_it_shows_that_an_ability_often_does_nothing():
    _, result = searched(FLAWS / "juniper-crossing", 2)
    [occasion] = activity_of(result, "granny-tolliver").occasions
    times = {each["kind"]: each["times"] for each in occasion.facts["results"]}
    assert times.keys() == {"life-up", "nothing"}
    assert sum(times.values()) == occasion.facts["times"]


@pytest.mark.slow
def test_a_modifier_or_a_ban_counts_where_it_made_a_difference():
    _, result = searched(FLAWS / "juniper-crossing", 2)

    def manners(key, action):
        return {each["manner"] for each in activity_of(result, key).facts["occasions"] if each["action"] == action}

    assert manners("punt-gun", "reach") == {"allowed"}
    assert manners("punt-gun", "hand_limit") == {"mattered"}
    assert manners("storm-cellar", "damage") == {"mattered"}
    assert "ruled-out" in manners("sunday-hat", "distance")
    assert manners("squirrel-gun", "reach") == set()


@pytest.mark.slow
def test_many_kinds_of_occasion_share_five_lines_and_none_is_lost(tmp_path):
    _, result = search_of(tmp_path, "characters: {nosy: {life: 4, after: play by others, limit: 1, do: heal you}}", 0.3)
    [nosy] = result.activities
    assert len(nosy.occasions) == 5 < len(nosy.facts["occasions"])
    assert sum(each.facts["times"] for each in nosy.occasions) == sum(each["times"] for each in nosy.facts["occasions"])


def test_a_standalone_pack_with_a_rule_and_a_blank_is_watched(tmp_path):
    path = tmp_path / "blades.yaml"
    path.write_text(
        """
        pack: {id: blades, standalone: true}
        cards:
          slash: {type: brown, copies: 30, target: in_reach, do: shoot target}
          pebble: {type: brown, copies: 5, do: nothing}
        rules:
          spoils: {after: damage, if: source, do: draw source}
        """,
        encoding="utf-8",
    )
    _, result = searched(path, 0.3)
    assert result.findings == ()
    assert [each.facts["sources"] for each in activity_of(result, "spoils").occasions] == [["slash"]]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pt-BR"])
def test_all_of_a_result_can_be_worded_pickled_and_written_as_json(lang):
    for subject, result in (dead_ends(), searched(FLAWS / "juniper-crossing", 2)):
        words = all_words(subject, result, lang)
        assert all(each.endswith(".") for each in words)
        assert all_words(subject, pickle.loads(pickle.dumps(result)), lang) == words
        assert json.dumps([each.facts for each in (*result.activities, *result.findings)])


@pytest.mark.slow
def test_the_same_effort_gives_the_same_result_and_is_kept_to():
    outcomes = []
    for _ in range(2):
        subject, effort = Subject(load(FLAWS / "harder"), "harder"), Effort(SECOND // 4)
        outcomes.append((all_words(subject, activity.search(subject, effort), "en"), effort.spent))
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][1] < SECOND // 3


# Examples


@pytest.mark.parametrize(
    ("key", "sign"),
    [("freight-wagon", "plays freight-wagon"), ("wet-blanket", "dynamite"), ("sunday-hat", "cannot play")],
)
def test_an_example_shows_what_a_card_does(key, sign):
    subject = subject_at(FLAWS / "juniper-crossing")
    kind = next(each for each in subject.items if each.id == key)
    scenario = example_scenario(subject, kind, Effort(SECOND))
    assert sign in json.dumps(scenario)
    assert evidence_passes(subject, SimpleNamespace(scenario=scenario))


def seats_apart(scenario):
    """Counts the seats between the player of its aimed play and the target."""
    words = next(each for each in scenario["steps"] if " plays " in each and " on " in each).split()
    names = [name for name, seat in scenario["players"].items() if seat.get("alive", True)]
    gap = abs(names.index(words[0]) - names.index(words[-1]))
    return min(gap, len(names) - gap)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "aim", "gaps"), [("gift", Aim.ANOTHER, {1, 2}), ("gift", Aim.NEAREST, {0}), ("sling", Aim.FARTHEST, {2})]
)
def test_an_example_prefers_the_target_that_is_asked_for(key, aim, gaps):
    subject = subject_at(CASES / "aims.yaml")
    kind = next(each for each in subject.items if each.id == key)
    scenario = example_scenario(subject, kind, Effort(SECOND // 10), aim)
    assert seats_apart(scenario) in gaps
    assert ("cannot play" in json.dumps(scenario)) == (aim is Aim.FARTHEST)
    assert evidence_passes(subject, SimpleNamespace(scenario=scenario))


@pytest.mark.slow
def test_a_doubt_about_a_range_is_shown_with_a_far_target():
    [finding] = texts.search(subject_at(CASES / "aims.yaml"), Effort(SECOND // 5)).findings
    assert seats_apart(finding.scenario) == 3


@pytest.mark.slow
def test_a_card_that_does_nothing_has_no_example():
    subject = subject_at(FLAWS / "harder")
    floor = next(each for each in subject.items if each.id == "floor")
    assert example_scenario(subject, floor, Effort(SECOND // 10)) is None


# The watcher


class Scribe(Watcher):
    """Notes all that it hears in one move."""

    def __init__(self):
        self.heard = set()

    def tested(self, requirement, number, holds, sides):
        self.heard.add((requirement.ability.index, requirement.reason, number, holds, sides))

    def may_modify(self, ability, player, turn, before, after):
        self.heard.add((ability.index, player, str(before), str(after)))
        return True

    def may_run(self, run):
        self.heard.add((run.ability.index, run.player, run.source))
        return True


def course(rules, seed, watcher):
    position = rules.engine.new(5, rules.book.tables[5], seed).watched_by(watcher)
    position.start()
    chance, tables, heard = Random(seed), [], []
    while position.question and len(tables) < 120:
        position.apply(int(chance.random() * len(position.question.options)))
        tables.append((list(position.outward.zones), list(position.counters)))
        heard.append(watcher.heard)
        watcher.heard = set()
    return tables, heard


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_watching_changes_no_game_and_the_compiler_tells_what_the_interpreter_does(seed):
    plain = subject_at(FLAWS / "juniper-crossing").rules
    watched = frozenset(each for each in plain.book.abilities if each.place.text.source.pack == "juniper-crossing")
    tables, heard = course(Rules(plain.book, watched=watched), seed, Scribe())
    assert any(heard)
    assert course(Rules(plain.book, interpreted=True, watched=watched), seed, Scribe()) == (tables, heard)
    assert course(plain, seed, Scribe()) == (tables, [set()] * len(tables))
