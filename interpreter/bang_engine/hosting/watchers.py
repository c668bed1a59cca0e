"""Those who follow a table, and the update that tells each what is new to him."""

from __future__ import annotations

from dataclasses import dataclass

from ..api.game import Game
from ..api.records import Json
from ..protocol.client import Client
from ..wording import Sentence, Wording
from .chat import Announcement, ChatLine
from .seating import Seating


@dataclass(frozen=True)
class TableState:
    """A table at one moment. It never changes, so the executor can make updates of it while the table goes on."""

    table: str
    game: Game | None  # None in a lobby
    seating: Seating
    seats: list[Json]
    problem: Sentence | None
    learning: float | None
    practice: Json | None
    chat: list[ChatLine]
    announcements: list[Announcement]
    seconds_left: float | None


@dataclass(eq=False)
class Watcher:
    """If his token stops being a seat's, he goes on as a spectator."""

    client: Client
    token_hash: str | None
    lang: str
    next_event: int
    label: str | None = None  # the client's own, to tell his updates apart
    next_chat: int = 0
    next_announcement: int = 0
    shown: Json | None = None  # the picture in his last update

    def update(self, state: TableState) -> Json | None:
        """Gives what is new to him, and notes that he has it. Sending nothing keeps a half-declared play a secret."""
        player = state.seating.holder_of(self.token_hash)
        picture = self._picture(state, player)
        events = state.game.events(player, self.next_event, self.lang) if state.game else []
        chat = [each for each in state.chat if each.number >= self.next_chat]
        announcements = [each for each in state.announcements if each.number >= self.next_announcement]
        if not (events or chat or announcements) and picture == self.shown:
            return None

        self.shown = picture
        self.next_event += len(events)
        if chat:
            self.next_chat = chat[-1].number + 1
        if announcements:
            self.next_announcement = announcements[-1].number + 1
        return picture | {
            "events": events,
            "chat": [vars(each) for each in chat],
            "announcements": [each.as_json(self.lang) for each in announcements],
            "seconds_left": state.seconds_left,
            "label": self.label,
        }

    def _picture(self, state: TableState, player: str | None) -> Json:
        """Gives the parts of an update that replace those of the last one."""
        return {
            "table": state.table,
            "stage": state.seating.stage,
            "seats": state.seats,
            "problem": Wording(self.lang).say(state.problem) if state.problem else None,
            "learning": state.learning,
            "practice": state.practice,
            "is_rematch": state.seating.is_rematch,
            "rematch": state.seating.rematch,
            "player": player,
            "view": state.game.view(player, self.lang) if state.game else None,
        }
