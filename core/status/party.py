"""The characters and the chase, as JSON."""

from typing import Any

from core.rules import stamina
from core.rules.chases import lanes
from core.rules.rates import attack, rates
from core.state import Character, InitiativeChase, State
from core.status.figures import plain


def figures(state: State) -> dict[str, Any]:
    return {"party": [_character(state, who) for who in state.party], "chase": _chase(state)}


def _character(state: State, who: Character) -> dict[str, Any]:
    own = rates(who, state.settings)
    return {
        "name": who.name,
        "group": state.groups[who.group].name,
        "move": plain(own.move.value),
        "run": plain(own.run.value),
        "swim": plain(own.swim.value),
        "con": stamina.con_now(who),
        "con_full": who.con,
        "wind": plain(stamina.wind(who)),
        "hp": who.hp,
        "hp_max": stamina.hp_max(who),
        "attack": attack(who),
        "fatigue": who.fatigue.days,
        "distance_ft": plain(who.distance_ft),
        "hungry": who.upkeep.hungry,
        "thirsty": who.upkeep.thirsty,
    }


def _chase(state: State) -> dict[str, Any] | None:
    chase = state.chase
    if chase is None:
        return None
    common = {"elapsed_s": chase.elapsed_s, "outcome": chase.outcome}
    if isinstance(chase, InitiativeChase):
        return common | {"gap_ft": plain(chase.gap), "runners": []}
    runners = [
        {
            "name": lanes.runner(state, lane).name,
            "position_ft": plain(lane.position),
            "gap_ft": plain(lanes.gap(chase, lane)),
            "con": stamina.con_now(lanes.runner(state, lane)),
            "order": lane.order,
            "state": lane.state,
            "caught_s": plain(lane.stopped_s) if lane.state == "caught" else None,
        }
        for _, lane in sorted(chase.lanes.items())
    ]
    return common | {"gap_ft": None, "runners": runners}
