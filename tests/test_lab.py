import csv
import json
import random
import re
import shlex
import signal
import statistics
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

import psutil
import pytest

from bang_engine import lab
from bang_engine.bots.roster import Lineup
from bang_engine.lab.intervals import mean_of, wilson
from bang_engine.lab.running import Listener, Plan, run
from bang_engine.lab.simulation import Setting
from helpers import ROOT, rules


def as_json(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"seconds": 0}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("packs", "variant"),
    [
        ([], {"cards.stagecoach.do": "draw you by 2"}),
        (["dodge-city"], {"cards.stagecoach.do": "draw you by 1 + 1"}),
        (
            [ROOT / "examples/starter"],
            {"cards.panic.copies": "[JH, QH, AH, 8D]", "cards.wells-fargo.do": "draw you by 1 + 2"},
        ),
        ([], "rules: {idle: {after: damage, if: amount > 99, do: draw you}}"),
    ],
)
def test_a_variant_that_changes_nothing_gives_exactly_zero(write, packs, variant):
    rows = lab.compare(write(variant) if isinstance(variant, str) else variant, packs=packs, games=6, check="none")
    assert {(row["difference"], row["low"], row["high"]) for row in rows} == {(0, 0, 0)}
    assert rows.report["variants"][0]["findings"] == ["No game went differently, so every difference is exactly 0."]


@pytest.mark.slow
def test_compare_finds_a_large_change_and_says_so():
    page = lab.compare({"roles.sheriff.abilities.life.add": 9}, bots="random", games=100, seed=1).html()
    assert "The Law team wins more often: +" in page
    assert "The Outlaws team wins less often: -" in page


@pytest.mark.slow
def test_a_game_that_never_ends_is_cut_off_and_counted():
    result = lab.simulate(change={"actions.damage.do": "nothing"}, bots="random", games=2).report
    assert (result["unfinished"], result["decisions"], result["teams"]) == (2, 10_000, {})


@pytest.mark.slow
def test_a_sweep_puts_each_value_into_the_gap_of_a_text():
    rows = lab.sweep("cards.stagecoach.do=draw you by {}", "2..3", bots="random", games=5, seed=1)
    variants = rows.report["variants"]
    assert [(each["name"][-1], bool(each["games_changed"])) for each in variants] == [("2", False), ("3", True)]


@pytest.mark.slow
def test_a_sweep_takes_negative_values(call_bang):
    flags = ("--bots", "random", "--games", 1, "--json")
    result = as_json(call_bang("sweep", "roles.sheriff.abilities.life.add", "-1..0", "-2", *flags, "-2,-1"))
    assert [each["value"] for each in result["variants"]] == [-1, 0, -2]


@pytest.mark.parametrize(("gain", "loss"), [(0.12, 0.08), (0.03, 0.01)])
def test_paired_intervals_cover_the_truth(gain, loss):
    chance, covered = random.Random(1), 0
    for _ in range(1000):
        changes = chance.choices([1, -1, 0], [gain, loss, 1 - gain - loss], k=300)
        change = mean_of(Counter(changes))
        covered += change.low <= gain - loss <= change.high
    assert 930 <= covered <= 975


@pytest.mark.slow
def test_results_are_the_same_for_any_jobs_and_on_a_cluster_that_loses_a_worker(write):
    from distributed import LocalCluster

    pack = write("change: {cards.stagecoach.do: draw you by 3}")
    settings = [Setting(rules(), Lineup("smart")), Setting(rules(pack), Lineup("random"))]
    pack.unlink()

    def result(each_batch=lambda outcomes: None, **how):
        return replace(run(Plan(settings, (4,), 75, 1, **how), each_batch), seconds=0)

    alone, killed = result(), []
    assert result(jobs=2) == alone
    with LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:

        def kill_one(outcomes):
            if not killed:
                killed.append(cluster.workers[0].process.process._process)
                killed[0].kill()

        assert result(kill_one, cluster=cluster.scheduler_address) == alone
    assert killed[0].exitcode


def test_the_csv_and_the_page(call_bang, write, tmp_path):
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
    assert call_bang("compare", "=1+<b>.yaml", *flags).returncode == 0
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert Counter(row["variant"] for row in rows) == {"": 20, "'=1+<b>.yaml": 20}
    assert call_bang(*shlex.split(rows[3]["watch"])[1:]).stdout.count("is eliminated") == sum(
        each != "0" for each in rows[3]["eliminated_in_turn"].split()
    )
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert ("<svg" in page, "<b>" in page, "Bots random; seed 1; packs rules, base" in page) == (True, False, True)
    assert not re.search(r"<script|(src|href)=", page)


@pytest.mark.slow
def test_a_users_own_bot(bang, write):
    write("""
        class Meek:
            def __init__(self, rules, seed): pass
            def choose(self, seat):
                assert seat.view()["viewer"] == seat.player
                return seat.decision.default
        """, "meek.py")  # fmt: skip
    teams = as_json(
        bang("simulate", "--bots", "random,outlaws=meek:Meek", "--games", 51, "--seed", 1, "--jobs", 2, "--json")
    )["teams"]
    assert teams["law"]["rate"] > 0.6


@contextmanager
def under_way(folder, *flags):
    """A simulation that has written some rows."""
    command = [sys.executable, "-m", "bang_engine", "simulate", "--bots", "random", "--seed", "1", "--json"]
    command += ["--csv", "games.csv", *map(str, flags)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=folder) as process:
        try:
            while sum(each.stat().st_size for each in folder.iterdir()) < 30_000:
                with pytest.raises(subprocess.TimeoutExpired):
                    process.wait(0.05)
            yield process
        finally:
            process.kill()


