"""A page to hand out or print: the map and the journal, with the log folded beneath."""

from campaign_data.exchange.story import Story
from campaign_data.mileage import by_period
from campaign_data.queries import stay_table
from campaign_data.queries.journal import by_year
from campaign_data.queries.players import is_hidden_event
from campaign_data.queries.route import route_of
from core import wording

_MOST_BARS = 40


def page(story: Story) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    from campaign_data.exchange.map_svg import map_svg

    pages = Environment(
        loader=PackageLoader("campaign_data.exchange", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    days_a_bar, bars = by_period(story.marched, _MOST_BARS)
    return pages.get_template("journal.html").render(
        story=story,
        map=map_svg(route_of(story.entries, story.state.settings.hex, story.days)),
        years=by_year(story.journal.lines, story.calendar),
        headings=stay_table.HEADINGS,
        stays=[stay_table.row(stay, story.calendar) for stay in story.stays],
        bars=bars,
        days_a_bar=days_a_bar,
        is_hidden=lambda entry, e: not story.players and is_hidden_event(entry, e, story.state),
        wording=wording,
    )
