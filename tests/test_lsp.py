"""`bang lsp`, through a plain client and through Neovim."""

import json
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from editing import covered, editor
from marks import slow

PACK = textwrap.dedent("""\
    counters: {grit: {per: player}}
    cards:
      laço:
        type: brown
        copies: [2H]
        text: Rope him.
        target: others
        do: |
          let hits = 2  # two
          damage target by hits
          grit of you += hits
    """)
SCENARIO = textwrap.dedent("""\
    with: [..]
    scenarios:
      - name: x
        players: {ann: {role: sheriff, hand: [laço]}, bob: {}}
        steps:
          - ann plays laço on bob
          - expect: {ann: {grit: 2}}
    """)


@pytest.fixture(scope="module")
def started():
    with editor() as running:
        yield running


@pytest.fixture
def client(started):
    yield started
    started.close_all()


@pytest.fixture
def pack(write):
    write(SCENARIO, "my pack/scenarios/all.yaml")
    return write(PACK, "my pack/pack.yaml")


def text_at(location):
    path = Path(unquote(urlsplit(location["uri"]).path))
    return path.name, covered(path.read_text(), location["range"])


@pytest.mark.parametrize(
    "text",
    [
        'cards: {a: {name: "Ação 🐎🐎", type: brown, copies: 1, do: drw you}}',
        "\ufeffcards: {a: {name: Ac\u0327a\u0303o\u200b 🐎, type: brown, copies: 1, do: 'drw you'}}",
        "cards:\r\n a:\r\n  type: brown\r\n  copies: 1\r\n  do: |\r\n    # 🐎\r\n    if true then drw you\r\n",
        'words: {é\U0001d4b3: x}\ncards:\n  a: {type: brown, copies: 1, text: "a\u2028b", do: "if\n'
        '    é\U0001d4b3 is none then drw you"}',
        "cards:\n  a:\n    type: brown\n    copies: 1\n    do: >\n      if life of you > 1\n      then drw you\n",
    ],
)
def test_a_fault_covers_its_word_and_goes_when_it_is_mended(client, pack, text):
    client.type(pack, text)
    [fault] = client.next_faults(pack)
    assert (covered(text, fault["range"]), fault["severity"]) == ("drw", 1)
    assert "Did you mean `draw`?" in fault["message"]
    client.type(pack, text := text.replace("drw", "draw"))
    assert client.next_faults(pack) == []
    assert covered(text, client.at("hover", pack, "draw")["range"]) == "draw"


def test_an_unsaved_pack_shows_in_its_scenarios_and_other_yaml_is_left_alone(client, pack, write):
    client.type(scenarios := pack.parent / "scenarios/all.yaml", SCENARIO)
    assert client.next_faults(scenarios) == []
    client.type(pack, PACK.replace("laço", "rope"))
    assert {covered(SCENARIO, each["range"]) for each in client.next_faults(scenarios)} == {"laço"}
    client.type(pack, PACK.replace("damage", "dmg"))
    assert "not checked until their packs load" in client.next_faults(scenarios)[0]["message"]
    client.type(other := write("services: {}", "compose.yaml"), "services: {web: [}")
    assert client.next_faults(other) == []


@pytest.mark.parametrize(
    ("line", "offered", "withheld"),
    [
        ("do: ‸", "damage heal if life", "hand distance beer you"),
        slow("do: dam‸ you", "damage", "beer"),
        ("do: damage ‸", "you target others holder from", "hand life beer hearts this"),
        slow("do: damage target ‸", "by from", "you of"),
        slow("do: damage target by ‸", "life count distance grit", "you others hand"),
        slow("do: discard ‸", "this hand", "you life"),
        slow("do: |\n      let prize = 2\n      draw you by ‸", "prize", "you"),
        slow("do: |\n      if ‸", "life you not any", "beer"),
        slow("do: |\n      if (life ‸", "of", "damage"),
        slow("if: suit of this is ‸", "hearts", "beer you"),
        slow("do: damage target with ‸", "certain", "beer"),
        slow("do: damage others where life of it is ‸", "highest lowest", "hearts"),
        slow("if: ‸", "life", "damage draw"),
        slow("abilities: [{after: ‸", "damage shoot play", "distance you"),
        slow("abilities: [{modify: ‸}]", "distance", "damage"),
        slow("abilities: [{after: damage ‸, do: nothing}]", "you", "hand"),
        slow("abilities: [{after: damage, do: draw play.‸}]", "actor targets", "you"),
        slow("like: nothing-yet\n    after: ‸", "damage", "distance"),
        slow("do: if (choose you from [‸", "hearts you", "damage"),
        slow("abilities: [{during: shoot you, do: ‸}]", "misses", "you"),
        slow("like: ‸", "beer", "damage"),
        slow("li‸", "limit like", "damage"),
        slow("per: ‸", "turn window", "damage"),
    ],
)
def test_completion_goes_by_type(client, pack, line, offered, withheld):
    card = "counters: {grit: {per: player}}\ncards:\n  a:\n    type: brown\n    target: others\n"
    text = f"{card}{'    do: nothing' * ('do:' not in line[:3])}\n    {line}\n"
    client.type(pack, text.replace("‸", ""))
    labels = {each["label"] for each in client.at("completion", pack, text.partition("‸")[0])}
    assert (set(offered.split()) - labels, set(withheld.split()) & labels) == (set(), set())


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ann ", "plays"),
        ("ann plays ", "laço"),
        ("ann plays beer on ", "bob"),
        ("expect: {bob: {", "grit"),
        ("", "expect"),
    ],
)
def test_completion_in_a_scenario(client, pack, typed, offered):
    client.type(file := pack.parent / "scenarios/all.yaml", text := f"{SCENARIO}      - {typed}")
    assert offered in {each["label"] for each in client.at("completion", file, text)}


