"""An older document, laid out as today's are. What needs the game's state is filled in later."""

from typing import Any

from campaign_data.records import Document

UNKNOWN_ID = 0

_ONE_NAME = ("who", "bearer")
_NAMES = ("who", "by", "caught", "awake")
_ONLY_PEOPLE = ("mount", "vessel")  # Format 1 wrote them out for a pack too, as null.


def reshaped(tree: Document, form: int) -> Document:
    if "opening" in tree:
        return tree | {"opening": _without_riding(tree["opening"])} if form == 1 else tree
    tree = tree | {"events": [_event(each) for each in tree["events"]]}
    if form == 1 and "changes" in tree:
        tree["changes"] = [_change(each) for each in tree["changes"]]
    if mending := tree.get("mending"):
        versions = [reshaped(each, form) for each in mending["versions"]]
        pieces = [[tree["number"], 0, len(versions)]] if versions else []
        tree["mending"] = mending | {"versions": versions, "pieces": pieces}
    return tree


def _event(event: Document) -> Document:
    """Travel and a place had fields of their own, beside the fact."""
    if not event.keys() & {"travel", "place", "fact"}:
        return event
    event = dict(event)
    travel, place, fact = (event.pop(key, None) for key in ("travel", "place", "fact"))
    if travel:
        fact = {"is": "Travel", **travel} | ({"benighted": True} if fact else {})
    elif place:
        fact = {"is": "Reached", **(fact or {}), "place": place}
    elif fact:
        fact = {key: _with_ids(key, value) for key, value in fact.items()}
        fact |= {"timer": UNKNOWN_ID} if fact["is"].startswith("Timer") else {}
    return event | {"fact": fact} if fact else event


def _with_ids(key: str, value: Any) -> Any:
    if key in _ONE_NAME and isinstance(value, str):
        return [UNKNOWN_ID, value]
    if key in _NAMES and isinstance(value, list):
        return [[UNKNOWN_ID, name] for name in value]
    return value


def _change(change: Document) -> Document:
    if not change["path"].startswith("chase"):
        return change
    name = change["path"].rpartition(".")[2]
    return {key: _without_riding({name: side})[name] for key, side in change.items()}


def _without_riding(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    tree = {key: _without_riding(value) for key, value in tree.items()}
    if isinstance(pack := tree.get("pack"), dict):
        tree["pack"] = {k: v for k, v in pack.items() if k not in _ONLY_PEOPLE or v is not None}
    return tree
