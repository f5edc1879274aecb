import pytest

from core.chases.reports import step_cost
from tests.table import Table


def advice(table):
    return {each["name"]: each for each in table.ask("advise").runners}


def test_among_equal_chances_the_plan_keeps_the_most_con_and_is_then_the_soonest():
    table = Table("add Ann con14", "chase orcs gap 300ft goal 600ft")
    assert advice(table)["Ann"]["plan"] == "sprint 1 step, then run"
    assert "safe at 40 s" in table.text


def test_the_advice_saves_the_sprint_until_a_slow_spell_has_ended():
    table = Table("add Ann con11", "timer drag 10s on ann x1/2", "chase ogres gap 200ft goal 300ft")
    assert advice(table)["Ann"]["plan"] == "run 1 step, then sprint"


def test_take_gives_each_their_own_order_and_passes_no_time():
    table = Table(
        "add Ann con14", "add Bo con 4/10", "chase zombies gap 400ft goal 300ft", "advise take"
    )
    assert [table.lane(name).order for name in ("ann", "bo")] == ["sprint", "walk"]
    assert table.elapsed_s == 0


def test_a_pursuer_is_advised_how_to_catch_up():
    table = Table("add Ann", "pursue troll gap 100ft goal 300ft")
    assert (advice(table)["Ann"]["order"], advice(table)["Ann"]["escape"]) == ("sprint", 0)


def test_by_initiative_there_are_odds_but_no_orders():
    table = Table("add Ann", "chase orcs gap 50yd escape 100yd", rules="core")
    assert table.ask("advise") == {"runners": [], "escape": pytest.approx(0.5)}
    assert "no orders" in table.refusal("advise take")


def test_a_chase_too_long_to_try_every_plan_says_so_and_its_chance_is_still_exact():
    table = Table("add Ann", "chase zombies gap 400ft goal 5000mi")
    ann = advice(table)["Ann"]
    assert (ann["escape"], ann["tried_all"]) == (1, False)


def test_six_after_five_have_exact_odds():
    table = Table(*(f"add P{n} con{8 + n} move {11 + n}" for n in range(6)))
    table.type(
        *(f"pursue Q{n} move 12 hd {n + 1} gap {40 + 25 * n}ft goal 900ft" for n in range(5))
    )
    table.type("sprint", "sprint Q0 Q1 Q2 Q3 Q4")
    runners = table.ask("odds").runners
    assert not any("bounds" in each for each in runners)
    assert any(0 < each["escape"] < 1 for each in runners)


def test_all_the_saves_of_a_step_are_asked_for_at_once_and_typed_dice_go_by_time():
    table = Table("add Ann con14", "add Bo con11", "add Cy con12", "add Di con20")
    table.type("chase orcs gap 900ft", "sprint", "go")
    assert [die.who for die in table.dice_asked("go")] == ["Bo", "Cy", "Ann"]
    assert [die.who for die in table.dice_asked("go dice 3")] == ["Cy", "Ann"]
    table.type("go dice 20 1 1")
    assert [table.lane(name).order for name in ("ann", "bo", "cy")] == ["sprint", "run", "sprint"]


def test_no_save_is_asked_of_one_who_will_surely_have_stopped():
    table = Table("add Ann con11", "add Bo con18", "add Cy con19 move 9")
    table.type("chase orcs gap 900ft goal 400ft", "sprint", "go")
    assert [die.who for die in table.dice_asked("go")] == ["Ann", "Cy"]


def test_the_cost_of_a_step_is_told_before_it_is_ordered():
    table = Table("add Ann con14", "add Bo con8", "add Cy con 3/9", "chase orcs gap 900ft")
    assert step_cost(table.state, "sprint") == (
        "Ann 240 ft, wind 14→4 · Bo 240 ft, a save, Con 8→6 · Cy cannot"
    )
    assert step_cost(table.state, "walk", table.state.party[:1]) == "Ann 60 ft"