def test_hover_definition_and_references(client, pack):
    client.type(pack, PACK)
    shown = client.at("hover", pack, "dam")["contents"]["value"]
    assert shown.startswith("```\ndamage {victim}")
    assert "For example:\n```\ndamage" in shown
    assert "It is a player." in client.at("hover", pack, "damage tar")["contents"]["value"]
    assert "one is picked" in client.at("hover", pack, "    tar")["contents"]["value"]
    assert text_at(client.at("definition", pack, "dam")) == ("combat.yaml", "damage")
    assert text_at(client.at("definition", pack, "bro"))[1] == "brown"
    assert client.at("definition", pack, "by hi")["range"]["start"] == {"line": 8, "character": 10}

    def references(before, declared=False):
        return [
            text_at(each) for each in client.at("references", pack, before, context={"includeDeclaration": declared})
        ]

    assert references("gr", True) == [("pack.yaml", "grit"), ("pack.yaml", "grit"), ("all.yaml", "grit")]
    assert references("  la") == [("all.yaml", "laço")] * 2
    assert references("by hi") == [("pack.yaml", "hits")] * 2
    assert ("brown.yaml", "damage") in references("dam")
    client.type(scenarios := pack.parent / "scenarios/all.yaml", SCENARIO)
    assert text_at(client.at("definition", scenarios, "plays la")) == ("pack.yaml", "laço")
    assert "Rope him." in client.at("hover", scenarios, "[la")["contents"]["value"]


def test_the_effect_language_is_coloured(client, pack):
    client.type(pack, PACK)
    data = client.ask("textDocument/semanticTokens/full", textDocument={"uri": pack.as_uri()})["data"]
    kinds, line, start, found = client.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"], 0, 0, {}
    for down, across, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
        line, start = line + down, across + (0 if down else start)
        found[PACK.split("\n")[line][start : start + length]] = kinds[kind]
    wanted = {
        "let": "keyword",
        "2": "number",
        "# two": "comment",
        "damage": "function",
        "grit": "property",
        "+=": "operator",
    }
    assert found.items() >= wanted.items()
    assert "Rope" not in found


@pytest.mark.slow
def test_the_likely_names_come_first_and_it_stops_cleanly(pack):
    with editor() as own:
        own.type(pack, text := PACK.replace("target: others", "target: "))
        assert "others" in [each["label"] for each in own.at("completion", pack, text.partition("\n    do")[0])][:25]
        own.ask("shutdown")
        own.send("exit", {})
        assert own.process.wait(60) == 0


NEOVIM = """
    local client = vim.lsp.start_client({cmd = vim.json.decode(vim.env.BANG), root_dir = "."})
    vim.lsp.buf_attach_client(0, client)
    local typed = "cards: {a: {name: é🐎, type: brown, copies: 1, if: drw, do: heal you}}"
    vim.api.nvim_buf_set_lines(0, 1, -1, false, {typed})
    vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 and vim.diagnostic.get(0)[1].message:find("drw") end)
    local line, fault = vim.fn.getline(2), vim.diagnostic.get(0)[1]
    local function ask(method, word)
      vim.api.nvim_win_set_cursor(0, {2, (line:find(word))})
      local place = vim.lsp.util.make_position_params(0, "utf-16")
      return vim.lsp.buf_request_sync(0, "textDocument/" .. method, place, 60000)[client].result
    end
    local found = {fault = line:sub(fault.col + 1, fault.end_col), hover = ask("hover", "heal").contents.value}
    found.labels = vim.tbl_map(function(item) return item.label end, ask("completion", "you"))
    vim.lsp.util.jump_to_location(ask("definition", "heal"), "utf-16")
    found.definition = vim.fn.expand("%:t") .. " " .. vim.fn.expand("<cword>")
    vim.fn.writefile({vim.json.encode(found)}, "found.json")
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim")
def test_neovim(pack, write, tmp_path, monkeypatch):
    monkeypatch.setenv("BANG", json.dumps([sys.executable, "-m", "bang_engine", "lsp"]))
    for folder in ("CACHE", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{folder}_HOME", str(tmp_path))
    command = ["nvim", "--headless", "--clean", "-n", pack, "-S", write(NEOVIM, "try.lua"), "-c", "qall!"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (tmp_path / "found.json").exists(), done.stderr
    found = json.loads((tmp_path / "found.json").read_text())
    assert (found["fault"], found["definition"]) == ("drw", "combat.yaml heal")
    assert "heal {" in found["hover"]
    assert {"you", "others"} <= set(found["labels"])
