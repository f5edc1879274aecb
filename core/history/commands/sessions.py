"""Settings, game sessions, undo and redo."""

from fractions import Fraction
from typing import Annotated, get_args

from msgspec.structs import fields, replace

from core import units, wording
from core.calendar import sky
from core.grammar.amounts import read_amount, read_seconds
from core.grammar.arguments import read_file
from core.grammar.declaration import Argument, Topic
from core.grammar.guards import no_chase
from core.grammar.numbers import SIGN, read_whole
from core.grammar.reader import Reader, Vocabulary, same
from core.outcomes import Answer, Export, Quit, Undo
from core.party import dying
from core.play import Play
from core.refusal import Refusal, check_miles
from core.state import MINUTE, PRESETS, Settings, State, next_session
from core.status import plain

CAMPAIGN = Topic("Campaign", "rule")
NEW_SESSION = "new|start|next"
_EXPORT_WORD = "(?:--)?(players|replace|(?<=--)force)"

_CHOICES = {
    field.name.replace("_", "-"): [each for each in get_args(field.type) if isinstance(each, str)]
    for field in fields(Settings)
}
_SETTINGS = Vocabulary("setting", same(_CHOICES), {"encounter": "encounters"}, r"(?![\w-])")
_VALUE_ALIASES = {
    "1min": ("1 min", "1 minute", "1m", "60s"),
    "10s": ("10 s", "10 sec", "10 seconds"),
    "1/2": ("½", "half"),
    "on": ("yes",),
    "off": ("no",),
    "autumn": ("fall",),
    "ten": ("-10", "10"),
    "zero": ("0",),
}


def _read_rule(reader: Reader, state: State) -> tuple[str, str | int | Fraction | None]:
    if reader.keyword("|".join(PRESETS)):
        raise Refusal("A preset is chosen when a campaign is made. Type rules for the settings.")
    name = reader.choose(_SETTINGS)
    reader.take("[=:]|to ")
    if choices := _CHOICES[name]:
        if not reader.left:
            raise Refusal(f"Give a value for {name}: {wording.listed(choices, 'or')}.")
        aliases = {alias: value for value in choices for alias in _VALUE_ALIASES.get(value, ())}
        if name == "running":
            aliases["on"] = "stamina"
        return name, reader.choose(Vocabulary(f"{name} setting", same(choices), aliases, "$"))
    if reader.sees(SIGN):
        raise Refusal(f"Give the new figure for {name}, not the change to it.")
    if name == "encounter-interval":
        if (seconds := read_seconds(reader, state.settings)) < MINUTE:
            raise Refusal("The shortest interval between encounter checks is a minute.")
        return name, seconds
    if name == "hex":
        across = read_amount(reader, state.settings, "length", bare="mile")
        check_miles(miles := units.convert(across.value, "foot", "mile"))
        return name, miles
    if name == "wilderness-chance" and reader.keyword("terrain"):
        return name, None
    chance = read_whole(reader, "a chance in 10", 1, 10)
    if reader.take(r"in|/") and not reader.take(r"10\b"):
        raise Refusal("Checks are on a d10, so give a chance in 10. The nearest to 1 in 6 is 2.")
    return name, chance


def _told(name: str, settings: Settings) -> str:
    value = getattr(settings, name.replace("-", "_"))
    if name == "encounter-interval":
        return wording.span(value)
    if name == "hex":
        return wording.miles(value)
    return "terrain" if value is None else f"{value} in 10" if isinstance(value, int) else value


def _read_session(reader: Reader, _: State) -> tuple[bool, str]:
    new = reader.keyword(NEW_SESSION)
    if not new and not (reader.keyword("title|rename") and reader.left):
        raise Refusal(
            "Type session new TITLE to start one, or session title TITLE to name this one."
        )
    return new, reader.title()


def _read_export(reader: Reader, _: State) -> Export:
    said: set[str] = set()
    while found := reader.take(rf"{_EXPORT_WORD} +(?=[^ ])"):
        said.add(found[1].lower())
    file = read_file(reader, until=rf"(?:{_EXPORT_WORD} *)+$")
    while found := reader.take(rf"{_EXPORT_WORD}\b"):
        said.add(found[1].lower())
    return Export(file, "players" in said, bool(said - {"players"}))


Rule = Annotated[
    tuple[str, str | int | Fraction | None],
    Argument(
        "NAME VALUE",
        _read_rule,
        lambda _: [*_CHOICES, *(v for vs in _CHOICES.values() for v in vs)],
        free_text=True,
    ),
]


Session = Annotated[
    tuple[bool, str],
    Argument("new|title [TITLE]", _read_session, lambda _: ("new", "title"), free_text=True),
]


@CAMPAIGN.command(
    "rule chase initiative", "rule encounters on", "rule encounter-interval 3t", needs=[no_chase]
)
def rule(play: Play, setting: Rule) -> None:
    """Change one setting. Type rules to see them all."""
    name, value = setting
    before, was = play.settings, _told(name, play.settings)
    play.change(settings=replace(play.settings, **{name.replace("-", "_"): value}))
    if play.settings.weather == "on":
        play.fix_sky()
    play.tell(f"Rule {name}: {was} → {_told(name, play.settings)}.")
    for who in play.state.party if name == "death" else ():
        if (now := dying.condition(who, play.settings)) != dying.condition(who, before):
            play.tell(f"By that rule {who.name} is {now}.", "alert")
    if name == "season" and sky.has_seasons(play.state):
        play.tell("The calendar gives the season, so this holds only without it.", "remark")


@CAMPAIGN.command("rules", aliases=["settings"])
def rules(play: Play) -> Answer:
    """List the settings in force, and their other values."""
    free = {
        "encounter-interval": "any time",
        "wilderness-chance": "1 to 10 | terrain",
        "hex": "any distance",
    }
    rows = [
        (name, _told(name, play.settings), " | ".join(choices) or free.get(name, "1 to 10"))
        for name, choices in _CHOICES.items()
    ]
    result = {name: getattr(play.settings, name.replace("-", "_")) for name in _CHOICES}
    return Answer(
        wording.table([("Setting", "Now", "Values"), *rows]),
        result | {"hex": plain(play.settings.hex)},
    )


@CAMPAIGN.command("session new The Barrow", "session title The Long Road", kind="session")
def session(play: Play, wanted: Session) -> None:
    """Start a game session, or give this one a title.

    One also starts by itself with the first entry after six real hours of quiet.
    """
    new, title = wanted
    play.state = next_session(play.state, title) if new else replace(play.state, title=title)
    news = "began" if new else "was given a title"
    play.tell(f"Session {play.state.session} {news}{f': {title}' if title else '.'}")


@CAMPAIGN.command("undo")
def undo(play: Play) -> Undo:
    """Take back the last entry, timers and all."""
    return Undo(redo=False)


@CAMPAIGN.command("redo")
def redo(play: Play) -> Undo:
    """Put back what was last undone."""
    return Undo(redo=True)


Exported = Annotated[Export, Argument("FILE [players] [replace]", _read_export, free_text=True)]


@CAMPAIGN.command("export journal.html", "export recap.md players")
def export(play: Play, wanted: Exported) -> Export:
    """Write the log to a .md, .html, .csv or .json file; players leaves out secrets.

    A file that is there already is replaced only if it is Winded's own export for the same readers,
    or if you add the word replace.
    """
    return wanted


@CAMPAIGN.command("quit", aliases=["exit"])
def quit_(play: Play) -> Quit:
    """Close the dashboard. Everything is saved already."""
    return Quit()
