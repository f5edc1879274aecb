from collections import Counter

import pytest
from msgspec.structs import replace

from core.country import weather
from tests.table import Table


def under_sky(number, *lines):
    table = Table("add Ann", "rule weather on", *lines)
    table.state = replace(table.state, sky=number)
    return table


def week(table):
    return [day["weather"] for day in table.ask("weather").days]


def test_typed_weather_holds_for_its_days_or_until_changed():
    table = Table("add Ann", "weather snow 3d")
    assert week(table) == ["snow"] * 3 + ["fair"] * 4
    table.type("camp", "weather rain", "rest 30d")
    assert week(table) == ["light rain"] * 7
    table.type("weather auto")
    assert week(table) == ["fair"] * 7


def test_weather_costs_only_with_obstacles_on_and_a_leg_may_name_its_own():
    assert Table("add Ann", "weather snow", "march plains").travel.miles == 24
    table = Table("add Ann", "weather snow", "rule obstacles on")
    miles = {"plains": 12, "plains fair": 24, "plains blizzard": 6, "plains mud": 6}
    for leg, expected in miles.items():
        marched = table.copy()
        marched.type(f"march {leg}")
        assert marched.travel.miles == expected, leg


def test_a_group_that_is_behind_meets_the_weather_of_its_own_day():
    table = Table("add Ann", "add Bo", "weather fog", "split bo as b", "rest 2d", "weather gale")
    table.type("rest 1d", "weather snow", "switch")
    assert week(table)[:4] == ["heavy fog", "heavy fog", "gale", "snow"]


def test_the_forecast_comes_true_and_why_explains_each_day():
    table = under_sky(5, "rule obstacles on")
    forecast = week(table)
    assert len(set(forecast)) > 2
    table.type("march plains 7d")
    days = [event.travel for event in table.last.events if event.travel]
    assert [day.weather or "fair" for day in days] == forecast
    for day, name in zip(days, forecast, strict=True):
        row = table.state.tables.weather[name]
        assert day.miles == 24 / ((1 + row.adds) * row.times)
        assert f"So on day {day.day} ({name}), 24 points" in table.why


def test_another_campaign_has_another_sky():
    assert week(under_sky(1)) != week(under_sky(2))


def test_the_rolls_fall_as_two_dice_do():
    state = under_sky(3, "rule season winter").state
    seen = Counter(weather.on(state, day, None).name for day in range(1, 7_201))
    in_36 = {
        "blizzard": 1,
        "snow": 5,
        "overcast": 13,
        "fair": 11,
        "freezing cold": 5,
        "ice storm": 1,
    }
    assert {name: round(days / 200) for name, days in seen.items()} == in_36


def test_a_desert_turns_rain_fair_and_a_gale_to_sand():
    table = under_sky(3, "march desert 200d")
    met = {event.travel.weather for event in table.last.events if event.travel}
    assert met == {"", "overcast", "sandstorm"}


def test_a_hurricane_follows_a_gale_and_some_winds_are_adverse():
    state = under_sky(3).state
    winds = [weather.wind_on(state, day).name for day in range(1, 3_000)]
    before = {winds[n - 1] for n, wind in enumerate(winds) if n and wind == "hurricane"}
    assert "gale" in before <= {"gale", "hurricane"}
    gentle = Counter(wind for wind in winds if wind in ("light", "favourable", "adverse"))
    assert gentle["adverse"] / gentle.total() == pytest.approx(1 / 3, abs=0.05)


def test_a_sail_takes_the_days_wind_and_waits_out_a_calm():
    table = under_sky(5, "rule season summer", "board cog", "set day 5")
    assert [day["wind"] for day in table.ask("weather").days[:2]] == ["becalmed", "light"]
    named = table.copy()
    assert "lay becalmed" in table.type("sail 15mi")
    assert (table.day, table.time) == (6, "13:00:00")
    named.type("sail 15mi wind light")
    assert (named.day, named.time) == (5, "13:00:00")


def test_a_plan_counts_the_weather_in():
    table = under_sky(5, "rule obstacles on", "rule daylight on", "calendar harptos 1 Hammer 1372")
    plan = table.ask("plan 200mi plains").normal
    table.type("march 200mi plains")
    assert (table.day, table.time) == (plan["arrive_day"], plan["arrive_time"])
    assert table.day > 10


def test_a_ruling_by_a_group_behind_leaves_the_sky_of_the_one_ahead():
    table = Table("add Ann", "add Bo", "split ann as scouts", "rest 3d", "weather snow 2d")
    table.type("switch main", "weather gale 1d", "switch scouts")
    assert table.sky.weather == "snow"
