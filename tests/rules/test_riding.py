from tests.table import Table


def animal(table, name):
    return next(each for each in table.animals if each["name"] == name)


def test_a_rider_has_the_mounts_rate_at_every_gait_but_the_cautious_walk():
    table = Table("add Ann", "mount ann riding horse")
    assert "Ann walked 120 ft" in table.type("walk 1r")
    assert "Ann rode 720 ft" in table.type("pace brisk", "walk 1r")
    assert "Ann rode 480 ft" in table.type("sprint 10s")
    assert (table.ann.move, table.ann.wind, table.ann.mount) == (12, 10, "riding horse")


def test_the_mount_tires_saves_unasked_and_recovers():
    table = Table("add Ann", "mount ann pony", "chase orcs gap 900ft", "sprint", "go", rolls=1)
    assert table.dice_asked("go") == ()
    assert "Ann rode 240 ft" in table.type("go")
    assert (table.lane("ann").con, table.ann.con) == (4, 10)
    assert "Ann's pony recovered: Con 4 → 12" in table.type("end", "rest")


def test_mounting_the_same_kind_again_gives_no_fresh_horse():
    table = Table("add Ann", "mount pony", "sprint max", "mount pony", rolls=1)
    assert "Ann's pony cannot sprint" in table.refusal("sprint 5s")


def test_a_wagon_halves_the_rate_and_cannot_sprint():
    table = Table("add Ann", "chase orcs gap 90ft", "sprint", "mount ann draft horse wagon", "go")
    assert (table.lane("ann").order, table.lane("ann").position_ft) == ("run", 60)
    assert "wagon" in table.refusal("sprint ann")
    assert "wagon" in Table("add Ann", "mount mule wagon").refusal("sprint 5s")


def test_those_in_one_wagon_share_one_animals_effort():
    table = Table("add Ann", "add Bo", "animal Dobbin draft horse", "mount party dobbin wagon")
    table.type("run 3min")
    assert animal(table, "Dobbin")["wind"] == 10
    assert table.ann.distance_ft == table.bo.distance_ft == 1080


def test_dismounting_keeps_the_order_only_if_it_can_be_paid_for():
    table = Table("add Ann con 3/10", "mount pony", "chase orcs gap 90ft", "sprint")
    assert "dropped to walk" in table.type("dismount ann")
    assert table.lane("ann").order == "walk"


def test_an_effect_on_a_rider_does_not_change_the_mount():
    table = Table("add Ann", "animal Star riding horse", "mount ann star", "cast haste 9r on ann")
    assert "does not change the rate of Star" in table.text
    assert "240 ft" in table.type("run 10s")
    assert "480 ft" in table.type("cast haste 9r on star", "run 10s")


def test_an_animals_load_takes_thirds_off_its_rate():
    table = Table("add Ann", "animal Bessie mule")
    moves = []
    for load in (250, 251, 375, 500, 501):
        table.type(f"set bessie load {load}")
        moves.append(animal(table, "Bessie")["move"])
    assert moves == [12, 8, 8, 4, 0]


def test_a_named_animal_takes_one_rider_and_stays_when_they_leave_it():
    table = Table("add Ann", "add Bo", "animal Star horse hp 9")
    assert "one rider" in table.refusal("mount party star")
    table.type("mount ann on st")
    assert "Ann must dismount" in table.refusal("mount bo star")
    table.type("set star name Comet")
    assert table.ann.mount == "Comet"
    table.type("board canoe")
    assert (animal(table, "Comet")["rider"], table.ann.mount) == (None, None)


def test_a_rider_is_on_foot_when_the_mount_falls_or_leaves():
    for line in ("hurt star 9", "remove star"):
        table = Table("add Ann", "animal Star horse hp 9", "mount ann star")
        assert "Ann is on foot" in table.type(line)
        assert table.ann.mount is None


def test_a_name_belongs_to_one_character_animal_or_pack():
    table = Table("add Ann", "animal Worgs mule", "chase worgs gap 90ft")
    assert "already" in table.refusal("animal ann mule")
    assert "already" in table.refusal("add worgs")
    assert table.chase.runners[-1]["name"] == "worgs 2"


def test_a_winged_pack_flies_when_that_is_faster_and_can_be_landed():
    table = Table("add Ann", "chase gargoyles gap 500ft", "go")
    assert table.lane("gargoyles").position_ft == -350
    table.type("land gargoyles", "go", "fly gargoyles", "sprint gargoyles", "go")
    assert table.lane("gargoyles").position_ft == -350 + 90 + 300


def test_magical_flight_has_one_speed_and_costs_nothing():
    table = Table("add Ann", "cast fly 1t on ann")
    assert "Ann flew 540 ft" in table.type("sprint 30s")
    table.type("chase orcs gap 90ft", "jog", "go", "sprint", "go")
    assert (table.lane("ann").position_ft, table.ann.wind) == (360, 10)
    table.type("land ann", "go")
    assert (table.lane("ann").position_ft, table.ann.wind) == (600, 0)


def test_only_a_flier_catches_a_flier():
    table = Table("add Ann", "cast fly 1t on ann", "chase stags gap 10ft goal 900ft")
    assert table.ask("odds").runners[0]["escape"] == 1
    table.type("chase wyverns gap 30ft", "go")
    assert (table.lane("ann").state, table.lane("ann").caught_s) == ("caught", 5)
    assert "The wyverns caught Ann" in table.text


def test_a_pack_that_has_passed_beneath_is_there_when_the_flight_ends():
    table = Table("add Ann", "timer wings 15s on ann fly 18", "chase stags gap 10ft", "go 2")
    assert (table.lane("ann").state, table.lane("ann").caught_s) == ("caught", 15)


def test_fly_is_a_march_outside_a_chase_and_needs_flight_in_one():
    table = Table("add Ann", "mount griffon", "fly 30mi hills")
    assert (table.travel.miles, table.last.kind) == (30, "march")
    table.type("dismount", "chase orcs gap 90ft")
    assert table.refusal("fly ann").startswith("Ann cannot fly.")


def test_a_rider_swims_for_themselves_unless_the_mount_can():
    afoot, swimmer = (
        Table("add Ann", f"mount ann {it}", "swim 60ft") for it in ("horse", "crocodile")
    )
    assert (afoot.elapsed_s, swimmer.elapsed_s) == (60, 5)


def test_a_word_that_may_belong_to_an_animals_kind_is_pointed_out():
    assert '"Star light" was taken as the name' in Table().type("animal Star light horse")
