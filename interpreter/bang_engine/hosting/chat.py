"""What is said at a table: the players' chat, and the server's announcements about the seats."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..api.records import Json

_WORDING = {
    "en": {
        "seated": "{player} has sat down.",
        "taken_over": "Somebody has sat down as {player}, and can see that seat's role and cards.",
        "renamed": "{earlier} is now called {player}.",
        "left": "{player} has left the table.",
        "returned": "{player} has taken the seat back.",
        "freed": "The host has freed {player}'s seat, and has a new link for it.",
        "handed_to_bot": "A bot now plays for {player}.",
        "timed_out": "{player}'s time ran out, so a bot made that move.",
    },
    "pt-BR": {
        "seated": "{player} sentou-se à mesa.",
        "taken_over": "Alguém ocupou o lugar de {player} e pode ver o papel e as cartas desse lugar.",
        "renamed": "{earlier} agora se chama {player}.",
        "left": "{player} saiu da mesa.",
        "returned": "{player} retomou o lugar.",
        "freed": "O anfitrião liberou o lugar de {player} e tem um novo link para ele.",
        "handed_to_bot": "Um bot agora joga por {player}.",
        "timed_out": "O tempo de {player} acabou, e um bot fez a jogada.",
    },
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
        if not (are_numbers and self.kind in _WORDING["en"] and isinstance(self.player, str)):
            raise TypeError("This is no announcement.")

    def as_json(self, lang: str) -> Json:
        sentence = _WORDING.get(lang, _WORDING["en"])[self.kind]
        return {
            "number": self.number,
            "after_chat": self.after_chat,
            "kind": self.kind,
            "player": self.player,
            "text": sentence.format(player=self.player, earlier=self.earlier),
        }


Line = ChatLine | Announcement


class Talk:
    """The latest lines of both kinds. A line is made first, and added once it is stored."""

    def __init__(self, most: int | None = None) -> None:
        self.chat = deque[ChatLine](maxlen=most)
        self.announcements = deque[Announcement](maxlen=most)

    @classmethod
    def of(cls, lines: Iterable[Line], most: int | None = None) -> Talk:
        talk = cls(most)
        for line in lines:
            talk.add(line)
        return talk

    @property
    def _next_chat_number(self) -> int:
        return self.chat[-1].number + 1 if self.chat else 0

    def line_of_chat(self, player: str, text: str) -> ChatLine:
        return ChatLine(self._next_chat_number, player, text)

    def announce(self, news: list[News]) -> list[Announcement]:
        first = self.announcements[-1].number + 1 if self.announcements else 0
        return [Announcement(number, self._next_chat_number, *each) for number, each in enumerate(news, first)]

    def add(self, line: Line) -> None:
        if isinstance(line, ChatLine):
            self.chat.append(line)
        else:
            self.announcements.append(line)
