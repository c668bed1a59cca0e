import csv
import json
import random
import re
import shlex
import signal
import subprocess
import sys
from collections import Counter

import pytest

from bang_engine.bots.roster import Lineup
from bang_engine.lab.comparison import _difference, report
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting
from helpers import rules


def as_json(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"seconds": 0}


def test_a_variant_that_changes_nothing_gives_exactly_zero(bang, write):
    write("change: {cards.stagecoach.do: draw you by 1 + 1}")
    same = ("--set", "cards.stagecoach.do=draw you by 2")
    for variant in (
        *as_json(bang("compare", *same, "--games", 60, "--json"))["variants"],
        *as_json(bang("compare", "pack.yaml", "--bots", "random", "--games", 60, "--json"))["variants"],
    ):
        assert {(row["difference"], row["low"], row["high"]) for row in variant["teams"].values()} == {(0, 0, 0)}


def test_compare_finds_a_large_change_and_says_so(bang):
    done = bang(
        "compare", "--set", "roles.sheriff.abilities.life.add=9", "--bots", "random", "--games", 200, "--seed", 1
    )
    assert "The law team wins more often: +" in done.stdout
    assert "The outlaws team wins less often: -" in done.stdout


def test_a_game_that_never_ends_is_cut_off_and_counted(bang):
    flags = ("--set", "actions.damage.do=nothing", "--bots", "random", "--games", 2, "--json")
    result = as_json(bang("simulate", *flags))
    assert (result["unfinished"], result["decisions"]) == (2, 10_000)
    assert {row["rate"] for row in result["teams"].values()} == {0}


def test_sweep(bang):
    flags = ("--bots", "random", "--games", 40, "--seed", 1, "--json")
    variants = as_json(bang("sweep", "cards.stagecoach.do=draw you by {}", "1..3", *flags))["variants"]
    assert [(each["name"][-1], bool(each["games_changed"])) for each in variants] == [
        ("1", True),
        ("2", False),
        ("3", True),
    ]


@pytest.mark.parametrize(("gain", "loss"), [(0.12, 0.08), (0.03, 0.01)])
def test_paired_intervals_cover_the_truth(gain, loss):
    chance, covered = random.Random(1), 0
    for _ in range(1000):
        changes = chance.choices([1, -1, 0], [gain, loss, 1 - gain - loss], k=300)
        row = _difference(Counter(("law", each) for each in changes), "law", False)
        covered += row["low"] <= gain - loss <= row["high"]
    assert 930 <= covered <= 975


def test_results_are_the_same_for_any_jobs_and_on_a_cluster_that_loses_a_worker(write):
    from distributed import LocalCluster

    pack = write("change: {cards.stagecoach.do: draw you by 3}")
    settings = [Setting(rules(), Lineup("smart")), Setting(rules(pack), Lineup("random"))]
    pack.unlink()

    def result(each_batch=lambda outcomes: None, **how):
        plan = Plan(settings, (4,), 200, 1, **how)
        return report(plan, run(plan, each_batch), ["three"]) | {"seconds": 0}

    alone, killed = result(), []
    assert result(jobs=2) == alone
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:

        def kill_one(outcomes):
            if not killed:
                killed.append(cluster.workers[0].process.process._process)
                killed[0].kill()

        assert result(kill_one, cluster=cluster.scheduler_address) == alone
    assert killed[0].exitcode


def test_the_csv_and_the_page(bang, write, tmp_path):
    write("change: {cards.stagecoach.do: draw you by 3}", "=1+<b>.yaml")
    flags = (
        "--games",
        20,
        "--seed",
        1,
        "--players",
        "4-5",
        "--bots",
        "random",
        "--csv",
        "games.csv",
        "--html",
        "report.html",
    )
    assert bang("compare", "=1+<b>.yaml", *flags).returncode == 0
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert Counter(row["variant"] for row in rows) == {"": 20, "'=1+<b>.yaml": 20}
    assert bang(*shlex.split(rows[3]["watch"])[1:]).stdout.count("is eliminated") == sum(
        each != "0" for each in rows[3]["eliminated_in_turn"].split()
    )
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (page.count("<svg"), "<b>" in page, "Bots random; seed 1; packs rules, base" in page) == (2, False, True)
    assert not re.search(r"<script|(src|href)=", page)


def test_a_users_own_bot(bang, write):
    write("""
        class Meek:
            def __init__(self, rules, seed): pass
            def choose(self, seat):
                assert seat.view()["viewer"] == seat.player
                return seat.decision.default
        """, "meek.py")  # fmt: skip
    teams = as_json(
        bang("simulate", "--bots", "random,outlaws=meek:Meek", "--games", 60, "--seed", 1, "--jobs", 2, "--json")
    )["teams"]
    assert teams["law"]["rate"] > 0.6


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_done_so_far(tmp_path, jobs):
    rows = tmp_path / "games.csv"
    command = [
        sys.executable,
        "-m",
        "bang_engine",
        "simulate",
        "--bots",
        "random",
        "--games",
        "1000000000",
        "--jobs",
        str(jobs),
    ]
    with subprocess.Popen([*command, "--json", "--csv", rows], stdout=subprocess.PIPE, text=True) as process:
        while not rows.exists() or rows.stat().st_size < 50_000:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate()[0])
    assert result["interrupted"]
    assert sum(row["wins"] for row in result["teams"].values()) == result["games"] > 100
