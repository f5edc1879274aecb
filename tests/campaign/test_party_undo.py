from campaign_data import new_campaign

LINES = (
    "rule death door",
    "add Darien str18/50",
    "add Hob halfling hp6",
    "animal Star riding horse",
    "cast haste 25s on star",
    "mount darien star",
    "chase worgs gap 300ft",
    "cast slow 15s on worgs",
    "cast web 9r on worgs",
    "hurt hob 9",
    "carry hob by darien",
    "advise take",
    "go",
    "go 6",
    "end",
    "remove star",
)


def test_undo_takes_back_spells_on_packs_and_animals_riders_and_the_carried():
    with new_campaign("flight") as campaign:
        states = []
        for line in LINES:
            states.append(campaign.state)
            campaign.run(line)
        for before in reversed(states):
            campaign.run("undo")
            assert campaign.state == before
