"""Those who follow a table, and what is new to each."""

from __future__ import annotations

from dataclasses import dataclass

from ..api.game import Game
from ..api.records import Json
from ..protocol.client import Client
from .chat import Announcement, ChatLine
from .seating import Seating


@dataclass(frozen=True)
class Scene:
    """A table at one moment. It never changes, so that updates can be made of it in a thread."""

    game: Game | None  # None in a lobby
    seating: Seating
    state: Json  # the part of an update that is the same for everybody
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
    shown: Json | None = None

    def notification(self, scene: Scene) -> str | None:
        """Gives his update as a message that is ready to send."""
        update = self.update(scene)
        return self.client.encode({"jsonrpc": "2.0", "method": "table.update", "params": update}) if update else None

    def update(self, scene: Scene) -> Json | None:
        """Gives what is new to him, and notes that he has it. Sending nothing keeps a half-declared play a secret."""
        player = scene.seating.holder_of(self.token_hash)
        view = scene.game.view(player, self.lang) if scene.game else None
        events = scene.game.events(player, self.next_event, self.lang) if scene.game else []
        chat = [each for each in scene.chat if each.number >= self.next_chat]
        announcements = [each for each in scene.announcements if each.number >= self.next_announcement]
        shown = scene.state | {"player": player, "view": view}
        if not (events or chat or announcements) and shown == self.shown:
            return None

        self.shown = shown
        self.next_event += len(events)
        if chat:
            self.next_chat = chat[-1].number + 1
        if announcements:
            self.next_announcement = announcements[-1].number + 1
        return shown | {
            "events": events,
            "chat": [vars(each) for each in chat],
            "announcements": [each.as_json(self.lang) for each in announcements],
            "seconds_left": scene.seconds_left,
            "label": self.label,
        }
