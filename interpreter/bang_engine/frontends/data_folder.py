"""Says where the user's saved games and the server's database lie."""

from __future__ import annotations

from pathlib import Path

import platformdirs

_APPLICATION = "bang-engine"
_DATABASE = "tables.sqlite"


def data_folder() -> Path:
    return platformdirs.user_data_path(_APPLICATION, appauthor=False)


def default_database() -> Path:
    """Gives the database that a server uses without `--db`."""
    # On Windows, version 0.1 made it one folder further down. One that is there stays in use.
    older_database = platformdirs.user_data_path(_APPLICATION) / _DATABASE
    if older_database.exists():
        return older_database
    return data_folder() / _DATABASE
