"""What DMs most often report against other time trackers."""

import pytest

from campaign_data import library
from campaign_data.campaign import Campaign
from core.status import status
from tests.table import Table


@pytest.fixture
def folder():
    return library.create("barrow", "standard")


def sitting(folder, *lines):
    """Open the campaign, type the lines and close it again."""
    with Campaign(folder) as campaign:
        texts = [campaign.run(line).entry.text for line in lines]
        return status(campaign.state), texts


def test_no_time_is_lost_on_reopening(folder):
    sitting(folder, "add Darien", "torch darien", "2t", "3r", "sprint 7s")
    now, _ = sitting(folder)
    assert now["time"] == "08:23:07"
    assert now["timers"][0]["left_s"] == 413


def test_an_interrupted_action_can_be_resumed_next_week(folder):
    sitting(folder, "add Darien", "torch darien", "5t")
    now, _ = sitting(folder, "resume")
    assert now["time"] == "08:50:00"


def test_undo_moves_the_timers_with_the_clock(folder):
    now, _ = sitting(folder, "add Darien", "torch darien", "t", "t", "undo")
    assert now["time"] == "08:10:00"
    assert now["timers"][0]["left_s"] == 1200


def test_a_timer_brought_back_by_undo_fires_again_once(folder):
    now, texts = sitting(folder, "timer bless 1r", "r", "undo", "r", "r")
    assert [text.count("Bless ended") for text in texts] == [0, 1, 0, 1, 0]
    assert now["timers"] == []


def test_short_steps_burn_a_torch():
    table = Table("add Darien", "torch darien 1min", *["walk 10"] * 11)
    assert table.timer("torch").left_s == 5
    assert "Darien's torch went out" in table.type("walk 10")


def test_five_walkers_move_the_clock_once():
    table = Table(*(f"add {name}" for name in ("Ann", "Bo", "Cy", "Di", "Ed")), "walk 120")
    assert table.elapsed_s == 60
    assert [who["distance_ft"] for who in table.party] == [120] * 5


@pytest.mark.parametrize(
    ("eve", "days"),
    [
        ("harptos 30 Hammer 1372", ["Midwinter 1372", "1 Alturiak 1372"]),
        ("harptos 30 Tarsakh 1372", ["Greengrass 1372", "1 Mirtul 1372"]),
        ("harptos 30 Flamerule 1372", ["Midsummer 1372", "Shieldmeet 1372", "1 Eleasis 1372"]),
        ("harptos 30 Flamerule 1373", ["Midsummer 1373", "1 Eleasis 1373"]),
        ("harptos 30 Eleint 1372", ["Highharvestide 1372", "1 Marpenoth 1372"]),
        ("harptos 30 Uktar 1372", ["Feast of the Moon 1372", "1 Nightal 1372"]),
        ("greyhawk 28 Coldeven 576", ["Starday, 1 Growfest 576", "Sunday, 2 Growfest 576"]),
        ("greyhawk 28 Sunsebb 576", ["Starday, 1 Needfest 577"]),
    ],
)
def test_no_festival_day_is_skipped(eve, days):
    table = Table(f"calendar {eve}")
    for date in days:
        table.type("camp")
        assert table.date == date
