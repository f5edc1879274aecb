"""The outdoor screen."""

import pytest

from tests.screens.dm import SIX, after

OUTFIT = ("expedition on", "rule encounters off", "rule lost off", "weather fair")


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_long_road(size):
    async with after(*SIX[2:], *OUTFIT, "here Oakhollow", size=size) as dm:
        await dm.types("animal Bessie mule load 300", "stock food 60, water 20")
        dm.sees("pace: Bessie", "16 miles a day", "food 15 days", "water 5 days", "sunset 18:00")

        await dm.types("weather rain", "lost left", "march 10mi forest north")
        dm.sees("10 miles beyond Oakhollow", "4 miles a day, medium forest", "light rain")
        dm.sees("secretly lost: veers left, 7.7 miles southwest", "! water 3 days")
        assert dm.ink("! water 3 days") == "warning"

        await dm.types("found")
        assert "secretly lost" not in dm.screen


async def test_a_dungeon_shows_only_what_is_stocked():
    async with after("add Ann", "walk 60") as dm:
        assert "Supplies" not in dm.screen
        await dm.types("stock torches 12", "torch ann")
        assert "torches 11" in dm.screen.partition("Supplies")[2].partition("Log")[0]
        assert "Journey" not in dm.screen
