"""Everything that has legs and breath: characters, animals, mounts with no name, and packs.

Each is handed to the rules as a `Character`, and `put` writes it back where it is kept.
"""

from msgspec.structs import replace

from core.play import Play
from core.state import Character, Mount, StaminaChase, State

BASE_CON = 10


def animals(state: State) -> list[Character]:
    """The named animals of every group, in the order they were added."""
    return [state.animals[id_] for id_ in sorted(state.animals)]


def herd(state: State) -> list[Character]:
    """The active group's named animals."""
    return [animal for animal in animals(state) if animal.group == state.active]


def beasts(state: State) -> list[Character]:
    """The active group's named animals, and its mounts with no name."""
    riders = (who for who in state.members if who.mount and who.mount.animal is None)
    return [*herd(state), *filter(None, (steed(state, who) for who in riders))]


def packs(state: State) -> list[Character]:
    if not isinstance(state.chase, StaminaChase):
        return []
    return [lane.pack for _, lane in sorted(state.chase.lanes.items()) if lane.pack]


def is_pack(state: State, who: Character) -> bool:
    return who.id not in state.characters and not who.kind


def named(state: State) -> list[Character]:
    """All whom a line can name."""
    return [*state.party, *animals(state), *packs(state)]


def find(state: State, id_: int) -> Character:
    if id_ < 0 and (mount := steed(state, state.characters[-id_])):
        return mount
    kept = state.characters.get(id_) or state.animals.get(id_)
    return kept or next(pack for pack in packs(state) if pack.id == id_)


def steed(state: State, who: Character) -> Character | None:
    """What they ride. A mount with no name takes the negative of its rider's id."""
    mount = who.mount
    if mount is None:
        return None
    if mount.animal is not None:
        return state.animals[mount.animal]
    return body_of(mount, -who.id, f"{who.name}'s {mount.name}", who.group)


def body_of(creature: Mount, id_: int, name: str, group: int) -> Character:
    return Character(
        id_,
        name,
        group,
        kind=creature.name,
        level=creature.hit_dice,
        con=BASE_CON + creature.hit_dice,
        move=creature.move,
        fly=creature.fly,
        swim=creature.swim,
        fatigue=creature.fatigue,
        spent=creature.spent,
        passed=creature.passed,
        barred=creature.barred,
    )


def mount_name(state: State, who: Character) -> str | None:
    """Star, or pony."""
    if who.mount is None:
        return None
    return who.mount.name if who.mount.animal is None else state.animals[who.mount.animal].name


def riders(state: State, animal: Character) -> list[Character]:
    """Only an animal that draws a wagon has more than one."""
    return [who for who in state.party if who.mount and who.mount.animal == animal.id]


def carried(state: State, carrier: Character) -> list[Character]:
    return [who for who in state.characters.values() if carrier.id in who.carriers]


def carriers(state: State, who: Character) -> list[Character]:
    return [find(state, id_) for id_ in who.carriers]


def put(play: Play, *bodies: Character) -> None:
    """Where a rider and a mount with no name both change, give the rider first."""
    play.put(*(body for body in bodies if body.id in play.state.characters))
    for body in bodies:
        if body.id < 0:
            _put_mount(play, body)
        elif body.kind:
            play.change(animals=play.state.animals | {body.id: body})
        elif body.id not in play.state.characters:
            _put_pack(play, body)


def _put_mount(play: Play, body: Character) -> None:
    rider = play.state.characters[-body.id]
    assert rider.mount is not None
    mount = replace(
        rider.mount, fatigue=body.fatigue, spent=body.spent, passed=body.passed, barred=body.barred
    )
    play.put(replace(rider, mount=mount))


def _put_pack(play: Play, pack: Character) -> None:
    chase = play.state.chase
    assert isinstance(chase, StaminaChase)
    own = {
        n: replace(lane, pack=pack)
        for n, lane in chase.lanes.items()
        if lane.pack and lane.pack.id == pack.id
    }
    play.change(chase=replace(chase, lanes=chase.lanes | own))
