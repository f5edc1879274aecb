"""Help, written from the commands' own declarations."""

from typing import Annotated

from core.commands import activities, creatures, rolls  # noqa: F401
from core.commands.declaration import COMMANDS, Argument, Command, Topic, find
from core.language.reader import Reader
from core.outcomes import Answer
from core.play import Play
from core.state import State
from core.wording import table

_ORDER = (
    *("Party", "Time", "Moving", "Rest", "Chases", "Overland", "Riding", "Expedition"),
    *("Timers", "Spells", "Groups", "World", "Campaign", "History", "Questions"),
)


def by_topic() -> dict[str, list[Command]]:
    """A topic with no place in the order comes last."""
    topics: dict[str, list[Command]] = {title: [] for title in _ORDER}
    for command in COMMANDS.values():
        topics.setdefault(command.topic, []).append(command)
    return {title: commands for title, commands in topics.items() if commands}


def _read_subject(reader: Reader, _: State) -> Command | str | None:
    topics = {title.lower(): title for title in by_topic()}
    if reader.left.lower() in topics and reader.left.lower() not in COMMANDS:
        return topics[reader.rest().lower()]
    command = find(reader) if reader.left else None
    reader.rest()
    return command


Subject = Annotated[
    Command | str | None, Argument("[COMMAND]", _read_subject, lambda _: COMMANDS, free_text=True)
]


@Topic("Questions", "note").command("help", "help march", aliases=["?"])
def help_(play: Play, subject: Subject) -> Answer:
    """List the commands, or explain one."""
    if isinstance(subject, Command):
        return Answer(_explained(subject, play.state))
    if subject:
        return Answer(table([(each.name, each.summary) for each in by_topic()[subject]]))
    rows = [(topic, " ".join(c.name for c in commands)) for topic, commands in by_topic().items()]
    advice = (
        "Type help and a command or topic for more: help march, help timers.\n"
        "Names can be cut short. A line may end in the players' dice: dice 7 12 fail"
    )
    return Answer(f"{table(rows)}\n\n{advice}")


def _explained(command: Command, state: State) -> str:
    words = [word for each in command.arguments for word in each.suggest(state)]
    paragraphs = [
        command.usage,
        f"{command.summary} {command.details}".strip(),
        "\n".join(f"  {example}" for example in command.examples),
        f"Also typed as: {', '.join(command.aliases)}" if command.aliases else "",
        f"Words it knows: {', '.join(dict.fromkeys(words))}" if len(words) > 12 else "",
        command.unavailable(state) or "",
    ]
    return "\n\n".join(filter(None, paragraphs))
