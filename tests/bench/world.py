"""Dates and repeating alarms."""

from core.calendar import calendars
from tests.bench.measures import in_turns, timed
from tests.table import Table


def dates(paths, scratch):
    def finding(year):
        calendar = Table(f"calendar harptos 1 Hammer {year}").state.calendar

        def there_and_back():
            for day in range(1, 1462):
                calendars.day_on(calendar, calendars.date_of(calendar, day))

        return lambda: timed(there_and_back)

    late, early = in_turns(21, finding(10_000), finding(1))
    yield "Four years of days to dates and back, from year 10,000, against year 1", late, early, 1.2


def repeating_alarms(paths, scratch):
    def resting(when, length):
        table = Table("add Ann", "calendar harptos", f"alarm bell {when} quiet")
        return lambda: timed(table.copy().type, f"rest {length}")

    # Both ring 365 times, and the first passes nine times the minutes.
    long, short = in_turns(
        11, resting("every 9d at dawn", "3285d"), resting("daily at dawn", "365d")
    )
    yield "365 rings of an alarm over nine years, against over one", long, short, 1.5
    long, short = in_turns(11, resting("daily at dawn", "3650d"), resting("daily at dawn", "365d"))
    yield "Ten years of a daily alarm, against one", long, short, 12


MEASURES = (dates, repeating_alarms)
