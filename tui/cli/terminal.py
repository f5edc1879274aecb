"""Giving the terminal to a screen, whatever then becomes of the terminal."""

import codecs
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from core.refusal import Refusal

if TYPE_CHECKING:
    from textual.app import App

_LOOK_EVERY_S = 0.5


def needs_a_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        raise Refusal("The dashboard needs a terminal. From a script, use: winded do LINE")


def show(app: "App[Any]") -> None:
    """Run a screen. If it crashes, the process ends with a sentence and a failing status."""
    from rich.console import Console

    needs_a_terminal()
    _forgive_stray_bytes()
    crash = io.StringIO()
    app.error_console = Console(file=crash, width=app.console.width)
    with _drawing_on_the_terminal(), _ending_with_the_terminal():
        app.run()
    if app.return_code:
        from tui.faults import filed

        sys.exit(filed(crash.getvalue()))


@contextmanager
def _drawing_on_the_terminal() -> Iterator[None]:
    """Textual draws on standard error, which may have been sent to a file."""
    errors = os.dup(2)
    os.dup2(1, 2)
    try:
        yield
    finally:
        os.dup2(errors, 2)
        os.close(errors)


@contextmanager
def _ending_with_the_terminal() -> Iterator[None]:
    """Without a hang-up signal, Textual would spin on a dead terminal and the lock stay held."""
    closed = threading.Event()

    def watch() -> None:
        while not closed.wait(_LOOK_EVERY_S):
            if not os.isatty(0):  # An orderly exit would wait for ever to draw its goodbye.
                os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        closed.set()


def _forgive_stray_bytes() -> None:
    """Textual's keyboard decoder is strict and has no setting, so it is handed a kinder one."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        codecs.register_error("as-western", _as_western)
        decoder = partial(codecs.getincrementaldecoder("utf-8"), errors="as-western")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: decoder


def _as_western(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("windows-1252", "replace"), error.end
