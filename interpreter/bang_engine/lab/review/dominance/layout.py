"""Lays out a sample table for one card, in the words of a scenario."""

from __future__ import annotations

from dataclasses import dataclass

from ....api.records import Json
from ....packs.book import Kind
from ....scenarios.writing import SEAT_NAMES
from .samples import Act, Occasion, Props, SampleTable

_USUAL_DECK = 3  # cards, for the draws of one play
_DRAWN_IN_A_TURN = 2


@dataclass(frozen=True)
class Layout:
    props: Props
    occasion: Occasion
    table: SampleTable
    most_life: int  # that the holder can have with either card

    @property
    def seats(self) -> tuple[str, ...]:
        return SEAT_NAMES[: self.table.seats]

    def as_table(self, kind: Kind) -> Json:
        """Gives the keys with which a scenario starts."""
        step = self.as_step(kind, self.seats)
        players = {seat: {key: each for key, each in step[seat].items() if each != []} for seat in self.seats}
        return {"players": players, "deck": step["deck"]}

    def as_step(self, kind: Kind, living: tuple[str, ...]) -> Json:
        """Gives what a `set` step holds."""
        holder = self.occasion.holder
        step: Json = {seat: self._holder(kind) if seat == holder else self._other(seat) for seat in living}
        if self.table.is_furnished and self.props.furniture:
            neighbour = living[-1] if holder == living[1] else living[1]
            if neighbour != holder:
                step[neighbour]["table"] = [self.props.furniture.id]
        has_round = not {Act.END_TURN, Act.ROUND, Act.HOSTILE_ROUND}.isdisjoint(self.occasion.acts)
        deck = [self.props.attack.id] * (_DRAWN_IN_A_TURN * len(living) if has_round else _USUAL_DECK)
        return step | {"deck": [self.table.top_card, *deck] if self.table.top_card else deck}

    def _other(self, seat: str) -> Json:
        props = self.props
        answer = props.defence if props.defence and self.occasion.is_defended else props.attack
        weapon = props.volley if props.volley and Act.VOLLEY in self.occasion.acts else props.attack
        hand = [weapon.id] if seat == SEAT_NAMES[0] else [answer.id] * self.table.others_cards
        return {"life": 1 if self.occasion.is_lethal else self.table.others_life, "hand": hand, "table": []}

    def _holder(self, kind: Kind) -> Json:
        props = self.props
        hand = [props.attack.id] * self.table.spare_cards
        in_play = []
        if self.table.is_furnished and props.furniture and props.defence:
            hand[:2] = [props.furniture.id, props.defence.id]
            if "firearm" not in kind.types:
                in_play.append(props.furniture.id)
        if Act.REMEDY in self.occasion.acts and props.remedy:
            hand.append(props.remedy.id)
        if self.occasion.has_gamble and props.gamble:
            in_play.append(props.gamble.id)
        if self.occasion.has_hazard and props.hazard:
            in_play.append(props.hazard.id)
        seat = {"life": min(self.table.life, self.most_life), "hand": hand, "table": in_play}
        if kind.section == "characters":
            return {"character": kind.id} | seat
        if self.occasion.is_in_play:
            return seat | {"table": [kind.id, *in_play]}
        return seat | {"hand": [kind.id, *hand]}
