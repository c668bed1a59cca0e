"""Lets each pack keep its own names. Where two define the same one, one of them is filed under a longer key."""

from __future__ import annotations

import re
from collections import defaultdict
from typing import NamedTuple

from ..language.names import fold
from ..language.primitives import PRIMITIVES, RESERVED
from ..language.symbols import Scopes
from .book import HOLDERS
from .finder import CORE, Pack, built_in, in_order
from .nodes import Map

_LANGUAGE = ""  # stands for a pack, as the owner of the primitives
_CALLABLE = ("zones", "counters", "actions", "values")
_SECTIONS = (*_CALLABLE, "prompts", "words", "priorities", "invariants", "rules")
_ALTERING = ("change", "add")


class _Claim(NamedTuple):
    pack: str
    is_public: bool
    is_shown: bool = False  # views or moves spell it


def space_of(section: str) -> str:
    """Sections whose names are called in the same way share one space."""
    return "" if section in _CALLABLE else section


def scopes_of(documents: list[tuple[Pack, Map]]) -> Scopes:
    packs, scopes = {pack.id: pack for pack, _ in documents}, Scopes()
    reserved = {fold(name) for _, document in documents for name in document.several("reserves")}
    relied_on = {key: _relied_on(key, packs, documents) for key in packs}
    for (space, name), claims in _claims(documents).items():
        may_differ = name not in reserved if reserved else claims[0].pack == _LANGUAGE
        if len(claims) > 1 and may_differ and not _is_redefined(space, claims, relied_on):
            keys = {each.pack: _longer(name, each.pack) for each in claims} | {max(claims, key=_rank).pack: name}
            scopes.spellings |= dict.fromkeys(keys.values(), name)
            scopes.primitives |= {keys[_LANGUAGE]: PRIMITIVES[name]} if _LANGUAGE in keys else {}
            scopes.keys |= {(key, space, name): keys[_meant(key, claims, relied_on[key]).pack] for key in packs}
    core = {name for pack, each in documents if pack.id in CORE for part in _CALLABLE for name in each.section(part)}
    yielding = (set(PRIMITIVES) - RESERVED) | (core - reserved - RESERVED if reserved else set())
    for pack, document in (each for each in documents if each[0].id not in CORE):
        own = (name for section in ("words", "types", *HOLDERS[1:]) for name in document.section(section))
        scopes.constants |= {
            (pack.id, name) for name in own if name in yielding and (pack.id, "", name) not in scopes.keys
        }
    return scopes


def _claims(documents: list[tuple[Pack, Map]]) -> dict[tuple[str, str], list[_Claim]]:
    """By space and name, each pack that defines it."""
    exports: dict[str, set[str]] = {}
    for pack, document in (each for each in documents if "exports" in each[1]):
        exports.setdefault(pack.id, set()).update(map(fold, document["exports"]))
    claims = defaultdict(list, {("", name): [_Claim(_LANGUAGE, True)] for name in PRIMITIVES})
    for pack, document in documents:
        for section in _SECTIONS:
            for name, entry in document.section(section).items():
                is_shown = _is_shown(section, entry)
                is_public = section == "zones" or name in exports.get(pack.id, {name})
                if all(each.pack != pack.id for each in claims[space_of(section), name]):
                    claims[space_of(section), name].append(_Claim(pack.id, is_public, is_shown))
    return {key: each for key, each in claims.items() if key[0] or key[1] not in RESERVED}


def _is_shown(section: str, entry: Map) -> bool:
    if section == "counters":
        return entry.word("visible") != "nobody"
    return entry.flag("shown") or entry.flag("signal") if section in ("actions", "values") else True


def _relied_on(key: str, packs: dict[str, Pack], documents: list[tuple[Pack, Map]]) -> set[str]:
    """The packs that it requires, or whose cards it alters, apart from the core."""
    paths = (path for pack, each in documents if pack.id == key for verb in _ALTERING for path in each.section(verb))
    altered = {tuple(path.split(".")[:2]) for path in paths if path.split(".")[0] in HOLDERS[1:] and "." in path}
    owners = {pack.id for pack, each in documents if any(name in each.section(part) for part, name in altered)}
    return (owners | {each.id for each in in_order(packs, [key])}) - {key, *CORE}


def _is_redefined(space: str, claims: list[_Claim], relied_on: dict[str, set[str]]) -> bool:
    """Who defines what a pack that he builds on offers him has most likely meant to change it."""
    offered = {each.pack for each in claims if space == "rules" or (not space and each.is_public)}
    return any(offered & relied_on.get(each.pack, set()) for each in claims)


def _rank(claim: _Claim) -> tuple[bool, ...]:
    """The highest keeps the plain name, so that no new name of ours changes how a user's pack is spelt."""
    return claim.pack not in (_LANGUAGE, *CORE), claim.is_shown, claim.is_shown == (claim.pack in built_in())


def _meant(pack: str, claims: list[_Claim], relied_on: set[str]) -> _Claim:
    def nearness(claim: _Claim) -> tuple[bool, ...]:
        is_ours = claim.pack in (_LANGUAGE, *CORE) and claim.is_public
        return claim.pack == pack, claim.pack in relied_on, is_ours, claim.is_public, *_rank(claim)

    return max(claims, key=nearness)


def _longer(name: str, pack: str) -> str:
    words = re.findall(r"\w+", pack.replace("+", " 2")) or ["the", "language"]
    return "-".join([name, "of", *words])
