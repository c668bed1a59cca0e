"""A bot written by hand for the base game, to measure the learned ones against. They never train with it.

It keeps one number for each player: how far he has sided with the Sheriff.
"""

from __future__ import annotations

from random import Random

from bang_engine import Json, Rules, Seat

GUNS = {"volcanic": 1, "schofield": 2, "remington": 3, "rev-carabine": 4, "winchester": 5}
# From the first that it would discard to the last.
KEEPING = (
    "dynamite schofield remington rev-carabine winchester saloon duel scope general-store volcanic bang indians "
    "cat-balou gatling jail panic mustang barrel missed beer stagecoach wells-fargo"
)
ATTACKS = {"bang": 1, "missed": 1, "duel": 1, "jail": 0.7, "panic": 0.5, "cat-balou": 0.5}


class Yardstick:
    def __init__(self, rules: Rules, seed: int) -> None:
        self.chance, self.told, self.rounds = Random(seed), 0, 0.0
        self.loyalty: dict[str, float] = {}

    def choose(self, seat: Seat) -> str:
        view = seat.view()
        self.seats = {each["name"]: each for each in view["players"] if each["in_game"]}
        self.me, self.hand = self.seats[seat.player], self.cards(seat.player, "hand")
        self.discarded = view["zones"]["discard"]["cards"]
        self.watch(seat.events(self.told), view["players"])
        prompt = view["decision"]["prompt"]
        best = max(view["decision"]["options"], key=lambda each: (self.score(each, prompt), self.chance.random()))
        return str(best["sentence"])

    def watch(self, events: list[Json], players: list[Json]) -> None:
        sides = {each["name"]: {"sheriff": 2, "deputy": 1, "outlaw": -1}.get(each["role"]) for each in players}
        for event in events:
            self.told = event["number"] + 1
            self.rounds += (event.get("action") == "start_turn") / len(players)
            if event["kind"] == "play" and event["source"] in ATTACKS and len(event["targets"]) == 1:
                doer, victim = event["player"], event["targets"][0]
                side = sides[victim] or max(-1, min(1, self.loyalty.get(victim, 0))) / 2
                self.loyalty[doer] = self.loyalty.get(doer, 0) - ATTACKS[event["source"]] * side

    def cards(self, name: str, zone: str) -> list[str]:
        return [card["id"] for card in self.seats[name]["zones"][zone]["cards"]]

    def life(self, name: str) -> int:
        return int(self.seats[name]["counters"].get("life", 0))

    def enmity(self, name: str) -> float:
        """Above 0 for somebody whom it would attack."""
        role, loyalty = self.me["role"], max(-2, min(2, self.loyalty.get(name, 0))) / 2
        if name == self.me["name"]:
            return -2
        if len(self.seats) == 2:
            return 1
        if self.seats[name]["role"] == "sheriff":
            return 2 if role == "outlaw" else -2
        if role == "outlaw":
            return 0.2 + loyalty
        if role == "renegade":
            return 0.7 - loyalty / 2
        return (0.3 if role == "deputy" else 0.05) + self.rounds / 15 - loyalty * 0.8

    def urge(self, name: str) -> float:
        return self.enmity(name) * (1 + 1 / max(1, self.life(name)))

    def worth(self, card: str) -> float:
        order = KEEPING.split()
        is_useless = (card == "beer" and len(self.seats) == 2) or card in self.cards(self.me["name"], "table")
        return 0 if is_useless else (order.index(card) if card in order else 10) - 3 * max(0, self.hand.count(card) - 1)

    def score(self, option: Json, prompt: Json) -> float:
        card = option.get("played_as") or option.get("card", {}).get("id", "")
        if option["verb"] in ("pass", "end"):
            return 0
        match prompt["key"]:
            case "play_phase":
                return self.play(card, option.get("target", ""))
            case "shoot":
                is_enough = self.hand.count("missed") >= prompt["arguments"].get("misses", 1) or "played_as" in option
                return 2 if option["verb"] == "use" else 1 if is_enough else -1
            case "pick_card":
                is_burden = card in ("jail", "dynamite")
                return self.enmity(option["owner"]) * (-1 if is_burden else 1.2 if card in ("barrel", "mustang") else 1)
            case "check":
                suit = option["card"]["suit"]
                return suit != "spades" if prompt["cause"]["source"] == "dynamite" else suit == "hearts"
            case "draw_phase":
                return self.urge(option["target"]) if "target" in option else self.worth(self.discarded[0]["id"]) - 15
            case "discard":
                return -self.worth(card)
        return 1 + self.worth(card) if option["verb"] != "use" else 0.5

    def play(self, card: str, target: str) -> float:
        name = self.me["name"]
        wounds = {each: seat["values"]["max_life"] > self.life(each) for each, seat in self.seats.items()}
        if card in GUNS:
            is_longer = GUNS[card] > self.me["values"]["reach"] and "volcanic" not in self.cards(name, "table")
            is_close = any(self.me["values"]["distance"].get(each) == 1 and self.enmity(each) > 0.5 for each in wounds)
            return 7 if is_longer or (card == "volcanic" and is_close and self.hand.count("bang") > 1) else -1
        wishes = {
            "stagecoach": (9, 1),
            "wells-fargo": (9, 1),
            "general-store": (8, 1),
            "barrel": (8, 1),
            "mustang": (8, 1),
            "scope": (8, 1),
            "beer": (6, wounds[name] and len(wounds) > 2),
            "sid-ketchum": (1, wounds[name] and len(self.hand) > self.life(name) + 1),
            "saloon": (1, -sum(self.urge(each) for each in wounds if wounds[each])),
            "gatling": (4, sum(self.urge(each) for each in wounds if each != name)),
            "indians": (4, sum(self.urge(each) for each in wounds if each != name)),
        }
        if target:
            urge, may_duel = self.urge(target), "bang" in self.hand or not self.seats[target]["zones"]["hand"]["count"]
            wishes = {"panic": (5, urge), "cat-balou": (5, urge), "jail": (1, urge), "bang": (2, urge)}
            wishes["duel"] = 3, urge * may_duel
        rank, wish = wishes.get(card, (0, 0))
        return rank + min(wish, 9) / 10 if wish > 0 else -1
