"""The game as it stands."""

from core.grammar.declaration import Topic, means
from core.outcomes import Answer
from core.play import Play
from core.status import overview
from core.status import status as as_json


@means(
    "status",
    "status who time clock party everyone hp hit-point health active running going effect spell "
    "timer light burning gap behind far lead mile distance today day turn state situation "
    "overview condition wounded hurt slowest winded tired elapsed ~how ~what ~now ~list ~show * "
    "stand gain",
)
@Topic("Questions", "note").command(
    "status",
    aliases=["party", "timers", "time", "groups"],
    also="what (time|day) is it|what's the time|(who's|who is) (here|in the party)",
    asks=True,
)
def status(play: Play) -> Answer:
    """The clock, the party and the timers."""
    return Answer(overview.overview(play.state), as_json(play.state))
