"""Draws a view: the seats, what lies in the middle, and the viewer's hand."""

from __future__ import annotations

from rich.text import Text

from ... import CardView, Json, PlayerView, View, ZoneEntry, ZoneView
from .labels import Labels
from .screen import Screen, padded, text
from .words import Words

# These have a column, as prominent values do. Whatever else a pack declares goes on a line under its player.
_IN_COLUMNS = {"character", "role", "hand", "life", "max_life"}
_MARGIN, _GUTTER, _DETAIL, _LONGEST_TITLE = 2, 2, 6, 7


class ViewPrinter:
    """It prints the table as one view shows it."""

    def __init__(self, screen: Screen, labels: Labels, words: Words) -> None:
        self.screen = screen
        self.labels = labels
        self.words = words
        self._values = labels.catalogue["values"]

    def draw(self, view: View, every_pile: bool = False) -> None:
        if view["over"] or not view["turn"]:
            self.screen.heading(self.words("table"))
        else:
            self.screen.heading(
                self.words("your-turn" if view["turn"] == view["viewer"] else "turn-of", name=view["turn"])
            )
        self._seats(view)
        self.screen.gap()
        self._middle(view, every_pile)
        self.screen.gap()
        if (own := seat_of(view)) and own["in_game"] and not view["over"]:
            self._hand(own)

    def draw_own(self, view: View) -> None:
        """Enough to answer a passing question."""
        self.screen.gap()
        if own := seat_of(view):
            self._hand(own, text(f"{self.labels.name('counters', 'life')}: {life_of(own)} ·"))

    def _hand(self, own: PlayerView, *before: Text) -> None:
        cards = [self.labels.card(each) for each in own["zones"]["hand"]["cards"]]
        self.screen.flow([*before, *_listed(self.words("your-hand"), cards or [self.words("empty")], "bold")])

    def _seats(self, view: View) -> None:
        own, counters = seat_of(view), _common_counters(view)
        rows = self._rows(view, counters)
        while counters and _MARGIN + sum(_widths(rows)) - _GUTTER > self.screen.width:
            counters.pop()
            rows = self._rows(view, counters)
        widths = _widths(rows)
        room = self.screen.width - _MARGIN - sum(widths[1:])
        if widths[0] > room + _GUTTER:
            widths[0] = max((row[0].cell_len for row in rows if row[0].cell_len <= room), default=0) + _GUTTER
        for player, row in zip([None, *view["players"]], rows, strict=True):
            mark = Text("* " if player and player["name"] == view["turn"] and not view["over"] else "  ", "bold yellow")
            if row[0].cell_len >= widths[0]:  # a long name gets a line of its own
                self.screen.say(Text.assemble(mark, row[0]))
                mark, row = Text("  "), [Text(), *row[1:]]
            line = Text.assemble(mark, *map(padded, row, widths))
            line.rstrip()
            self.screen.say(line, hang=_DETAIL)
            if player:
                self.screen.flow(self._details(player, own, counters), _DETAIL)

    def _rows(self, view: View, counters: list[str]) -> list[list[Text]]:
        """The titles and then each player, without the columns that are empty."""
        name = self.labels.name
        values = [key for key in view["players"][0]["values"] if self._is_prominent(key)]
        titles = [self.words("player"), name("zones", "character"), name("zones", "role"), name("counters", "life")]
        titles += [name("zones", "hand"), *(_shortened(name("values", key)) for key in values)]
        titles += [name("counters", key) for key in counters]
        rows = [self._cells(view, player, values, counters) for player in view["players"]]
        shown = [at for at in range(len(titles)) if any(row[at] for row in rows)]
        return [[row[at] for at in shown] for row in ([text(each, "dim") for each in titles], *rows)]

    def _is_prominent(self, key: str) -> bool:
        return self._values[key]["prominence"] == "high"

    def _value(self, key: str, player: PlayerView, own: PlayerView | None) -> object:
        """Gives None if there is nothing to say. One of a pair is the viewer's own toward him."""
        about = self._values[key]
        if about["per"] != "pair":
            value = player["values"][key]
        elif own:
            value = own["values"][key].get(player["name"])
        else:
            return None
        if about["usually"] and value == player["counters"].get(about["usually"]):
            return None
        return value

    def _cells(self, view: View, player: PlayerView, values: list[str], counters: list[str]) -> list[Text]:
        is_own, playing = player["name"] == view["viewer"], player["in_game"]
        own = None if view["over"] else seat_of(view)
        style = "bold green" if is_own else "" if playing else "dim"
        cells = [
            player["name"] + (f" ({self.words('you')})" if is_own else ""),
            self.labels.name("cards", player["character"]) if player["character"] else "",
            self.labels.name("cards", player["role"]) if player["role"] else "?",
            life_of(player) if playing else self.words("out"),
            player["zones"]["hand"]["count"] if playing else "",
            *(self.labels.value(self._value(key, player, own)) if playing else "" for key in values),
            *(player["counters"][key] if playing else "" for key in counters),
        ]
        return [text(each, style) for each in cells]

    def _details(self, player: PlayerView, own: PlayerView | None, in_columns: list[str]) -> list[Text]:
        groups = []
        for key, zone in player["zones"].items():
            is_known_hand = key == "hand" and zone["cards"] and player is not own
            if zone["count"] and (key not in _IN_COLUMNS or is_known_hand):
                groups.append(_listed(self.labels.name("zones", key), self._cards(zone)))
        minor = [key for key in player["values"] if key not in _IN_COLUMNS and not self._is_prominent(key)]
        values = {key: self._value(key, player, own) for key in minor}
        counters = {key: value for key, value in player["counters"].items() if key not in {*_IN_COLUMNS, *in_columns}}
        if player["in_game"]:
            groups += self._facts(counters, values)
        return _joined(groups)

    def _middle(self, view: View, every_pile: bool) -> None:
        piles = []
        spreads = []
        for key, zone in view["zones"].items():
            about = self.labels.catalogue["zones"][key]
            name = self.labels.name("zones", key)
            if zone["count"] and about["visible"] == "all" and about["display"] == "open":
                spreads.append(_listed(name, self._cards(zone)))
            elif _is_listed_as_pile(zone, about, every_pile):
                top = _top_of(zone)
                on_top = f" ({self.words('on-top', card=self.labels.card(top))})" if top else ""
                piles.append([text(f"{name}: {zone['count']}{on_top}")])
        self.screen.flow(_joined(piles + self._facts(view["counters"], view["values"])))
        for spread in spreads:
            self.screen.flow(spread)

    def _facts(self, counters: Json, values: Json) -> list[list[Text]]:
        return [[text(each)] for each in self.labels.facts("counters", counters) + self.labels.facts("values", values)]

    def _cards(self, zone: ZoneView) -> list[str]:
        labels = [self.labels.card(card) for card in zone["cards"]]
        unseen = zone["count"] - len(labels)
        if unseen:
            labels.append(self.words("unseen", count=unseen))
        return labels


