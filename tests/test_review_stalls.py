"""The review's search for what makes games far longer.

A search takes seconds, so only a few of the packs in `data/stalls/` are tried. `ALL_STALLS=1 pytest` tries them all.
"""

import os
import pickle
import re
from functools import cache

import pytest
import yaml
from typer.testing import CliRunner

from bang_engine.api.commands import flags_of
from bang_engine.frontends.cli import app
from bang_engine.lab.review import stalls
from bang_engine.lab.review.effort import SECOND, Effort
from bang_engine.lab.review.stalls.bench import FEW_GAMES, Bench, Deal
from bang_engine.lab.review.stalls.culprits import fewest
from bang_engine.lab.review.stalls.evidence import evidence_for
from bang_engine.lab.review.stalls.games import Played
from bang_engine.lab.review.stalls.immortals import immortality
from bang_engine.lab.review.stalls.samples import Cause, Comparison, Sample
from bang_engine.lab.review.stalls.telling import finding_of, whole_pack
from bang_engine.lab.review.wording import ReviewWords
from helpers import ROOT
from reviewing import FLAWS, subject_at

CASES = {
    name: case
    for file in ("stalling", "sound")
    for name, case in yaml.safe_load((ROOT / f"tests/data/stalls/{file}.yaml").read_bytes()).items()
}
QUICK_CASES = ["rule-of-healing", "slow-start"]


def written(folder, pack, **header):
    path = folder / "mine.yaml"
    path.write_text(yaml.safe_dump({"pack": {"id": "mine", **header}, **pack}, sort_keys=False), encoding="utf-8")
    return subject_at(path)


def blamed(result):
    return [sorted(finding.ids) for finding in result.findings]


@cache
def searched(name, seconds):
    return stalls.search(subject_at(FLAWS / name), Effort(seconds * SECOND))


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES if os.environ.get("ALL_STALLS") else QUICK_CASES)
def test_a_pack_gets_exactly_its_culprits(tmp_path, name):
    case = CASES[name]
    subject = written(tmp_path, case["pack"], requires=case.get("with", []))
    expected = [sorted(case["ids"])] if "ids" in case else []
    assert blamed(stalls.search(subject, Effort(stalls.USUAL_WORK))) == expected


@pytest.mark.slow
def test_a_character_who_can_hardly_be_eliminated_is_found_with_his_figures():
    result = pickle.loads(pickle.dumps(searched("dry-gulch", 3)))
    assert blamed(result) == [["lazarus-lee"]]
    [finding] = result.findings
    assert finding.facts["cause"] == "survivor"
    assert finding.facts["ratio"] > 1.3
    for lang in ("en", "pt-BR"):
        wording = ReviewWords(subject_at(FLAWS / "dry-gulch").rules, lang).say
        first = wording(finding.sentences[0])
        assert "Lazarus Lee" in first
        assert str(round(finding.facts["without"]["mean_turns"])) in first
        assert all(map(wording, finding.sentences + result.searched + result.left_out))


@pytest.mark.slow
def test_the_game_to_watch_is_the_long_game_that_was_measured(call_bang):
    [finding] = searched("dry-gulch", 3).findings
    game = finding.game
    flags = ["--players", game.players, "--seed", game.seed, "--bots", game.bots, *flags_of(game.edits)]
    assert (game.bots, flags_of(game.edits)) == ("eager", [])
    assert game.fix == {"p1": ["lazarus-lee"]}
    shown = call_bang("play", "--watch", "--with", FLAWS / "dry-gulch", "--fix", "p1=lazarus-lee", *flags).stdout
    turns = len(re.findall(r"^It is p\d's turn", shown, re.MULTILINE))
    assert turns == finding.facts["turns_to_watch"] > 2 * finding.facts["without"]["mean_turns"]
    assert "(Lazarus Lee)" in shown


@pytest.mark.slow
def test_a_pair_is_found_and_the_loops_beside_it_are_not_blamed():
    assert blamed(searched("harder", 5)) == [["monk", "relic"]]


