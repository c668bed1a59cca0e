"""The studio's methods, and the steps of the work that it does by itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...api.records import Json
from ...protocol.refusals import Refusal
from ...wording import ENGLISH, Sentence, Wording, languages, sentence_of
from ..sandbox.bot_turn import BotTurn
from ..sandbox.drafts import draft_of
from ..sandbox.sandbox import Sandbox
from ..workspace import Workspace
from .explanations import explanations_of, trace_of
from .host import Host, StudyRequest
from .open_pack import OpenPack
from .records import (
    Done,
    Explanation,
    ImageResult,
    KeepResult,
    ShownResult,
    ShownTable,
    SourceResult,
    TraceLine,
    Update,
    WhyNotResult,
)
from .saved_scenarios import scenario_path, scenario_text
from .shown_table import shown_table


class Studio:
    """It has a method for each of the schema's, with `_` for the dot. Any of them may raise `Refusal`.

    It never works unasked. Between requests, its host calls `run_next_scenario` and `bot_turn` until each has no
    more to do.
    """

    def __init__(self, host: Host) -> None:
        self.lang = ENGLISH
        self.table_changes = 0  # it goes up when a request or a reload makes what a bot is thinking out of date
        self._host = host
        self._pack: OpenPack | None = None
        self._sandbox: Sandbox | None = None
        self._results: list[ShownResult] | None = None  # of the last run of the scenarios that came to its end
        self._run: Iterator[ShownResult] | None = None  # the one that is under way
        self._results_so_far: list[ShownResult] = []

    def call(self, method: str, params: Mapping[str, Any]) -> object:
        """Answers a request that has been checked against the schema."""
        return getattr(self, method.replace(".", "_"))(**params)

    # What it does by itself

    def reload(self, workspace: Workspace, scenario_files: Sequence[Path] = ()) -> None:
        """Takes up the files as they are now. `scenario_files` are listed ahead of the pack's own scenarios."""
        if self._pack:
            self._pack.reload(workspace)
        else:
            self._pack = OpenPack(workspace)
        pack = self._pack
        if not pack.is_broken:
            self._reload_sandbox(pack)
            self._run = pack.run_scenarios(scenario_files)
            self._results_so_far = []
        self._host.notify(Update(pack=pack.shown(self.lang), table=self._shown_table()))

    def run_next_scenario(self) -> bool:
        """Says whether there was one to run. After the last, the page is told all the results."""
        if not self._run:
            return False
        result = next(self._run, None)
        if result:
            self._results_so_far.append(result)
            return True
        self._run = None
        self._results = self._results_so_far
        self._host.notify(Update(scenarios=self._results))
        return False

    def bot_turn(self) -> BotTurn | None:
        """Gives the decision that a bot must make now. The host has it choose, and hands in its move or its error."""
        return self._sandbox.bot_turn() if self._sandbox else None

    def make_bot_move(self, turn: BotTurn, move: str) -> None:
        """A move that comes after the table has changed is dropped."""
        if self._is_open(turn):
            self._open_sandbox().move(move, "bot")
            self._host.notify(Update(table=self._shown_table()))

    def take_seat_back(self, turn: BotTurn, error: Exception) -> None:
        """The bot has failed, as it may at a table that no game could reach."""
        if self._is_open(turn):
            problem = Wording(self.lang)("studio.bot-cannot-move", reason=sentence_of(error))
            self._host.notify(Update(problem=problem))
            self._open_sandbox().give(turn.player, None)
            self._host.notify(Update(table=self._shown_table()))

    # The pack

    def server_ping(self) -> Done:
        return Done()

    def pack_image(self, image: str) -> ImageResult:
        rules = self._pack.rules if self._pack else None
        return ImageResult(url=rules.image(image) if rules else None)

    def studio_open(self, lang: str) -> Done:
        if lang not in languages():
            known = ", ".join(languages())
            raise Refusal("invalid_params", Sentence("general.no-such-language", name=lang, languages=known))
        self.lang = lang
        pack = self._pack.shown(lang) if self._pack else None
        self._host.notify(Update(pack=pack, table=self._shown_table(), scenarios=self._results))
        return Done()

    def studio_new(self, name: str) -> Done:
        if self._pack:
            raise Refusal("invalid_params", Sentence("studio.has-a-pack"))
        self.reload(self._host.create_pack(Path(name.strip())))
        return Done()

    def studio_source(self, file: str) -> SourceResult:
        return SourceResult(text=self._pack.links.text_of(file) if self._pack else "")

    def studio_keep(self, name: str) -> KeepResult:
        workspace = self._loaded_pack().workspace
        title = " ".join(name.split())
        text = scenario_text(workspace, self._open_sandbox(), title)
        path = scenario_path(workspace, title)
        if not path:
            return KeepResult(file=None, text=text)
        return KeepResult(file=str(self._host.add_file(path, text)), text=text)

    # The lab

    def studio_study(self, card: str | None = None, games: int | None = None) -> Done:
        workspace = self._loaded_pack().workspace
        others = [str(each) for each in workspace.packs[:-1]]
        self._host.start_study(StudyRequest(str(workspace.own_path), others, card, games, self.lang))
        return Done()

    def studio_stop_study(self) -> Done:
        self._host.stop_study()
        return Done()

    # The sandbox

    def sandbox_try(self, card: str | None = None) -> Done:
        self._open_sandbox().try_card(card)
        return self._table_has_changed()

    def sandbox_scenario(self, index: int) -> Done:
        scenarios = self._loaded_pack().scenarios
        if index >= len(scenarios) or scenarios[index].body is None:
            raise Refusal("invalid_params", Sentence("studio.scenario-cannot-open"))
        self._open_sandbox().go_to(draft_of(scenarios[index]))
        return self._table_has_changed()

    def sandbox_move(self, move: str) -> Done:
        self._open_sandbox().move(move)
        return self._table_has_changed()

    def sandbox_set(self, change: Json) -> Done:
        self._open_sandbox().set(change)
        return self._table_has_changed()

    def sandbox_restart(self, players: int | None = None, phase: str | None = None, turn: str | None = None) -> Done:
        self._open_sandbox().restart(players, phase, turn)
        return self._table_has_changed()

    def sandbox_give(self, player: str, bot: str | None = None) -> Done:
        self._open_sandbox().give(player, bot)
        return self._table_has_changed()

    def sandbox_cut(self, steps: int) -> Done:
        self._open_sandbox().cut(steps)
        return self._table_has_changed()

    def sandbox_undo(self) -> Done:
        self._open_sandbox().undo()
        return self._table_has_changed()

    def sandbox_redo(self) -> Done:
        self._open_sandbox().redo()
        return self._table_has_changed()

    def sandbox_trace(self, step: int) -> list[TraceLine]:
        return trace_of(self._open_sandbox().replay, step, self._loaded_pack().links)

    def sandbox_why(self, card: str) -> list[Explanation]:
        return explanations_of(self._open_sandbox().replay, card, self._loaded_pack().links, self.lang)

    def sandbox_why_not(self, move: str) -> WhyNotResult:
        game = self._open_sandbox().replay.game
        if not game:
            return WhyNotResult(reason=None)
        return WhyNotResult(reason=game.why_not(move, self.lang))

    # What they share

    def _loaded_pack(self) -> OpenPack:
        if not (self._pack and self._sandbox):
            raise Refusal("invalid_params", Sentence("studio.not-loaded"))
        return self._pack

    def _open_sandbox(self) -> Sandbox:
        if not self._sandbox:
            raise Refusal("invalid_params", Sentence("studio.not-loaded"))
        return self._sandbox

    def _reload_sandbox(self, pack: OpenPack) -> None:
        self.table_changes += 1
        edited_card = pack.edited[0] if pack.edited else None
        if not self._sandbox:
            self._sandbox = pack.workspace.sandbox(edited_card)
            return
        with suppress(Refusal):  # a pack that only its scenario has is broken, which that scenario will show
            self._sandbox.reload(pack.workspace.shelf, edited_card)

    def _is_open(self, turn: BotTurn) -> bool:
        replay = self._open_sandbox().replay
        return replay.draft is turn.draft and replay.rules is turn.rules

    def _shown_table(self) -> ShownTable | None:
        return shown_table(self._sandbox, self.lang) if self._sandbox else None

    def _table_has_changed(self) -> Done:
        self.table_changes += 1
        self._host.notify(Update(table=self._shown_table()))
        return Done()
