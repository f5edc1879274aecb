"""Time passed in one piece or in many leaves the same supplies and the same place."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.table import Table

GROUNDS = st.sampled_from(["road", "plains", "hills", "desert", "light forest guide"])
HEADINGS = st.sampled_from(["n", "ne", "e", "sw"])
QUICK = settings(max_examples=25)


def by_the_day(die):
    """Each die's face depends on its day alone, and some of them stop a march or lose it."""
    return 1 + (die.at // 86_400 * 37 + die.sides) % die.sides


@st.composite
def expeditions(draw):
    table = Table(
        "add Ann hp 3/30",
        "add Bo hp 10/12",
        "animal Bessie mule",
        "calendar greyhawk 20 Fireseek 576",
        "expedition on",
        f"stock food {draw(st.integers(0, 20))}, water {draw(st.integers(0, 30))}, fodder 4",
        "here Oak",
        rolls=by_the_day,
    )
    table.state = replace(table.state, sky=draw(st.integers(0, 999)))
    to_the_end(table, *draw(st.lists(st.sampled_from(["spend 7h", "march 2mi hills"]), max_size=2)))
    return table


def to_the_end(table, *lines):
    for line in lines:
        table.type(line)
        while table.state.group.remainder:
            table.type("resume")
    return table.status


@QUICK
@given(
    expeditions(),
    st.sampled_from(["spend {}h", "rest {}h", "rest {}h in bed"]),
    st.lists(st.integers(1, 70), min_size=2, max_size=5),
)
def test_a_wait_in_pieces(table, line, hours):
    pieces = to_the_end(table.copy(), *map(line.format, hours))
    assert pieces == to_the_end(table, line.format(sum(hours)))


@QUICK
@given(expeditions(), GROUNDS, HEADINGS, st.integers(2, 8))
def test_a_march_a_day_at_a_time(table, ground, heading, days):
    pieces = to_the_end(table.copy(), *[f"march {ground} {heading}"] * days)
    assert pieces == to_the_end(table, f"march {ground} {heading} {days}d")


@QUICK
@given(expeditions(), GROUNDS, HEADINGS, st.lists(st.integers(1, 30), min_size=2, max_size=4))
def test_a_march_a_few_miles_at_a_time(table, ground, heading, miles):
    pieces = to_the_end(table.copy(), *(f"march {each}mi {ground} {heading}" for each in miles))
    assert pieces == to_the_end(table, f"march {sum(miles)}mi {ground} {heading}")


@QUICK
@given(expeditions(), GROUNDS, st.integers(1, 60))
def test_a_plan_eats_what_the_march_does(table, ground, miles):
    table.type("stock food 999, water 999", "rule lost off")
    plan = table.ask(f"plan {miles}mi {ground}").normal
    to_the_end(table, f"march {miles}mi {ground}")
    assert (999 - table.stock.food, 999 - table.stock.water) == (plan["food"], plan["water"])
    assert (table.day, table.time) == (plan["arrive_day"], plan["arrive_time"])
