"""The game as it stands."""

from core.grammar.declaration import Topic
from core.outcomes import Answer
from core.play import Play
from core.status import overview
from core.status import status as as_json


@Topic("Questions", "note").command(
    "status",
    aliases=["party", "timers", "time", "groups"],
    also="what (time|day) is it|what's the time|who is here",
    asks=True,
)
def status(play: Play) -> Answer:
    """The clock, the party and the timers."""
    return Answer(overview.overview(play.state), as_json(play.state))
