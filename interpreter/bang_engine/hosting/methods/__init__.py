"""The protocol's methods, with a file for each subject.

To add a method:

1. In `schema/protocol.schema.json`, define `NAME.params` and `NAME.result`, and list the name in `request`.
2. Write its function under `@method("NAME")` in the file of its subject. A new file must be imported below.
3. Run `npm run types`, and give it a row in `docs/protocol.md`.

The function takes the context, the client, and the parameters by name, which the schema has checked by then. It refuses
by raising a `Refusal`, whose sentence is in the section `refusals` of `wording/`.
"""

from . import lifecycle, moves, packs, saves, seats, server, watching  # noqa: F401 - importing them fills FUNCTIONS
from .registry import FUNCTIONS

__all__ = ["FUNCTIONS"]
