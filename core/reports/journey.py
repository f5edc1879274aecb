"""Where a group is, in words."""

from core import wording
from core.state import State


def whereabouts(state: State) -> str:
    """33 miles beyond Crow Ford. It is the same whether or not the group is lost."""
    group = state.group
    if group.place is None:
        return ""
    if group.beyond_mi is None:
        return f"last at {group.place}"
    beyond = f"{wording.miles(group.beyond_mi)} beyond" if group.beyond_mi else "at"
    return f"{beyond} {group.place}"
