"""One runner's whole course under a standing order, as a few stretches of steady speed.

A course depends on nobody else's. The step, the forecast and the odds all read the same one.
"""

from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from core.rules import stamina
from core.rules.runners import speed
from core.state import ZERO, Character, Gait, Lane, Order, Settings, State

STEP_S = 10
FOREVER = 10**12
SLOWER: dict[Order, Order] = {"sprint": "run", "run": "jog", "jog": "walk"}
PAID: dict[Order, Gait] = {"sprint": "sprint", "run": "run", "jog": "jog"}


class Stretch(NamedTuple):
    start: int
    end: int
    origin: Fraction  # Where this speed would have put the runner at second 0.
    speed: Fraction
    pace: Order
    order: Order  # Faster than the pace while a spent runner finishes a step for free.


class Save(NamedTuple):
    second: int
    gait: Gait
    passed: bool


class Course(NamedTuple):
    stretches: tuple[Stretch, ...]
    saves: tuple[Save, ...]

    def stretch_at(self, time: Fraction | int) -> Stretch:
        return next(stretch for stretch in self.stretches if time < stretch.end)

    def position(self, time: Fraction | int) -> Fraction:
        stretch = self.stretch_at(time)
        return stretch.origin + stretch.speed * time

    def reaches(self, position: Fraction | None, by: int = FOREVER) -> Fraction | None:
        """The moment of arriving, if it comes by then."""
        if position is None:
            return None
        if self.stretches[0].origin >= position:
            return ZERO
        for start, end, origin, feet_s, _, _ in self.stretches:
            if start >= by:
                break
            if feet_s and (time := (position - origin) / feet_s) <= min(end, by):
                return time
        return None

    def catches(self, quarry: "Course", by: Fraction | int) -> Fraction | None:
        """The exact moment of drawing level, if it comes by then."""
        mine, theirs = iter(self.stretches), iter(quarry.stretches)
        hunter, hunted = next(mine), next(theirs)
        while max(hunter.start, hunted.start) < by:
            end = min(hunter.end, hunted.end)
            if hunter.speed > hunted.speed:
                time = (hunted.origin - hunter.origin) / (hunter.speed - hunted.speed)
                if time <= end:
                    return time if time <= by else None
            if end == FOREVER:
                break
            hunter = next(mine) if hunter.end == end else hunter
            hunted = next(theirs) if hunted.end == end else hunted
        return None


Branches = list[tuple[Fraction, Course]]
"""The courses that a runner's saves may lead to, each with its chance."""


def can_pay(who: Character, order: Order) -> bool:
    return order not in PAID or stamina.most_s(who, PAID[order]) > 0


def fastest_payable(who: Character, order: Order) -> Order:
    while not can_pay(who, order):
        order = SLOWER[order]
    return order


def plot(who: Character, lane: Lane, settings: Settings, fails: Collection[Gait] = ()) -> Course:
    """The course if the saves for the gaits in `fails` are failed and any others passed."""
    stretches: list[Stretch] = []
    saves: list[Save] = []
    now, position = 0, lane.position
    order = lane.order if speed(replace(who, mount=None), State(settings), "run") else "stand"

    def hold(pace: Order, seconds: int) -> None:
        nonlocal now, position
        if seconds:
            feet_s = speed(replace(who, mount=None), State(settings), pace)
            stretches.append(
                Stretch(now, now + seconds, position - feet_s * now, feet_s, pace, order)
            )
            now, position = now + seconds, position + feet_s * seconds

    while order in PAID:
        gait = PAID[order]
        lasts = stamina.most_s(who, gait)
        if (due := stamina.save_due_s(who, gait)) is not None:
            saves.append(Save(now + due, gait, gait not in fails))
            who = stamina.after_save(who, gait, gait not in fails)
            lasts = due if gait in fails else lasts
        hold(order, lasts)
        hold(SLOWER[order], STEP_S - now % STEP_S)
        who = stamina.exert(who, gait, lasts)
        order = fastest_payable(who, SLOWER[order])
    hold(order, FOREVER - now)
    return Course(tuple(stretches), tuple(saves))


def branches(
    who: Character, lane: Lane, settings: Settings, goal: Fraction | None, by: Fraction | int
) -> Iterator[tuple[Fraction, Course]]:
    """Every way the saves can fall before the goal or that time, with its chance.

    A pass covers all slower gaits, so there are four at most. The first passes every save.
    """
    fails: list[Gait] = []
    chance = Fraction(1)
    while True:
        course = plot(who, lane, settings, fails)
        save = next((save for save in course.saves if save.passed), None)
        if save is None or save.second >= min(by, course.reaches(goal) or by):
            yield chance, course
            return
        passing = stamina.wisdom_save(who, save.gait, save.second).chance
        yield chance * passing, course
        chance *= 1 - passing
        fails.append(save.gait)
