"""A bug in Winded reaches the DM as a sentence, and its traceback goes to a file."""

import tempfile
import traceback


def report(error: BaseException) -> str:
    apology = f"Winded met a fault of its own ({type(error).__name__}). What was logged is safe."
    try:
        with tempfile.NamedTemporaryFile(
            "w",
            encoding="utf-8",
            errors="replace",
            prefix="winded-fault-",
            suffix=".txt",
            delete=False,
        ) as file:
            traceback.print_exception(error, file=file)
    except OSError:
        return apology
    return f"{apology} The details are in {file.name}"
