"""Between a record and its stored document, which a checksum guards."""

import zlib
from typing import Any, TypeVar

import msgspec

from campaign_data.records import (
    FORMAT,
    Change,
    Document,
    Entry,
    Header,
    as_lean_tree,
    as_tree,
    from_tree,
    unknown_field,
)
from campaign_data.storage.packing import Steps, packed, unpacked

T = TypeVar("T")


class Unknown(ValueError):
    """A sound document holds something that this release has no name for."""


def sealed(record: object, steps: Steps | None = None) -> Document:
    """As it is stored, with a checksum that survives reformatting, but no change of content."""
    tree = as_tree(record)
    if isinstance(record, Header):
        tree["opening"] = as_lean_tree(record.opening)
    if isinstance(record, Entry):
        tree = {**packed(tree, {} if steps is None else steps), "format": FORMAT}
        if tree.setdefault("next_undo", 0) == record.number:
            del tree["next_undo"]
    return {**tree, "crc": _crc(tree)}


def is_sound(document: Any) -> bool:
    if not isinstance(document, dict) or "crc" not in document:
        return False
    tree = dict(document)
    crc = tree.pop("crc")
    if crc == _crc(tree):
        return True
    # Tools respell whole numbers. Format 1 wrote one field, the miles, as 12.0.
    tree = as_tree(tree)
    if crc == _crc(tree):
        return True
    return isinstance(tree.get("miles"), int) and crc == _crc(tree | {"miles": tree["miles"] * 1.0})


def format_of(document: Document) -> int:
    form: int = document.get("format", 1)
    return form


def record_in(document: Document, kind: type[T], steps: Steps, *, vetted: bool = False) -> T:
    """What a sound document says. Raises Unknown rather than leave any of it out.

    `vetted` spares the search for unknown fields, in a document that has been read before.
    """
    tree = dict(document)
    del tree["crc"]
    if (form := format_of(tree)) not in range(1, FORMAT + 1):
        raise Unknown(f"format {form}")
    try:
        if kind is Entry and tree.pop("format", 1) > 1:
            tree = {"next_undo": tree["number"], **unpacked(tree, steps, Change)}
        if form < FORMAT:
            from campaign_data.storage.upgrade.reshaping import reshaped

            tree = reshaped(tree, form)
        record = from_tree(tree, kind)
    except msgspec.ValidationError as error:
        raise Unknown(f"all that it holds ({error})") from None
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Unknown("how it is laid out") from None
    if not vetted and (field := unknown_field(tree, record)):
        raise Unknown(f"the field {field}")
    return record


def _crc(tree: Document) -> int:
    return zlib.crc32(msgspec.json.encode(tree, order="sorted"))
