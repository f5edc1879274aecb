import pytest

from tests.table import Table


@pytest.mark.parametrize(
    ("typed", "feet"),
    [
        ("600'", 600),
        ("600’", 600),
        ("600 ft.", 600),
        ("1,200 feet", 1200),
        ("1,5 km", 1500 / 0.3048),
        ("120 Yards", 360),
        ("3 miles 200 yd", 16_440),
        ("1km 500m", 1500 / 0.3048),
        ("half a mile", 2640),
        ("1 mile and a half", 7920),
        ("300", 300),
    ],
)
def test_a_distance_is_read_as_people_type_it(typed, feet):
    assert Table("add Ann", f"walk {typed}").ann.distance_ft == pytest.approx(feet)


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("90s", 90),
        ("1h30m", 5400),
        ("1h30", 5400),
        ("1 hour 30 min", 5400),
        ("1 1/2 hours", 5400),
        ("an hour and a half", 5400),
        ("½ turn", 300),
        ("3 rds", 180),
        ("5m", 300),
        ("1d4h", 100_800),
        ("two turns", 1200),
        ("t3", 1800),
        ("rounds 3", 180),
        ("t searching", 600),
        ("wait until 2pm", 21_600),
        ("rest until day 2 9:00", 90_000),
    ],
)
def test_a_time_is_read_as_people_type_it(line, seconds):
    assert Table(line).elapsed_s == seconds


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("walk 5m", "5min, 5 metres or 5mi"),
        ("sprint 10", "10ft, 10yd, 10s"),
        ("3 trns", "Did you mean turns"),
        ("walk 300 fet", "Did you mean feet"),
        ("walk 5ft 3min", "mixes a time with a distance"),
        ("walk -5 ft", "more than nothing"),
        ("timer bless 0r", "more than nothing"),
        ("spend 0.1s", "less than a second"),
        ("spend 1/0 h", "divides by zero"),
        ("spend 300ft", "Give a time"),
        ("rest until 25:00", "no such time"),
        (f"walk {'9' * 16}", "15 digits"),
    ],
)
def test_a_doubtful_amount_is_refused_with_the_cause(line, said):
    assert said in Table("add Ann hp9").refusal(line)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("6 mph to ft/round", 528),
        ("1 turn to rounds", 10),
        ("100 m to ft", 100 / 0.3048),
        ("90 m to h", 1.5),
        ("12 ft per second in miles per hour", 12 * 3600 / 5280),
        ("36 km/h to m/s", 10),
    ],
)
def test_convert_knows_lengths_times_and_speeds(typed, value):
    assert Table().ask(f"convert {typed}").value == pytest.approx(value)


def test_a_round_converts_by_the_campaigns_rule():
    assert Table(rules="house").ask("convert 1 turn to rounds").value == 60
