"""The lanes of a stamina chase: who is in them, and how far apart."""

from fractions import Fraction

from core.party import runners
from core.party.runners import InPack, OnFoot, Runner
from core.state import ZERO, Lane, Outcome, Pack, Person, StaminaChase, State


def who_in(state: State, lane: Lane) -> Person | Pack:
    return lane.pack or state.characters[lane.character or 0]


def runner_in(state: State, lane: Lane) -> Runner:
    if lane.pack:
        return InPack(lane.pack)
    who = who_in(state, lane)
    return runners.runner(state, who) if lane.uses_mount else OnFoot(who)


def by_id(state: State, chase: StaminaChase) -> dict[int, int]:
    """The number of each character's and each pack's lane."""
    return {who_in(state, lane).id: number for number, lane in chase.lanes.items()}


def told(state: State, lane: Lane) -> str:
    """Mike, or the worgs."""
    return f"the {lane.pack.name}" if lane.pack else who_in(state, lane).name


def free(chase: StaminaChase, *, flees: bool) -> dict[int, Lane]:
    return {
        number: lane
        for number, lane in sorted(chase.lanes.items())
        if lane.flees == flees and lane.state == "free"
    }


def gaps(chase: StaminaChase) -> dict[int, Fraction]:
    """To the foremost pursuer, or to the nearest runner ahead. A flier's can be below 0."""
    foremost = max(lane.position for lane in chase.lanes.values() if not lane.flees)
    fleeing = free(chase, flees=True).values() or [e for e in chase.lanes.values() if e.flees]
    ahead = sorted(lane.position for lane in fleeing)

    def gap(lane: Lane) -> Fraction:
        if lane.state == "caught":
            return ZERO
        if lane.flees:
            return lane.position - foremost
        return next((each - lane.position for each in ahead if each >= lane.position), ZERO)

    return {number: gap(lane) for number, lane in chase.lanes.items()}


def outcome(chase: StaminaChase) -> Outcome | None:
    states = {lane.state for lane in chase.lanes.values() if lane.flees}
    if "free" in states:
        return None
    return "mixed" if len(states) > 1 else "escaped" if "safe" in states else "caught"
