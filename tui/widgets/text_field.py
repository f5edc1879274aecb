"""A place to type."""

from textual.widgets import Input


class TextField(Input):
    """An Input that a paste cannot fill with characters which a terminal would obey."""

    def validate_value(self, value: str) -> str:
        return "".join(
            c if c >= " " and not "\x7f" <= c <= "\x9f" else " " if c == "\t" else "�"
            for c in value
        )
