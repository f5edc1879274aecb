"""The price of a forced march: fatigue, each evening's checks, and the bar after a failure."""

from collections.abc import Callable

from msgspec.structs import replace

from core.events import Die
from core.play import Play
from core.rules.tables.abilities import row
from core.rules.tables.creatures import DEATH_SAVE
from core.state import Character, Fatigue, Mount, State
from core.wording import listed


def strain(play: Play) -> None:
    """Whoever bears the forced pace, on two legs or four, will owe a check."""

    def owing(fatigue: Fatigue) -> Fatigue:
        return replace(fatigue, owes_check=True)

    play.put(
        *(
            _with_mount(who, owing) if who.mount else replace(who, fatigue=owing(who.fatigue))
            for who in play.state.members
            if who.mount or not who.down
        )
    )


def end_forced_day(play: Play) -> None:
    if play.group.day.forced:
        play.change_group(day=replace(play.group.day, forced=False, closed=True))
    _check_walkers(play)
    _check_mounts(play)


def barred_by(state: State) -> str:
    """Whose failed check stops the active group from forcing, if anyone's."""
    walkers = [who.name for who in state.members if who.fatigue.failed]
    mounts = {who.mount.name: 0 for who in state.members if who.mount and who.mount.fatigue.failed}
    return listed(walkers + [f"the {name}" for name in mounts])


def shed(play: Play, half_days: int) -> None:
    def rested(fatigue: Fatigue) -> Fatigue:
        return set_days(fatigue, max(0, fatigue.days - half_days))

    for who in play.state.members:
        if who.fatigue.days or (who.mount and who.mount.fatigue.days):
            play.put(_with_mount(replace(who, fatigue=rested(who.fatigue)), rested))
            play.explain("core", "Each half day of rest removes 1 fatigue.")
            play.explain("ruling", "A half day is five hours of one rest between 08:00 and 18:00.")


def set_days(fatigue: Fatigue, days: int) -> Fatigue:
    return replace(fatigue, days=days, failed=fatigue.failed and days > 0)


def _check_walkers(play: Play) -> None:
    walkers = [who for who in play.state.members if who.fatigue.owes_check]
    targets = [min(19, who.con - who.fatigue.days - 1) for who in walkers]
    dice = [
        Die(
            play.clock,
            who.name,
            "Con check for the forced march",
            20,
            "player",
            target,
            kind="con check",
            of=who.id,
        )
        for who, target in zip(walkers, targets, strict=True)
    ]
    checked = []
    for who, roll in zip(walkers, play.cup.roll(dice), strict=True):
        fatigue = _checked(who.fatigue, roll.passed)
        checked.append(replace(who, fatigue=fatigue))
        play.tell(
            f"{who.name} {'passed' if roll.passed else 'failed'} the Con check: {roll.told}. "
            f"Fatigue {fatigue.days}, -{fatigue.days} to attack.",
            "plain" if roll.passed else "warning",
        )
        play.explain("core", f"{who.name} checks on Con {who.con} - fatigue or less; a 20 fails.")
    if checked:
        play.put(*checked)
        play.explain("core", "A forced day adds 1 fatigue, which is also the penalty to attack.")


def _check_mounts(play: Play) -> None:
    kinds: dict[str, list[tuple[Character, Mount]]] = {}
    for who in play.state.members:
        if who.mount and who.mount.fatigue.owes_check:
            kinds.setdefault(who.mount.name, []).append((who, who.mount))
    for name, riders in kinds.items():
        days = max(mount.fatigue.days for _, mount in riders) + 1
        save = row(DEATH_SAVE, riders[0][1].hit_dice)
        die = Die(
            play.clock,
            name,
            "save against death",
            20,
            "dm",
            at_least=save + days,
            kind="death save",
        )
        (roll,) = play.cup.roll([die])
        for who, mount in riders:
            tired = replace(mount, fatigue=_checked(mount.fatigue, roll.passed))
            play.put(replace(who, mount=tired))
        play.tell(
            f"The {name} {'passed' if roll.passed else 'failed'} the save against death: "
            f"{roll.told}. Fatigue {days}.",
            "plain" if roll.passed else "warning",
        )
        play.explain("book", f"A forced {name} saves on {save} or more, at minus its fatigue.")


def _checked(fatigue: Fatigue, passed: bool) -> Fatigue:
    return Fatigue(fatigue.days + 1, fatigue.failed or not passed)


def _with_mount(who: Character, change: Callable[[Fatigue], Fatigue]) -> Character:
    if who.mount is None:
        return who
    return replace(who, mount=replace(who.mount, fatigue=change(who.mount.fatigue)))
