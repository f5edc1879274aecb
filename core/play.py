"""One line being decided: the state it is building, and what it will tell the DM."""

from typing import Any

from msgspec.structs import replace

from core.dice import Cup
from core.events import Audience, Event, Kind, Origin, Step, Tone
from core.facts import Fact
from core.state import Group, Person, Settings, State


class Play:
    """Rules write here. It is thrown away on a refusal, so nothing is ever half done."""

    def __init__(self, state: State, cup: Cup, kind: Kind = "time") -> None:
        self.state = state
        self.cup = cup
        self.kind = kind
        self.events: list[Event] = []
        self.why: dict[Step, None] = {}  # An ordered set: a long march repeats its reasons.
        self.remarks: list[str] = []  # For the DM, on how the line was taken. They are told last.
        self.result: dict[str, Any] = {}

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @property
    def group(self) -> Group:
        return self.state.group

    @property
    def clock(self) -> int:
        return self.state.group.clock

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def change_group(self, id_: int | None = None, **fields: Any) -> None:
        group = replace(self.state.groups[id_ or self.state.active], **fields)
        self.change(groups={**self.state.groups, group.id: group})

    def put(self, *characters: Person) -> None:
        if characters:
            self.change(characters=self.state.characters | {each.id: each for each in characters})

    def new_id(self) -> int:
        self.change(next_id=self.state.next_id + 1)
        return self.state.next_id - 1

    def tell(
        self,
        text: str,
        tone: Tone = "plain",
        *,
        at: int | None = None,
        fact: Fact | None = None,
        audience: Audience = "all",
    ) -> None:
        """A sentence for all must hold nothing that the players may not see."""
        when = self.clock if at is None else at
        self.events.append(Event(when, text, tone, fact, audience))

    def fix_sky(self) -> None:
        """Call this on turning the weather on."""
        if self.state.sky is None:
            self.change(sky=self.cup.sky)

    def explain(self, origin: Origin, text: str) -> None:
        self.why[Step(origin, text)] = None

    def cite(self, who: str, steps: tuple[Step, ...]) -> None:
        for step in steps:
            self.explain(step.origin, f"{who}: {step.text}")
