"""The reading, the menu and the offers, at the keyboard."""

import pytest

from tests.screens.dm import after
from tui.dashboard import screen

PARTY = ("add Thorin hp28", "add Thora hp14")


@pytest.fixture(autouse=True)
def a_quick_reader(monkeypatch):
    monkeypatch.setattr(screen, "TIME_TO_READ_S", 0)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_row_above_the_prompt_says_what_enter_will_do(size):
    async with after(*PARTY, size=size) as dm:
        await dm.writes("thorin takes 7")
        dm.sees("hp 28 → 21")
        assert dm.entries == 2


async def test_the_menu_holds_only_what_can_come_next():
    async with after(*PARTY) as dm:
        await dm.writes("pace ")
        dm.sees("cautious", "brisk")
        await dm.presses("b", "tab")
        assert dm.typed.strip() == "pace brisk"


async def test_enter_takes_the_first_offer():
    async with after(*PARTY) as dm:
        await dm.types("the orc stabs Thorin for 6")
        dm.sees("hurt Thorin 6", "Do it")
        await dm.presses("enter")
        assert (dm.status["party"][0]["hp"], dm.typed) == (22, "")


async def test_a_doubled_enter_takes_no_offer_unread(monkeypatch):
    monkeypatch.setattr(screen, "TIME_TO_READ_S", 600)
    async with after(*PARTY) as dm:
        await dm.types("the orc stabs Thorin for 6")
        await dm.presses("enter")
        assert dm.entries == 2


async def test_another_offer_can_be_chosen_and_edited():
    async with after(*PARTY) as dm:
        await dm.types("3t at the inn")
        await dm.presses("down", "tab")
        assert (dm.typed, dm.entries) == ("rest 3 turns", 2)


async def test_a_click_takes_an_offer():
    async with after(*PARTY) as dm:
        await dm.types("3t at the inn")
        await dm.clicks("spend 3t at the inn")
        assert dm.status["elapsed_s"] == 1800


async def test_typing_again_replaces_the_refused_line():
    async with after(*PARTY) as dm:
        await dm.types("the innkeeper is rude")
        await dm.presses("t", "enter")
        assert dm.status["elapsed_s"] == 600
