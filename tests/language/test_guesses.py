"""What a DM would guess means what the manual's spelling means, and a slip means nothing."""

import pytest

from tests.table import Table


@pytest.fixture
def table():
    return Table(
        "add Darien hp30",
        "add Mike hp 5/12",
        "torch darien",
        "timer bless 6r",
        "alarm ritual in 3d",
    )


@pytest.mark.parametrize(
    ("guess", "usual"),
    [
        ("add Bo, Dwarf, Fighter, CON=14, Wis: 9", "add Bo dwarf fighter con14 wis9"),
        ("add Bo, fighter, 3", "add Bo fighter lvl3"),
        ("add Bo fighter 3", "add Bo fighter lvl3"),
        ("add Bo 3rd level wizard", "add Bo mage lvl3"),
        ("add Bo L3 chainmail", "add Bo lvl3 chain"),
        ("add Bo fighter/mage 4/5", "add Bo fighter/mage lvl5"),
        ("add Bo str 9 int 12 cha 8 shield", "add Bo str9"),
        ('add Bo mv 9" load 20 lbs', "add Bo move 9 load 20"),
        ("hurt 3 mike", "hurt mike 3"),
        ("damage mike for 3 hp", "hurt mike 3"),
        ("heal mike full", "heal mike 7"),
        ("sprint 5s mike", "sprint mike 5s"),
        ("walk 300, mike", "walk mike 300"),
        ("run mike for 2 minutes", "run mike 2min"),
        ("run mike until safe", "run mike safe"),
        ("rest overnight", "rest until 8:00"),
        ("rest in bed 2 days", "rest 2d in bed"),
        ("chase by a troll at 10 yards", "chase troll gap 30ft"),
        ("chase worgs 200ft behind, goal 600'", "chase worgs gap 200ft goal 600ft"),
        ("chase men gap 9ft move 12 hit dice 3", "chase men gap 9ft move 12 hd 3"),
        ("march north through the dense forest for 2 miles", "march 2mi heavy forest north"),
        ("march road 3 then 4 miles of hills", "march 3mi road, 4mi hills"),
        ("forced march 6mi plains", "force 6mi plains"),
        ("mount the party on ponies", "mount party pony"),
        ("mount mules with a cart", "mount party mule wagon"),
        ('here "Crow Ford"', "here Crow Ford"),
        ("torch 1h mike", "torch mike 1h"),
        ("torch for mike", "torch mike"),
        ("light torch mike", "torch mike"),
        ("light a lantern mike 2h", "lantern mike 2h"),
        ("timer 8r haste on mike", "timer haste 8r on mike"),
        ("timer haste on mike for 8 rounds", "timer haste 8r on mike"),
        ("timer haste 8r on party", "timer haste 8r"),
        ("timer silence 15' radius 4r", 'timer "silence 15\' radius" 4r'),
        ("timer bridge on fire 4r", 'timer "bridge on fire" 4r'),
        ("alarm at 2pm guards", "alarm guards at 14:00"),
        ("set bless +2r", "set bless 8r"),
        ("set bless -2r", "set bless 4r"),
        ("set darien torch 5r", "set torch 5r"),
        ("set ritual day 2", "set ritual at tomorrow 8:00"),
        ("snuff darien's torch", "snuff torch darien"),
        ("cancel alarm ritual", "cancel ritual"),
        ("split mike into the scouts", "split mike as scouts"),
        ("Rule Obstacles yes", "rule obstacles on"),
        ("rule road cost = 1/2", "rule road-cost 1/2"),
        ("calendar harptos Hammer 30th, 1372 DR", "calendar harptos 30 Hammer 1372"),
    ],
)
def test_a_fair_guess_does_what_the_usual_line_does(table, guess, usual):
    before, other = table.state, table.copy()
    table.type(guess)
    other.type(usual)
    assert table.state == other.state != before


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("sprnt mike 5s", "Try: sprint mike 5s"),
        ("brisk", "pace brisk"),
        ("long rest", "Try: camp"),
        ("kill mike", "set Mike hp to -10"),
        ("raise mike", "set Mike hp 1"),
        ("when is the next full moon?", "Try: sky"),
        ("how much food is left", "no stock of"),
        ("it rains", "Try: weather light rain"),
        ("watches darien first, mike second", "in their order"),
        ("r est", '"est"'),
        ("1h walking", "only pass the time"),
        ("set mike hp +3", "use heal"),
        ("set mike con +1", "not the change"),
        ("set mike cn 12", "Did you mean con?"),
        ("set blss 3r", "Did you mean bless?"),
        ("set bless -6r", "cancel bless"),
        ("add Bo con14 con15", "twice"),
        ("add Bo str 17/50", "18/01 to 18/00"),
        ("chase worgs", "Give the gap"),
        ("chase worgs gap 9ft gap 20ft", "twice"),
        ("chase wrgs gap 9ft", "Did you mean worg?"),
        ("march 10mi plians", "Did you mean plains?"),
        ("march plains forced", "start the line with force"),
        ("march plains to", "name of the place"),
        ("march plains, 3mi hills", "Only the last leg"),
        ("force plains to Crow Ford dice 7 pas", "After dice"),
        ("sprint 30s dice seven", "After dice"),
        ("sprint 30s dice 0", "d20 cannot show 0"),
        ("surprise dice 11 1", "d10 cannot show 11"),
        ("t dice 21", "21"),
        ("rule dice sometimes", "ask or auto"),
        ("rule house", "preset"),
        ("alarm at noon tomorrow", "Give it a name"),
        ("timer 6r on mike", "Give it a name"),
        ("timer haste 6rr", 'no unit "rr"'),
        ("snuff bless", "not a light"),
        ("heal 6mi", "Give"),
        ("march plains 1d 3h", "two legs"),
    ],
)
def test_a_slip_is_refused_with_its_cause(table, line, said):
    assert said in table.refusal(line)


def test_two_torches_need_the_bearers_name(table):
    table.type("torch mike")
    assert "torch Darien or torch Mike" in table.refusal("snuff torch")
    table.type("snuff torch mike", "t", "light torch")
    assert [each["left_s"] for each in table.timers if each["name"] == "torch"] == [1440, 1800]


def test_figures_that_no_rule_uses_are_left_out_with_a_remark(table):
    assert "No rule here uses int 12" in table.type("add Bo int 12")


def test_spare_dice_are_ignored_with_a_remark(table):
    assert "ignored: dice 7 and fail" in table.type("r dice 7 fail")


def test_what_time_was_spent_on_reads_as_a_sentence():
    assert Table().type("spend 2 turns, searching") == "The party spent 2 turns searching."


@pytest.mark.parametrize(
    "line", ["status", "show", "rules", "race 1mi", "plan 9mi hills", "convert 1t to s", "help"]
)
def test_a_question_is_answered_and_changes_nothing(table, line):
    before = table.state
    assert table.type(line)
    assert table.state is before
