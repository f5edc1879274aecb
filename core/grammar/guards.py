"""Why a command is unavailable just now."""

from core.state import InitiativeChase, State


class Idle(str):
    """A reason that leaves a line with nothing to do, so that a replay may pass it over."""

    __slots__ = ()


def a_party(state: State) -> str | None:
    return None if state.members else "Nobody is in this group yet. Try: add Darien"


def no_chase(state: State) -> str | None:
    if state.chase is None:
        return None
    if state.chase.outcome:
        return "The chase is decided but still open. Type end to close it first."
    return "That must wait until the chase is over. Type go for the next step, or end to stop it."


def nobody_running(state: State) -> str | None:
    """A fight may follow a catch while the chase is still on the screen."""
    return None if state.chase and state.chase.outcome else no_chase(state)


def a_chase(state: State) -> str | None:
    if state.chase:
        return None
    return Idle("There is no chase. Try: chase worgs gap 200ft goal 600ft")


def undecided(state: State) -> str | None:
    if state.chase and state.chase.outcome:
        return Idle(f"The chase is over ({state.chase.outcome}). Type end to close it.")
    return None


def running_on(state: State) -> str | None:
    if state.settings.running == "off":
        return "These rules have no running. To allow it, type: rule running stamina"
    return None


def has_orders(state: State) -> str | None:
    if isinstance(state.chase, InitiativeChase):
        return "A chase by initiative has no orders. Type go to roll, or end to stop it."
    return undecided(state)
