"""The checks that several methods make. Each raises a `Refusal`, unless it gives a yes or a no."""

from __future__ import annotations

from ...api.rules import Rules
from ...bots.roster import BOTS
from ...protocol.client import Client
from ...protocol.refusals import Refusal
from ...wording import Sentence, sentence_of
from ..practices import Need
from ..seating import Seating
from ..table import HostedTable
from ..tokens import fits, hashed
from .context import MethodContext


def may_create(context: MethodContext, client: Client, key: str | None) -> bool:
    if not client.needs_key:
        return True
    if not context.network.key:
        return False
    return fits(key, hashed(context.network.key))


def must_have_key(context: MethodContext, client: Client, key: str | None) -> None:
    if not may_create(context, client, key):
        raise Refusal("wrong_key", Sentence("refusals.needs-key"))


def player_or_host(table: HostedTable, token: str | None, host_token: str | None) -> str | None:
    """Gives the player, or None for the host."""
    if token:
        return table.player_of(token)
    table.must_be_host(host_token)
    return None


def must_know_bot(name: str | None) -> None:
    if name is not None and name not in BOTS:
        raise Refusal("invalid_params", Sentence("refusals.no-such-bot", name=name, bots=", ".join(BOTS)))


def language_of(rules: Rules, wanted: str) -> str:
    """Gives the nearest language that those rules have."""
    try:
        return rules.texts(wanted).lang
    except ValueError as error:
        raise Refusal("invalid_params", sentence_of(error)) from None


async def admit_practices(context: MethodContext, client: Client, table: HostedTable, seating: Seating) -> None:
    """Refuses a new seating whose bots would have to practise beyond the limit."""
    if table.has_ended:
        return
    for bot in sorted(seating.practised_bots - table.seating.practised_bots):
        await context.practices.admit(Need.of(bot, table.game), client.trusted)