def _top_of(zone: ZoneView) -> CardView | None:
    return next((card for card in zone["cards"] if card.get("position") == 0), None)


def _is_listed_as_pile(zone: ZoneView, about: ZoneEntry, every_pile: bool) -> bool:
    is_main = about["display"] == "pile"
    is_face_up = about["visible"] == "all"
    if not zone["count"]:
        return is_main and not is_face_up
    shows_its_top = _top_of(zone) is not None and not is_face_up
    return is_main or every_pile or shows_its_top


def seat_of(view: View, name: str | None = None) -> PlayerView | None:
    """The viewer's, unless another is named."""
    return next((each for each in view["players"] if each["name"] == (name or view["viewer"])), None)


def _common_counters(view: View) -> list[str]:
    """Numbers that several players have. They get a column where there is room."""
    held = [
        key
        for each in view["players"]
        if each["in_game"]
        for key, value in each["counters"].items()
        if value and type(value) is int
    ]
    return [key for key in sorted(set(held) - _IN_COLUMNS) if held.count(key) > 1]


def _shortened(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else f"{title[:4]}."


def _widths(rows: list[list[Text]]) -> list[int]:
    return [max(cell.cell_len for cell in column) + _GUTTER for column in zip(*rows, strict=True)]


def life_of(player: PlayerView) -> str:
    return "/".join(
        str(each) for each in (player["counters"].get("life"), player["values"].get("max_life")) if each is not None
    )


def _listed(title: str, items: list[str], style: str = "cyan") -> list[Text]:
    first, *rest = [text(each + "," * (at < len(items))) for at, each in enumerate(items, 1)]
    return [Text.assemble(text(f"{title}:", style), " ", first), *rest]


def _joined(groups: list[list[Text]]) -> list[Text]:
    for group in groups[:-1]:
        group[-1].append(" ·", "dim")
    return [item for group in groups for item in group]
