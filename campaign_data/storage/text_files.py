"""Reading a file that the DM names."""

import os
from pathlib import Path

from campaign_data.storage.files import cause
from core.refusal import Refusal

MAX_BYTES = 1_000_000


def read_text(file: str) -> str:
    path = Path(os.path.expanduser(file))  # noqa: PTH111 - never raises
    try:
        if path.exists() and not path.is_file():
            raise Refusal(f"{path} is not a file.")
        with path.open("rb") as source:
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {cause(error)}.") from None
    if len(data) > MAX_BYTES:
        raise Refusal(f"{path.name} is over 1 MB, the limit for a file.")
    return decoded(data)


def decoded(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
