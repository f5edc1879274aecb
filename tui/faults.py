"""A bug in Winded reaches the DM as a sentence, and its traceback goes to a file."""

import tempfile
import traceback


def report(error: BaseException) -> str:
    return filed("".join(traceback.format_exception(error)))


def filed(details: str) -> str:
    apology = "Winded met a fault of its own. What was logged is safe."
    try:
        with tempfile.NamedTemporaryFile(
            "w",
            encoding="utf-8",
            errors="replace",
            prefix="winded-fault-",
            suffix=".txt",
            delete=False,
        ) as file:
            file.write(details)
    except OSError:
        return apology
    return f"{apology} The details are in {file.name}"
