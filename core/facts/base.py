"""What all facts have in common."""

from typing import ClassVar, Literal

from msgspec import Struct

Sight = Literal["as told", "in other words", "hidden"]
"""How much of a sentence the players get. In other words, it is told anew from its fact alone."""


class BaseFact(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="is", tag=True):
    """Stored with its class's name, as {"is": "Joined", "who": "Ann"}."""

    players: ClassVar[Sight] = "hidden"
    felt: ClassVar[bool] = False  # They know of it even if a ruling, which is hidden, caused it.


class OpenFact(BaseFact, frozen=True):
    """Something that the party sees for itself."""

    players = "as told"
