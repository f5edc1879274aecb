"""Game sessions, undo, redo, export and quit."""

from typing import Annotated

from core.grammar.arguments import free_text, read_file
from core.grammar.declaration import Argument, Topic
from core.grammar.reader import Reader
from core.outcomes import Export, Quit, Undo
from core.play import Play
from core.state import next_session

CAMPAIGN = Topic("Campaign", "session")

_EXPORT_WORD = "(?:--)?(players|replace|(?<=--)force)"


def _read_export(reader: Reader) -> Export:
    said: set[str] = set()
    while found := reader.take(rf"{_EXPORT_WORD} +(?=[^ ])"):
        said.add(found[1].lower())
    file = read_file(reader, until=rf"(?:{_EXPORT_WORD} *)+$")
    while found := reader.take(rf"{_EXPORT_WORD}\b"):
        said.add(found[1].lower())
    return Export(file, "players" in said, bool(said - {"players"}))


NewTitle = Annotated[str, Argument("[TITLE]", Reader.title, free_text=True)]
Title = Annotated[str, free_text("TITLE", "the title", Reader.title)]
Exported = Annotated[Export, Argument("FILE [players] [replace]", _read_export, free_text=True)]


@Topic("Campaign", "session", is_play=False).command(
    "session new The Barrow", also="session (start|next)"
)
def session_new(play: Play, title: NewTitle) -> None:
    """Start a game session.

    One also starts by itself with the first entry after six real hours of quiet.
    """
    play.state = next_session(play.state, title)
    play.tell(f"Session {play.state.session} began{f': {title}' if title else '.'}")


@CAMPAIGN.command("session title The Long Road", also="session rename")
def session_title(play: Play, title: Title) -> None:
    """Give this game session a title."""
    play.change(title=title)
    play.tell(f"Session {play.state.session} was given a title: {title}")


@CAMPAIGN.command("undo", also="undo (that|it|last)|take (that|it) back")
def undo(play: Play) -> Undo:
    """Take back the last entry, timers and all."""
    return Undo(redo=False)


@CAMPAIGN.command("redo")
def redo(play: Play) -> Undo:
    """Put back what was last undone."""
    return Undo(redo=True)


@CAMPAIGN.command("export journal.html", "export recap.md players", asks=True)
def export(play: Play, wanted: Exported) -> Export:
    """Write the log to a .md, .html, .csv or .json file; players leaves out secrets.

    A file that is there already is replaced only if it is Winded's own export for the same readers,
    or if you add the word replace.
    """
    return wanted


@CAMPAIGN.command("quit", aliases=["exit"], asks=True)
def quit_(play: Play) -> Quit:
    """Close the dashboard. Everything is saved already."""
    return Quit()
