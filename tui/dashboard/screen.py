"""The live table: takes a line, hands it to the campaign, and draws what came of it."""

from collections import deque
from contextlib import suppress
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Label

from campaign_data.campaign import Campaign, Logged
from core import units
from core.commands.completion import completions
from core.dice import DiceNeeded
from core.language.names import as_typed
from core.outcomes import Answer, Edit, Export, Quit, Request, Search
from core.refusal import Refusal
from tui.dashboard import keys
from tui.dashboard.answer import AnswerPane
from tui.dashboard.board import Board
from tui.dashboard.dice_call import DiceCall
from tui.dashboard.help import overview
from tui.dashboard.notice import Notice
from tui.dashboard.party import PartyPane
from tui.dashboard.prompt import Prompt
from tui.widgets.errand import Errand
from tui.widgets.keybar import KeyBar
from tui.widgets.pane import Pane
from tui.widgets.rows import Ink, paragraphs

FOLLOW_EVERY_S = 1
_HOW_TO_CALL = "Type the faces (7 12 4), or pass or fail. Enter alone rolls; Esc cancels."


class Dashboard(Screen[None]):
    AUTO_FOCUS = "Prompt"
    BLANK = True

    def __init__(self, campaign: Campaign, greeting: str = "") -> None:
        super().__init__()
        self.campaign = campaign
        self.call: DiceCall | None = None
        self.pasted: deque[str] = deque()
        self.refused = ""
        self.board, self.answer = Board(), AnswerPane()
        self.notice, self.keybar = Notice(), KeyBar()
        earlier = (entry.line for entry in campaign.timeline.recent(200))
        self.prompt = Prompt(self, [line for line in earlier if len(line) > 4])
        self.notice.say(greeting)
        try:
            campaign.claim()
        except Refusal as refusal:
            self.notice.say(str(refusal), "warning")

    def compose(self) -> ComposeResult:
        yield self.board
        yield self.answer
        yield self.notice
        yield Horizontal(Label("> "), self.prompt, id="prompt")
        yield self.keybar

    def on_mount(self) -> None:
        self.draw()
        self.call_after_refresh(self.run_worker, self._load_units, thread=True)
        if not self.campaign.writable:
            self._following = self.set_interval(FOLLOW_EVERY_S, self._follow)

    def on_unmount(self) -> None:
        self.campaign.close()

    def on_resize(self) -> None:
        self.draw()

    def on_screen_resume(self) -> None:
        self.prompt.focus()

    def draw(self) -> None:
        width, height = self.app.size
        offered = keys.DICE_KEYS if self.call else keys.in_force(self.campaign.state)
        self._draw_notice()
        self.board.draw(self.campaign, width, height - 3, self.answer.covers)
        self.keybar.draw(offered, width - 2)

    def submit(self, line: str) -> str | None:
        """Returns the refusal, if there is one."""
        call = self.call or DiceCall(line)
        self._clear()
        try:
            self._take(line, self.campaign.submit(line, call.called))
        except DiceNeeded as needed:
            call.dice = needed.dice
            self._ask(call)
        except Refusal as refusal:
            self.notice.say(str(refusal), "alert")
            return str(refusal)
        except Exception as error:  # A bug must not end the game: nothing was adopted.
            from tui.faults import report

            self.notice.say(apology := report(error), "alert")
            return apology
        finally:
            self.draw()
        return None

    def offer(self, line: str) -> None:
        self.prompt.fill(line)
        self.prompt.focus()

    def completions(self, line: str) -> list[str]:
        return [] if self.call else completions(self.campaign.state, line)

    def entered(self, *lines: str) -> None:
        if self.call:
            self._hear(self.call, " ".join(lines))
        else:
            self.pasted.extend(lines)
        self._run_typed()

    def pressed(self, key: str) -> bool:
        """Obey a key, if it is one of the dashboard's."""
        # A key that is not in force still types its line, and the refusal says why.
        hot = next(
            (k for k in (*keys.in_force(self.campaign.state), *keys.KEYS) if k.name == key), None
        )
        if key == "escape" or (self.call and key == "ctrl+z"):
            self._escape()
        elif key in ("pageup", "pagedown"):
            (self.answer if self.answer.display else self.board.log_pane).steer(key)
        elif hot and self.call:
            self.app.bell()
        elif key == "f1":
            self._help()
        elif hot and hot.line:
            self.set_focus(self.prompt)
            self.submit(hot.line)
        else:
            return False
        return True

    def on_key(self, event: events.Key) -> None:
        """From a pane in focus. Typing there goes to the prompt."""
        if event.is_printable and event.character:
            self.prompt.insert_text_at_cursor(event.character)
            self.set_focus(self.prompt)
        elif self.pressed(event.key):
            event.stop()

    def on_party_pane_clicked(self, event: PartyPane.Clicked) -> None:
        if not self.call:
            self.submit(f"edit {as_typed(event.name)}")

    def on_input_changed(self, event: Prompt.Changed) -> None:
        if (
            event.value == self.prompt.value
            and event.value not in ("", self.refused)
            and not self.call
        ):
            self.notice.say("")
        self._draw_notice()

    def _run_typed(self) -> None:
        """Pasted lines run in turn, pausing for dice and stopping at a refusal."""
        while self.pasted and not self.call:
            if not (line := self.pasted.popleft().strip()):
                self._clear()
                self.draw()
                continue
            self.prompt.remember(line)
            if refusal := self.submit(line):
                self._hand_back(line, refusal)

    def _hand_back(self, line: str, reason: str) -> None:
        if self.pasted:
            self._say(f"{reason} Pasted lines not run: {len(self.pasted)}.", "alert")
            self.pasted.clear()
        self.refused = line
        self.offer(line)

    def _take(self, line: str, reply: Logged | Answer | Request) -> None:
        match reply:
            case Logged():
                pass
            case Answer(text) if "\n" not in text:
                self.notice.say(text)
            case Answer(text):
                self.answer.open(line, paragraphs(text, self.app.size.width - 4))
            case Search():
                from tui.review.screen import Review

                self.app.push_screen(Review(self.campaign, line.partition(" ")[2]), self._do)
            case Edit(character):
                from tui.dialogs.character_form import CharacterForm

                who = self.campaign.state.characters.get(character or 0)
                self.app.push_screen(CharacterForm(who, self.submit))
            case Quit():
                self.app.exit()
            case Export():
                self.run_worker(partial(self._export, reply), thread=True)
            case _:
                self._take(line, self.campaign.meet(reply))

    def _do(self, errand: Errand | None) -> None:
        if errand and errand.run:
            self.entered(errand.line)
        elif errand:
            self.offer(errand.line)

    def _export(self, request: Export) -> None:
        """In a thread: years of play take seconds, and the game can go on meanwhile."""

        def progress(done: int, total: int) -> None:
            if done % 20 == 19:
                self.call_later(self._say, f"Exporting… {done / total:.0%}", "remark")

        try:
            self.call_later(self._say, self.campaign.meet(request, progress).text, "remark")
        except (Refusal, OSError) as refusal:
            self.call_later(self._say, str(refusal), "alert")

    def _say(self, text: str, ink: Ink) -> None:
        self.notice.say(text, ink)
        self._draw_notice()

    def _ask(self, call: DiceCall) -> None:
        self.call = call
        self.answer.open(call.heading(self.campaign.state), call.rows(), call.line[:40])
        self.answer.scroll_rows(len(call.dice) - len(call.waiting))
        self.notice.say(_HOW_TO_CALL)
        self.prompt.focus()

    def _hear(self, call: DiceCall, typed: str) -> None:
        try:
            call.hear(typed)
        except Refusal as refusal:
            self._say(str(refusal), "alert")
            return
        if call.waiting:
            self._ask(call)
            self.draw()
        elif reason := self.submit(call.line):
            self._hand_back(call.line, reason)

    def _escape(self) -> None:
        cancelled, covered = self.call, self.answer.display
        self._clear()
        if cancelled:
            self.pasted.clear()
            self.notice.say(f'Cancelled "{cancelled.line}". Nothing was written.')
        if cancelled or (not covered and self.prompt.has_focus):
            self.prompt.value = ""
        self.prompt.focus()
        self.draw()

    def _clear(self) -> None:
        self.call, self.refused = None, ""
        self.answer.close()
        self.notice.say("")

    def _help(self) -> None:
        """For the pane in focus; from the prompt, for the command being typed or for everything."""
        width, focused = self.app.size.width - 4, self.focused
        if isinstance(focused, Pane):
            self.answer.open(f"Help · {focused.heading}", paragraphs(focused.HELP, width))
        elif self.prompt.value.strip():
            self.submit(f"help {self.prompt.value}")
        elif isinstance(listing := self.campaign.submit("help"), Answer):
            self.answer.open("Help", paragraphs(overview(listing.text), width))
        self.draw()

    def _draw_notice(self) -> None:
        self.notice.draw(self.campaign.state, self.prompt.value, self.app.size.width - 2)
        self.notice.styles.height = rows = len(self.notice.rows)
        if self.answer.display:
            self.answer.styles.offset = (0, -2 - rows)

    def _load_units(self) -> None:
        units.load()
        self.call_later(self.draw)

    def _follow(self) -> None:
        """A read-only dashboard keeps up with the other one, and takes over when it closes."""
        with suppress(Refusal):
            if self.campaign.follow():
                self.draw()
            self.campaign.claim()
            self._following.stop()
            self.notice.say("The other Winded has closed, so this one can write now.")
            self.draw()
