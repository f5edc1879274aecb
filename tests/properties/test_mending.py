"""A mended campaign equals one in which the right lines were typed from the start."""

import random
import zlib
from contextlib import suppress
from unittest.mock import patch

import pytest

from campaign_data.campaign import Campaign
from core.dice import Cup
from core.facts.travel import Stopped
from core.refusal import NothingToDo, Refusal
from tests.campaign.playing import Watch, new
from tests.conftest import SOAK

SEEDS = range(600 if SOAK else 40)
PARTY = ["add Ann fighter lvl3 con14 hp30", "add Bo con9 hp12"]
SCENES = [
    *[[line] for line in ("t", "4t", "walk 600", "rest 2h", "camp", "hurt ann 1d4", "heal bo 2")],
    *[[line] for line in ("march 20mi hills north", "force 50mi plains to Mill", "here Ford")],
    *[[line] for line in ("add Cy dwarf", "add Di elf hp8", "rule encounters on", "surprise")],
    *[[line] for line in ("torch ann", "alarm bell in 5h", "timer bless 6r on bo", "roll 2d6")],
    *[[line] for line in ("expedition on", "stock food 9, water 9", "forage", "session new")],
    *[[line] for line in ("cast haste lvl5 on bo", "animal Bess mule", "on day 1 here Oak")],
    ["sprint 13s", "rest"],
    ["4t", "resume"],
    ["march forest 3d east", "resume"],
    ["chase worgs gap 300ft goal 900ft", "sprint", "go", "go", "go", "end"],
    ["split bo as scouts", "walk 900", "switch main", "t", "join"],
]


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk():
    with patch("os.fsync"):
        yield


def sit_down(name, seed=1):
    return Campaign(new(name=name), seed=seed, now=Watch())


def an_evening(game, dice):
    """The entries that some scenes leave."""
    entries = []
    for line in PARTY + [line for scene in dice.choices(SCENES, k=10) for line in scene]:
        with suppress(Refusal):
            entries.append(game.run(line).entry)
    return list(filter(None, entries))


def stopped(entry):
    return any(isinstance(event.fact, Stopped) for event in entry.events)


def loaded_cup(game, called, replayed):
    """The same die shows the same face at any moment, so two games can be compared."""
    return Cup(lambda die: zlib.crc32(f"{die.kind}{die.who}".encode()) % die.sides + 1, sky=7)


def type_again(game, line, ran_to_its_end):
    with suppress(NothingToDo):
        entry = game.run(line).entry
        while entry and ran_to_its_end and stopped(entry):
            entry = game.run("resume").entry


@patch.object(Campaign, "_cup", loaded_cup)
def test_a_mended_game_is_the_game_as_it_would_have_been_typed():
    compared = 0
    for seed in SEEDS:
        dice = random.Random(seed)
        with sit_down(f"mended {seed}") as mended, sit_down(f"typed {seed}") as typed:
            script = [(e.number, e.line, not stopped(e)) for e in an_evening(mended, dice)]
            for _ in range(3):
                place, line = dice.randrange(2, len(script)), dice.choice(SCENES)[0]
                number, _, ran = script[place]
                inserted = (mended.timeline.log.next_number, line, False)
                mending, versions = dice.choice(
                    [
                        (f"amend {number} {line}", [(number, line, ran)]),
                        (f"insert {number} {line}", [script[place], inserted]),
                        (f"strike {number}", []),
                    ]
                )
                with suppress(Refusal):
                    mended.run(mending)
                    script[place : place + 1] = versions
                    if mending.startswith("insert"):
                        entry = mended.timeline.entry(inserted[0])
                        script[place + 1] = (entry.number, line, not stopped(entry))
                    compared += 1
            for _, line, ran in script:
                type_again(typed, line, ran)
            assert mended.state == typed.state, seed
        assert Campaign(mended.folder.path).state == typed.state
    assert compared > 1.5 * len(SEEDS)


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_under_another_seed_a_mending_that_changes_nothing_keeps_every_die(seed):
    with sit_down("game", seed) as game:
        entries, before = an_evening(game, random.Random(seed)), game.state
    with Campaign(game.folder.path, seed=seed + 1, now=Watch()) as game:
        game.run("insert 0 note it began in an inn")
        assert game.state == before
        assert [game.timeline.entry(entry.number).rolls for entry in entries] == [
            entry.rolls for entry in entries
        ]