def workers_of(process):
    """Whichever way Python starts them, they are the newest processes below it."""
    return [each for each in psutil.Process(process.pid).children(recursive=True) if not each.children()][-2:]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("jobs", "stop", "status"), [(1, signal.SIGINT, 0), (2, signal.SIGINT, 0), (2, signal.SIGTERM, 143)]
)
def test_a_stopped_run_reports_the_games_done_so_far(tmp_path, jobs, stop, status):
    with under_way(tmp_path, "--games", 10**9, "--jobs", jobs) as process:
        process.send_signal(stop)
        shown, errors = process.communicate(timeout=60)  # which also waits for every worker to end
    result, rows = json.loads(shown), (tmp_path / "games.csv").read_text().splitlines()
    assert (result["interrupted"], process.returncode, errors) == (True, status, "")
    assert sum(row["wins"] for row in result["teams"].values()) == result["games"] == len(rows) - 1 >= 50


@pytest.mark.slow
def test_workers_end_with_a_killed_parent_and_the_old_rows_stay(tmp_path):
    (tmp_path / "games.csv").write_text("old")
    with under_way(tmp_path, "--games", 10**9, "--jobs", 2) as process:
        process.kill()
        process.communicate(timeout=60)
    assert (tmp_path / "games.csv").read_text() == "old"


@pytest.mark.slow
def test_a_killed_worker_changes_no_result(bang, tmp_path):
    with under_way(tmp_path, "--games", 700, "--jobs", 2) as process:
        workers_of(process)[-1].kill()
        shown, errors = process.communicate(timeout=120)
    assert (process.returncode, errors) == (0, "A worker process died.\n")
    alone = as_json(bang("simulate", "--bots", "random", "--seed", 1, "--games", 700, "--json"))
    assert json.loads(shown) | {"seconds": 0} == alone


@pytest.mark.slow
def test_workers_that_keep_dying_end_the_run_with_a_report(bang, write):
    write("""
        import os
        class Fatal:
            made = 0
            def __init__(self, rules, seed):
                Fatal.made += 1
                if Fatal.made > 300:
                    os._exit(1)
            def choose(self, seat): return seat.decision.options[0]
        """, "fatal.py")  # fmt: skip
    done = bang("simulate", "--bots", "fatal:Fatal", "--games", 5000, "--jobs", 2, "--seed", 1)
    assert (done.returncode, "stopped early" in done.stdout, "Traceback" in done.stderr) == (2, True, False)
    assert "Workers died 3 times" in done.stderr


@pytest.mark.slow
def test_a_cluster_with_no_workers_says_so(monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr("bang_engine.lab.cluster._PATIENCE", 0)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        told, plan = [], Plan([Setting(rules())], (4,), 50, 1, cluster=cluster.scheduler_address)
        (listener := Listener()).tell = told.append
        results = run(plan, listener=listener)
    assert "has no workers. Waiting" in told[0]
    assert "Start one with `dask worker" in str(results.stopped_by)


def test_on_windows_no_more_jobs_are_started_than_it_allows(monkeypatch):
    def pool(jobs, **_):
        raise ValueError(f"{jobs} jobs")

    monkeypatch.setattr("bang_engine.workers.ProcessPoolExecutor", pool)
    monkeypatch.setattr("sys.platform", "win32")
    with pytest.raises(ValueError, match="61 jobs"):
        run(Plan([Setting(rules())], (4,), 10_000, 1, jobs=100))


def test_a_bots_illegal_move_is_told_plainly(call_bang, write):
    write("class Wild:\n  def __init__(self, *_): pass\n  def choose(self, seat): return 'p1 flies'", "wild.py")
    done = call_bang("simulate", "--bots", "wild:Wild", "--games", 1)
    assert (done.returncode, done.stderr[:28]) == (2, "A bot made an illegal move: ")


GIANT = ("--bots", "random", "--games", 150, "--seed", 1, "--set", "characters.willy-the-kid.life=12")


@pytest.mark.slow
@pytest.mark.parametrize("role", ["sheriff", "outlaw"])
def test_a_character_who_always_has_one_role_has_nothing_to_be_compared_with(role):
    options = {"bots": "random", "games": 10, "seed": 1, "fix": {"p1": [role, "willy-the-kid"]}}
    page = lab.compare({"characters.willy-the-kid.life": 12}, **options).html()
    assert "There is nothing to compare Willy the Kid with" in page
    assert "nothing to compare with" in lab.simulate(**options).html()


@pytest.mark.slow
def test_a_characters_edge_is_over_the_games_in_which_another_had_his_role(call_bang, tmp_path):
    result = as_json(call_bang("simulate", *GIANT, "--fix", "p1=willy-the-kid", "--json", "--csv", "games.csv"))
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        games = [(row["roles"].split()[0], row["winners"]) for row in csv.DictReader(file)]
    teams, edges = {"sheriff": "law", "deputy": "law", "outlaw": "outlaws", "renegade": "renegade"}, []
    for role, winners in games:
        usual = statistics.fmean(won == teams[role] for other, won in games if other != role)
        edges.append((winners == teams[role]) - usual)
    row = result["characters"]["willy-the-kid"]
    assert row["edge"] == pytest.approx(statistics.fmean(edges))
    assert row["edge_low"] > 0


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(0, 10, 0, 0.277533), (81, 263, 0.255289, 0.366210), (29, 29, 0.883030, 1)]
)
def test_wilsons_interval(wins, games, low, high):
    assert (wilson(wins, games).low, wilson(wins, games).high) == pytest.approx((low, high), abs=1e-6)


def test_the_lab_needs_no_numeric_library():
    program = "import sys, bang_engine.lab.comparison; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"scipy", "numpy"} & set(modules)
