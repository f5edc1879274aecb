"""A day of every month: the 15th, the first Freeday, the last day."""

from core.calendar import calendars
from core.calendar.phrases import dates
from core.grammar.reader import Reader
from core.refusal import Refusal
from core.state.timers import DayOfMonth

_SPOKEN = "first second third fourth fifth sixth seventh eighth ninth tenth"
_ORDINALS = {word: count for count, word in enumerate(_SPOKEN.split(), 1)} | {"last": -1}
_NTH = rf"(?:{'|'.join(_ORDINALS)}|\d{{1,3}}(?:st|nd|rd|th))"
_WHICH = rf"(?:(?:on +)?(?:the +)?{_NTH}(?: +[^ \d]+){{0,2}}?|(?:on +)?day *\d{{1,3}})"
_EVERY_MONTH = r"(?:(?:every|each) +month|monthly)\b"
MONTHLY = (
    rf"{_WHICH},? +(?:(?:of|in) +)?{_EVERY_MONTH}"
    rf"|every +{_WHICH} +(?:of|in) +(?:the|a) +month\b"
    rf"|{_EVERY_MONTH},? +(?=on +(?:the +)?(?:{_NTH}\b|day *\d))"
)
"""The start of any wording of it."""


def read_day_of_month(reader: Reader) -> DayOfMonth:
    """For a reader that sees MONTHLY."""
    if (calendar := reader.state.calendar) is None:
        raise Refusal("Months have no days without a calendar. Try: calendar harptos, or every 30d")
    book = calendars.almanac(calendar)
    reader.take(f"{_EVERY_MONTH},?|every ")
    reader.leading("[on] [the]")
    if numbered := reader.take(r"day *(\d{1,3})\b"):
        days = DayOfMonth(int(numbered[1]))
    elif found := reader.take(rf"({_NTH})\b"):
        nth = _ORDINALS.get(found[1].lower()) or int(found[1][:-2])
        days = DayOfMonth(nth, dates.words_of(book).weekdays.take(reader))
        reader.optional("day")
    else:
        raise reader.expected("the day of the month, such as the 15th or the last day")
    if not reader.take(rf",? *(?:(?:of|in) +)?(?:{_EVERY_MONTH}|(?:the|a) +month\b)") and (
        reader.sees(rf"(?:[^ ]+ +){{1,3}}(?:{_EVERY_MONTH}|month\b)")
    ):
        raise Refusal(f'This calendar has no weekday "{reader.next_word}".')
    longest = max(book.most_days_in(month) for month in book.proper_months)
    if not days.nth or days.nth > longest:
        raise Refusal(f"No month of this calendar has a day {days.nth}.")
    return days
