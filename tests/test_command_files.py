"""The listing of `frontends/cli/` reads as the list of commands."""

import pkgutil

import pytest
import typer

from bang_engine.frontends import cli
from bang_engine.frontends.cli.support.errors import BadInput
from bang_engine.frontends.cli.support.flags import edits_from

COMMANDS = typer.main.get_command(cli.app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_in_the_file_of_its_name(name):
    assert COMMANDS[name].callback.__module__ == f"{cli.__name__}.{name}"


def test_every_file_is_a_command():
    files = {module.name for module in pkgutil.iter_modules(cli.__path__) if not module.ispkg}
    assert files == set(COMMANDS)


def test_one_path_cannot_be_added_twice_even_with_the_same_value():
    with pytest.raises(BadInput, match="given twice"):
        edits_from(None, ["cards.x.copies=1", "cards.x.copies=1"], None)
