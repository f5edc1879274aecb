"""Giving the terminal to a screen."""

import sys

from core.refusal import Refusal


def needs_a_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The dashboard needs a terminal. From a script, use: winded do LINE")
