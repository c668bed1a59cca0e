"""The listing of `frontends/cli/` reads as the list of commands."""

import pkgutil

import pytest
import typer

from bang_engine.frontends import cli

COMMANDS = typer.main.get_command(cli.app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_in_the_file_of_its_name(name):
    assert COMMANDS[name].callback.__module__ == f"{cli.__name__}.{name}"


def test_every_file_is_a_command():
    files = {module.name for module in pkgutil.iter_modules(cli.__path__) if not module.ispkg}
    assert files == set(COMMANDS)
