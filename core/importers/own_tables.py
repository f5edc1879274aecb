"""A DM's own tables, in TOML."""

import re
import tomllib

import msgspec

from core.refusal import Refusal
from core.tables import Document


def read_tables(text: str) -> Document:
    try:
        document: Document = msgspec.to_builtins(tomllib.loads(text.removeprefix("\ufeff")))
    except (ValueError, RecursionError) as error:
        raise Refusal(_not_toml(text, error)) from None
    if not document:
        raise Refusal("It has no rows. In the shell, winded tables prints some to copy from.")
    return document


def _not_toml(text: str, error: Exception) -> str:
    if text.lstrip().startswith("{"):
        return "It is JSON, not TOML. For another tool's calendar, type: calendar import FILE"
    if not isinstance(error, tomllib.TOMLDecodeError):
        return "It is not TOML that can be read: a figure in it is too long or too deeply nested."
    hint = " Use straight quotes." if re.search("[“”]", text) else ""
    if re.search(r"= *\d+[/+-]\d", text):
        hint += ' Put a figure such as "1/2" or "3+3" in quotes.'
    if spaced := re.search(r"(?m)^ *(\w+(?: \w+)+) *=", text):
        hint += f' Put a name of several words in quotes: "{spaced[1][:60]}".'
    if re.search(r"(?m)\{[^}\n]*$", text):
        hint += " Keep a row in braces on one line."
    return f"It is not TOML: {str(error)[:200]}.{hint}"
