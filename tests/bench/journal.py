"""The journal and the map must cost no more than their days."""

from campaign_data import library
from campaign_data.campaign import Campaign
from campaign_data.exports.export import export
from campaign_data.storage.log import quietly
from core.log_filter import LogFilter
from tests.bench.campaigns import PARTY, PLAYED
from tests.bench.measures import in_turns, timed

HEADINGS = ("north", "east", "northeast", "south", "east", "northwest")


def travelled(scratch, days):
    """Each ten days hold a long march, a place, a wound, a note and a rest."""
    library.found(path := scratch / f"journal {days}", "The Road", "standard")
    with Campaign(path, seed=1, now=lambda: PLAYED) as campaign:
        for line in (*PARTY, "calendar harptos 1 Hammer 1372", "stock food 90000"):
            campaign.run(line)
        for n in range(days // 10):
            heading = HEADINGS[n % len(HEADINGS)]
            for line in (
                f"march plains {heading} 5d",
                "hurt darien 2",
                f"note Saw {n} crows.",
                f"march hills 3d to Town {n}",
                "rest 2d",
                "camp",
            ):
                campaign.run(line)
        campaign.run("session new")  # Or the short one would be read from memory, not from files.
    return Campaign(path)


def the_journal(paths, scratch):
    campaigns = [travelled(scratch, days) for days in (3_600, 360)]

    def in_text(campaign):
        campaign.run("journal")
        campaign.run("map")

    def as_a_page(campaign):
        export("html", campaign.timeline, LogFilter(), True, quietly)

    for what, tell in (("The journal and map", in_text), ("The players' page", as_a_page)):
        times = in_turns(5, *(lambda c=c, tell=tell: timed(tell, c) for c in campaigns))
        yield f"{what} of 3,600 days on the road, against 360", *times, 12


MEASURES = (the_journal,)
