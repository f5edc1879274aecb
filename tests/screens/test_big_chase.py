"""Eight runners and two packs, at 80x24."""

from tests.screens.dm import SIX, after

EIGHT = (*SIX, "add Ann con12", 'add "Bartholomew Longshanks" con11')
FLIGHT = ("torch darien", "chase worgs gap 300ft goal 1500ft", "chase wolves gap 400ft", "sprint")


async def test_every_lane_the_timers_and_five_lines_of_log_are_in_view():
    async with after(*EIGHT, *FLIGHT) as dm:
        assert (dm.screen.count("●"), dm.screen.count("◆")) == (8, 2)
        dm.sees("torch Darien")
        assert "more" not in dm.screen
        assert dm.app.screen.board.log_pane.size.height >= 5


async def test_all_the_saves_of_a_step_are_asked_for_at_once():
    async with after(*EIGHT, *FLIGHT, "go") as dm:
        await dm.presses("f2")
        dm.sees("Dice · seconds 10 to 16 of the chase")
        asked = [row for row in dm.screen.splitlines() if "d20, needing" in row]
        assert len(asked) == 8 and all("or less" in row for row in asked)
        await dm.types("1 2 3 4 5 6 7 8")
        assert dm.status["chase"]["elapsed_s"] == 20
        typed = [roll for roll in dm.campaign.last_played.rolls if roll.by == "table"]
        assert [roll.face for roll in typed] == [1, 2, 3, 4, 5, 6, 7, 8]


async def test_the_hint_says_what_a_step_at_a_gait_would_cost():
    async with after("add Mike con14", "add Rick con14", "chase worgs gap 200ft") as dm:
        await dm.presses(*"spr")
        dm.sees("sprint: Mike 240 ft, wind 14→4 · Rick 240 ft")
        await dm.presses(*"int ri")
        assert dm.row("sprint: ").strip() == "sprint: Rick 240 ft, wind 14→4"
