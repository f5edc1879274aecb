"""Whose turn it is, when the party is split."""

from core.state import Group, State


def behind(state: State) -> Group | None:
    """The group that should play next, if the clocks differ."""
    last = min(state.all_groups, key=lambda group: group.clock)
    return last if any(group.clock > last.clock for group in state.groups.values()) else None
