"""A line that takes its time. It is held at a gate, so nothing here depends on a clock."""

import asyncio
from threading import Event

import pytest

from campaign_data.campaign import Campaign
from tests.screens.dm import after


@pytest.fixture
def gate(monkeypatch):
    gate, run = Event(), Campaign.run

    def slowly(campaign, line, called=None, *, progress=None, leave=()):
        if progress is None:
            return run(campaign, line)
        while line in ("odds", "go 1") and not gate.wait(0.01):
            progress(1, 4)
        return run(campaign, line, called, progress=progress, leave=leave)

    monkeypatch.setattr(Campaign, "run", slowly)
    yield gate
    gate.set()


async def begun(dm, line):
    await dm.pilot.press(*line, "enter")
    async with asyncio.timeout(30):
        while "25%" not in dm.screen:
            await dm.pilot.pause()


CHASE = ("add Mike", "chase worgs gap 200ft goal 600ft")


async def test_typing_goes_on_during_a_question_and_is_there_with_the_answer(gate):
    async with after(*CHASE) as dm:
        await begun(dm, "odds")
        await dm.pilot.press(*"note a")
        dm.sees("> note a", 'Working out "odds"')
        gate.set()
        await dm.settles()
        dm.sees("> note a", "exact chance")


async def test_the_next_line_does_not_wait_for_a_question(gate):
    async with after(*CHASE) as dm:
        await begun(dm, "odds")
        await dm.presses("f2")
        assert dm.status["elapsed_s"] == 10
        gate.set()
        await dm.settles()
        assert "exact chance" not in dm.screen


async def test_lines_typed_during_a_slow_action_follow_it_in_order(gate):
    async with after(*CHASE) as dm:
        await begun(dm, "go 1")
        await dm.pilot.press(*"note a", "enter", *"note b", "enter")
        assert dm.entries == 2
        gate.set()
        await dm.settles()
        assert [each.line for each in dm.campaign.timeline.recent(3)] == [
            "go 1",
            "note a",
            "note b",
        ]


@pytest.mark.parametrize("line", ["odds", "go 1"])
async def test_escape_cancels(gate, line):
    async with after(*CHASE) as dm:
        await begun(dm, line)
        await dm.presses("escape")
        dm.sees(f'Cancelled "{line}". Nothing was written.')
        assert dm.entries == 2
