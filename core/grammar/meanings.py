"""Whom a line's names stood for, so that it means the same when a mending plays it again."""

from dataclasses import dataclass, field


@dataclass
class Meanings:
    """Ids, by the kind of thing and the word that was typed for it: `character:al`."""

    then: dict[str, int] = field(default_factory=dict)
    now: dict[str, int] = field(default_factory=dict)
