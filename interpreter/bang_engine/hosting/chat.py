"""What is said at a table: the players' chat, and the server's announcements about the seats."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..api.records import Json
from ..wording import Wording

# The kinds of announcement, as the protocol and the database have them, with the key of each one's sentence.
_SENTENCE_KEYS = {
    "seated": "announcements.seated",
    "taken_over": "announcements.taken-over",
    "renamed": "announcements.renamed",
    "left": "announcements.left",
    "returned": "announcements.returned",
    "freed": "announcements.freed",
    "handed_to_bot": "announcements.handed-to-bot",
    "timed_out": "announcements.timed-out",
}


class News(NamedTuple):
    """Something that has happened to a seat, and that the whole table is to be told."""

    kind: str
    player: str
    earlier: str | None = None  # his name before, if it has changed


@dataclass(frozen=True)
class ChatLine:
    number: int
    player: str
    text: str

    def __post_init__(self) -> None:
        if not (isinstance(self.number, int) and isinstance(self.player, str) and isinstance(self.text, str)):
            raise TypeError("This is no line of chat.")


@dataclass(frozen=True)
class Announcement:
    number: int
    after_chat: int  # the lines of chat that came before it
    kind: str
    player: str
    earlier: str | None = None

    def __post_init__(self) -> None:
        are_numbers = isinstance(self.number, int) and isinstance(self.after_chat, int)
        if not (are_numbers and self.kind in _SENTENCE_KEYS and isinstance(self.player, str)):
            raise TypeError("This is no announcement.")

    def as_json(self, lang: str) -> Json:
        wording = Wording(lang)
        return {
            "number": self.number,
            "after_chat": self.after_chat,
            "kind": self.kind,
            "player": self.player,
            "text": wording(_SENTENCE_KEYS[self.kind], player=self.player, earlier=self.earlier),
        }


Line = ChatLine | Announcement


class ChatLog:
    """The latest lines of both kinds. A line is made first, and added once it is stored."""

    def __init__(self, most: int | None = None) -> None:
        self.chat = deque[ChatLine](maxlen=most)
        self.announcements = deque[Announcement](maxlen=most)

    @classmethod
    def of(cls, lines: Iterable[Line], most: int | None = None) -> ChatLog:
        chat_log = cls(most)
        for line in lines:
            chat_log.add(line)
        return chat_log

    @property
    def _next_chat_number(self) -> int:
        return self.chat[-1].number + 1 if self.chat else 0

    def line_of_chat(self, player: str, text: str) -> ChatLine:
        return ChatLine(self._next_chat_number, player, text)

    def announce(self, news: list[News]) -> list[Announcement]:
        first = self.announcements[-1].number + 1 if self.announcements else 0
        return [
            Announcement(number, self._next_chat_number, each.kind, each.player, each.earlier)
            for number, each in enumerate(news, first)
        ]

    def add(self, line: Line) -> None:
        if isinstance(line, ChatLine):
            self.chat.append(line)
        else:
            self.announcements.append(line)