@pytest.mark.slow
def test_a_card_that_makes_its_holder_immortal_is_found_though_others_take_it(tmp_path):
    subject = written(tmp_path, CASES["never-discarded"]["pack"])
    bench = Bench(subject, Effort(stalls.USUAL_WORK))
    stall = immortality(bench, Deal(frozenset({"pocket-watch"})), "pocket-watch")
    finding = finding_of(bench, stall, evidence_for(bench, stall, stall.ids))
    assert (finding.facts["cause"], finding.facts["taken_by"]) == ("immortal", ["cat-balou", "panic"])
    assert flags_of(finding.game.edits) == []
    text = " ".join(map(ReviewWords(subject.rules, "en").say, finding.sentences))
    assert "never eliminated while he had Pocket Watch in play" in text
    assert "Cat Balou and Panic! can still take the card" in text


@pytest.mark.slow
def test_a_rescue_that_ends_or_may_fail_makes_nobody_immortal(tmp_path):
    pack = CASES["rescues-that-end"]["pack"]
    bench = Bench(written(tmp_path, pack), Effort(stalls.USUAL_WORK))
    for card in pack["cards"]:
        assert immortality(bench, Deal(frozenset(pack["cards"])), card) is None
    assert not bench.is_spent
    assert not bench.failures


@pytest.mark.slow
def test_an_event_is_named_even_with_little_effort(tmp_path):
    case = CASES["event-that-stays"]
    result = stalls.search(written(tmp_path, case["pack"], requires=case["with"]), Effort(stalls.USUAL_WORK // 5))
    assert blamed(result) == [["peace"]]
    assert [sentence.key for sentence in result.left_out] == ["review.stalls-limits"]


@pytest.mark.slow
def test_a_pack_is_tried_at_a_table_that_deals_its_role(tmp_path):
    bench = Bench(written(tmp_path, CASES["role-of-a-big-table"]["pack"]), Effort(SECOND))
    assert bench.subject.players == 7
    assert bench.sample(Deal(), 6).turns > 2 * bench.sample(Deal(is_plain=True), 6).turns


@pytest.mark.slow
def test_a_role_that_the_table_does_not_deal_is_said_to_be_left_out(tmp_path):
    tables = {
        "tables.4": ["sheriff", "outlaw", "outlaw", "cook"],
        "tables.6": ["sheriff", "outlaw", "outlaw", "outlaw", "renegade", "smith"],
    }
    subject = written(tmp_path, {"roles": {"cook": {"team": "law"}, "smith": {"team": "law"}}, "change": tables})
    result = stalls.search(subject, Effort(SECOND // 100))
    left_out = " ".join(map(ReviewWords(subject.rules, "en").say, result.left_out))
    assert "A table of 4 does not deal Smith" in left_out
    assert "review.stalls-standing" not in [sentence.key for sentence in result.searched]


def test_the_card_that_a_standalone_game_is_built_on_is_not_blamed(tmp_path):
    cards = {
        "stab": {"type": "brown", "copies": 30, "target": "others", "do": "shoot target"},
        "parry": {"type": "brown", "copies": 12, "during": "shoot you", "do": "misses -= 1"},
        "chapel": {"type": "blue", "copies": 1, "forbid": ["damage you", "shoot from you"]},
    }
    result = stalls.search(written(tmp_path, {"cards": cards}, standalone=True), Effort(stalls.USUAL_WORK))
    assert blamed(result) == [["chapel"]]
    assert "review.stalls-staples" in [sentence.key for sentence in result.left_out]


def test_it_stops_when_its_effort_is_spent_and_says_so():
    effort = Effort(SECOND // 4)
    result = stalls.search(subject_at(FLAWS / "juniper-crossing"), effort)
    assert result.findings == ()
    assert effort.spent < effort.work
    assert {"review.stalls-no-games", "review.stalls-untried"} & {sentence.key for sentence in result.left_out}


@pytest.mark.slow
def test_loops_add_nothing_to_the_length_of_a_game(tmp_path):
    bench = Bench(written(tmp_path, CASES["loops"]["pack"]), Effort(stalls.USUAL_WORK))
    bare = Deal(absent=frozenset(CASES["loops"]["pack"]["cards"]))
    usual = bench.sample(bare, FEW_GAMES)
    for card in ("mill", "encore"):
        sample = bench.sample(bare.handing((card,)), FEW_GAMES)
        assert len(sample.games) == FEW_GAMES
        assert sample.turns < 1.2 * usual.turns
    bench.sample(bare.handing(("treadmill",)), FEW_GAMES)
    assert bench.is_broken(bare.handing(("treadmill",)))


def test_a_handed_card_is_played_and_an_absent_one_is_not():
    subject = subject_at(FLAWS / "harder")
    names = {kind.id: kind.index for kind in subject.items}
    games = Bench(subject, Effort(SECOND)).sample(Deal(frozenset({"relic"}), ("floor",)), 10).games
    assert sum(names["floor"] in game.played for game in games) >= 8
    assert not any(names["relic"] in game.played for game in games)


def sample_of(games, turns, eliminated=0.7, cut_off=0):
    """Its lengths lie a third above and below that mean, but for the share that is cut off."""
    made = []
    for number in range(games):
        is_cut_off = number < cut_off * games
        length = 150 if is_cut_off else round(turns * (4 if number % 2 else 2) / 3)
        survivors = (2,) if number < eliminated * games else (1,)
        made.append(Played(length, is_cut_off, survivors, frozenset(), frozenset()))
    return Sample(made)


@pytest.mark.parametrize(
    ("tried", "cause"),
    [
        (sample_of(200, 48), Cause.LENGTH),
        (sample_of(4, 48), None),  # chance could do that
        (sample_of(200, 40), None),
        (sample_of(200, 40, eliminated=0.1), Cause.SURVIVOR),
        (sample_of(200, 30, eliminated=0.1), None),  # he survives by winning
        (sample_of(200, 27, cut_off=0.1), Cause.ENDLESS),
        (sample_of(200, 30, cut_off=0.01), None),
        (Sample([]), None),
    ],
)
def test_what_counts_as_a_stall(tried, cause):
    assert Comparison(tried, sample_of(200, 30)).cause() is cause


@pytest.mark.parametrize(
    ("turns", "lang", "words"),
    [
        (33, "en", "no difference in length could be told"),
        (48, "en", "1.6 times as long as without it (between 1.4 and 1.8)"),
        (48, "pt-BR", "1,6 vez o que"),
        (60, "pt-BR", "2,0 vezes o que"),
    ],
)
def test_the_whole_pack_has_a_ratio_only_beyond_chance(turns, lang, words):
    sentence = whole_pack(Comparison(sample_of(50, turns), sample_of(50, 30)))
    assert words in ReviewWords(subject_at(FLAWS / "dry-gulch").rules, lang).say(sentence)


@pytest.mark.parametrize("culprits", [["0"], ["99"], ["3", "4"], ["7", "81"]])
def test_halving_finds_the_culprits_in_few_tests(culprits):
    tests = []

    def suffice(ids):
        tests.append(ids)
        return set(culprits) <= set(ids)

    assert sorted(fewest([str(number) for number in range(100)], suffice)) == culprits
    assert len(tests) < 30


@pytest.mark.slow
def test_a_watched_game_ends_even_if_nobody_has_a_choice(write, monkeypatch):
    monkeypatch.setattr("bang_engine.Cutoff.MOST_FORCED_MOVES", 1000)
    pack = write("pack: {id: famine}\nrules:\n  famine: {forbid: draw_phase}\n")
    shown = CliRunner().invoke(app, ["play", "--watch", f"--with={pack}", "--seed=1", "--bots=random", "--lang=en"])
    assert "Cut off after 1,000 decisions." in shown.stdout
