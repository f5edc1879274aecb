"""What all facts have in common."""

from msgspec import Struct


class BaseFact(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="is", tag=True):
    """Stored with its class's name, as {"is": "Joined", "who": "Ann"}."""
