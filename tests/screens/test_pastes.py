import pytest

from tests.screens.dm import after


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028"])
async def test_the_whole_of_a_paste_belongs_to_the_line_being_typed(ending):
    async with after() as dm:
        await dm.writes("secret ")
        await dm.pastes(f"Mount guard, he lies.{ending}Note his ring.{ending}")
        assert (dm.typed, dm.entries) == ("secret Mount guard, he lies. Note his ring.", 0)
        await dm.presses("enter")
        assert (dm.campaign.last_played.kind, dm.entries) == ("secret", 1)


@pytest.mark.parametrize(
    ("typed", "pasted", "line"),
    [
        ("", "\nnote the ford\n", "note the ford"),
        ("note the", "\r\n\r\nford", "note the ford"),
        ("note the fo", "rd", "note the ford"),
        ("chase ", "Wolves (6): AC 7;\n  MV 18; HD 3", "chase Wolves (6): AC 7; MV 18; HD 3"),
        ("", "chase Wolves (6): AC 7;\nMV 18; HD 3", "chase Wolves (6): AC 7; MV 18; HD 3"),
        ("", "The duke lies.\nNote his ring.", "The duke lies. Note his ring."),
        ("", "note \x1b[2Jgone", "note �[2Jgone"),
    ],
)
async def test_a_paste_that_is_one_line_waits_whole_in_the_prompt(typed, pasted, line):
    async with after() as dm:
        await dm.writes(typed)
        await dm.pastes(pasted)
        assert (dm.typed, dm.entries) == (line, 0)


async def test_a_paste_goes_to_the_prompt_while_a_pane_has_the_focus():
    async with after("add Mike") as dm:
        await dm.presses("tab")
        await dm.pastes("note the ford")
        assert dm.typed == "note the ford"


async def test_a_list_runs_line_by_line_pausing_for_dice_and_stopping_at_a_refusal():
    async with after() as dm:
        await dm.pastes("\nadd Mike con10\r\n\r\nsprint 11s\nt\nsprint nobody\nt\n")
        await dm.types("1")
        assert (dm.status["elapsed_s"], dm.typed) == (611, "sprint nobody")
        dm.sees("Pasted lines not run: 1")


async def test_pasted_dice_are_dice():
    async with after("add Mike con10", "add Rick con10") as dm:
        await dm.types("sprint 12s")
        await dm.pastes("3\n4\n")
        await dm.presses("enter")
        assert [roll.face for roll in dm.campaign.last_played.rolls] == [3, 4]


async def test_a_form_takes_a_paste_that_opens_with_a_line_break():
    async with after() as dm:
        await dm.presses("f7")
        await dm.pastes("\nOld\nTom\n")
        assert dm.typed == "Old Tom"


async def test_a_whole_book_is_refused_and_the_line_is_kept():
    async with after() as dm:
        await dm.writes("note ")
        await dm.pastes("word " * 100_000)
        assert dm.typed == "note "
        dm.sees("500,000 characters", "2,000")


def played(dm):
    return [entry.line for entry in dm.campaign.timeline.entries()]


@pytest.mark.parametrize(
    ("answer", "lines"),
    [("", ["note a", "secret b Note that c"]), ("each", ["note a", "secret b", "Note that c"])],
)
async def test_what_may_be_more_of_a_secret_waits_for_the_dm(answer, lines):
    async with after() as dm:
        await dm.pastes("note a\nsecret b\nNote that c")
        dm.sees("1. note a", "2. secret b Note that c")
        await dm.types("t")
        assert played(dm) == []
        await dm.types(answer)
        assert played(dm) == lines


@pytest.mark.parametrize(
    "pasted",
    [
        "secret he wrote a\nnote to the cult",
        "secret b\nt",
        "note a\nand more\nt",
        "note a\nDM only: a troll",
    ],
)
async def test_a_paste_in_doubt_can_be_dropped_whole(pasted):
    async with after() as dm:
        await dm.pastes(pasted)
        dm.sees("Is this how the paste is split?")
        await dm.presses("escape")
        assert (played(dm), dm.campaign.state.group.clock) == ([], 8 * 3600)


async def test_a_list_of_secrets_is_plainly_a_list():
    async with after() as dm:
        await dm.pastes("secret alarm one in 1h\nsecret alarm two in 2h\nt\nsecret x\nsecret y")
        assert (len(dm.status["timers"]), dm.entries) == (2, 5)
