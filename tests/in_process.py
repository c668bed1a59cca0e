"""Calls the `bang` command in this process, which spares a test the start of Python and the first load of the rules."""

import gc
import io
import runpy
import subprocess
import sys
from pathlib import Path

import pytest


def call_command(arguments, typed, folder, environment):
    """Gives what `subprocess.run` would give. An error that the command does not handle is raised."""
    streams = {"stdin": _stream(typed), "stdout": _stream(""), "stderr": _stream("")}
    imported_before = set(sys.modules)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name, value in environment.items():
            patch.setenv(name, value)
        for name, stream in streams.items():
            patch.setattr(sys, name, stream)
        patch.setattr(sys, "argv", ["bang", *arguments])
        patch.setattr(sys, "path", list(sys.path))  # the command adds its folder, to find a user's bot
        # The command tunes the garbage collector for a process of its own.
        patch.setattr(gc, "freeze", lambda: None)
        patch.setattr(gc, "set_threshold", lambda *thresholds: None)
        try:
            status = _exit_status()
        finally:
            _forget_modules_in(folder, set(sys.modules) - imported_before)
    return subprocess.CompletedProcess(arguments, status, _written(streams["stdout"]), _written(streams["stderr"]))


def _stream(text):
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8", write_through=True)


def _written(stream):
    return stream.buffer.getvalue().decode()


def _exit_status():
    try:
        runpy.run_module("bang_engine", run_name="__main__")
    except SystemExit as ending:
        return ending.code or 0
    return 0


def _forget_modules_in(folder, names):
    """Another test may write a bot of the same name."""
    for name in names:
        file = getattr(sys.modules[name], "__file__", None)
        if file and Path(file).is_relative_to(folder):
            del sys.modules[name]
