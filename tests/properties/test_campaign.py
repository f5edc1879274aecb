"""Any run of commands, on real files that fill quickly."""

import shutil
import tempfile
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from campaign_data import library
from campaign_data.campaign import Campaign
from campaign_data.exports.export import FORMATS, export
from campaign_data.repair.check import findings
from campaign_data.search import matching
from campaign_data.storage import changes, logfile
from campaign_data.storage.log import quietly
from campaign_data.timeline.sessions import sessions
from core.commands import COMMANDS
from core.log_filter import LogFilter
from core.refusal import Refusal
from core.state import PRESETS, day_of, new_state
from tests.campaign.playing import ROOT, Watch, contents, say
from tests.conftest import SOAK

_APART = ("undo", "redo", "export", "import", "reveal")
EXAMPLES = [line for name in COMMANDS if name not in _APART for line in COMMANDS[name].examples]
# Lines that are refused unless another has just prepared the way.
RUNS = [
    ["chase worgs gap 200ft goal 600ft", "sprint", "go 2", "chase wolves gap 90ft", "go", "end"],
    ["rule chase initiative", "pursue goblin gap 30ft", "go 2", "end", "rule chase stamina"],
    ["split mike as scouts", "march plains 2d", "switch main", "here Ford", "join"],
    ["torch darien 1t", "3t", "resume"],
    ["alarm bell in 1d", "force hills 3d to Crag", "resume"],
    ["board caravel", "sail 30mi", "dismount"],
    ["set day 1", "set miles 7"],
    ["remove darien", "add Darien hp9"],
    [f'import "{ROOT / "docs" / "party.csv"}"'],
]


def standing(campaign):
    return sorted(entry.number for entry in matching.search(campaign.timeline, LogFilter()))


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.path = Path(tempfile.mkdtemp()) / "campaign"
        self.watch = Watch()
        self.small_files = patch.object(logfile, "MOST_ENTRIES", 6)
        self.small_files.start()
        self.campaign = None
        self.done, self.undone = (
            [],
            [],
        )  # The numbers that stand, the state before, the state after.
        self.snapshots = [b"garbled"]

    def teardown(self):
        self.small_files.stop()
        try:
            if self.campaign:
                self.campaign.close()
                assert findings(self.campaign.folder) == []
        finally:
            shutil.rmtree(self.path.parent)

    @property
    def story(self):
        return self.done[-1][0] if self.done else []

    def open(self):
        return Campaign(self.path, seed=1, now=self.watch)

    @initialize(rules=st.sampled_from(list(PRESETS)))
    def sit_down(self, rules):
        library.found(self.path, "Barrow", rules)
        self.start, self.campaign = new_state(PRESETS[rules]), self.open()
        self.type_lines(["add Darien fighter lvl5 con16 hp44 chain", "add Mike con14 hp13"])

    @rule(lines=st.lists(st.sampled_from(EXAMPLES), min_size=1, max_size=4))
    def type_lines(self, lines):
        for line in lines:
            before, number = self.campaign.state, self.campaign.timeline.log.next_number
            story = self.story
            files, refused = contents(self.path), False
            try:
                say(self.campaign, line)
            except Refusal:
                refused = True
            if refused or self.campaign.timeline.log.next_number == number:
                assert (contents(self.path), self.campaign.state) == (files, before)
            else:
                mended = self.campaign.last_played.mending
                story = standing(self.campaign) if mended else sorted([*story, number])
                self.done.append((story, before, self.campaign.state))
                self.undone.clear()

    @rule(lines=st.sampled_from(RUNS), length=st.integers(1, 6))
    def type_a_run(self, lines, length):
        self.type_lines(lines[:length])

    @rule(how=st.sampled_from(["insert {} 2t", "amend {} r", "strike {}"]), back=st.integers(0, 12))
    def mend(self, how, back):
        if earlier := self.story[::-1][back:]:
            self.type_lines([how.format(earlier[0])])

    @rule(times=st.integers(1, 8))
    def undo(self, times):
        for _ in range(min(times, len(self.done))):
            self.campaign.run("undo")
            self.undone.append(self.done.pop())
            assert self.campaign.state == self.undone[-1][1]

    @rule(times=st.integers(1, 8))
    def redo(self, times):
        for _ in range(min(times, len(self.undone))):
            self.campaign.run("redo")
            self.done.append(self.undone.pop())
            assert self.campaign.state == self.done[-1][2]

    @rule(times=st.integers(1, 8))
    def undo_then_redo_changes_nothing(self, times):
        before = self.campaign.state, sessions(self.campaign.timeline)
        times = min(times, len(self.done))
        self.undo(times)
        self.redo(times)
        assert (self.campaign.state, sessions(self.campaign.timeline)) == before

    @rule()
    def a_week_passes(self):
        self.watch.wait(days=7)

    @rule(which=st.integers(0, 20))
    def restart_with_some_older_snapshot(self, which):
        self.campaign.close()
        snapshot = self.campaign.folder.snapshot
        if snapshot.exists():
            self.snapshots.append(snapshot.read_bytes())
        snapshot.write_bytes(self.snapshots[which % len(self.snapshots)])
        self.campaign = self.open()

    @rule()
    def the_snapshot_and_last_file_equal_a_full_replay(self):
        journal = self.open().timeline.log
        entries = map(journal.entry, range(1, journal.next_number))
        assert changes.applied(self.start, (c for e in entries for c in e.changes)) == journal.state
        self.campaign.folder.snapshot.unlink(missing_ok=True)
        assert self.open().timeline.log.digests == journal.digests

    @rule(form=st.sampled_from(list(FORMATS)), days_ago=st.integers(0, 3))
    def review(self, form, days_ago):
        assert "ferryman lies" not in export(
            form, self.campaign.timeline, LogFilter(), True, quietly
        )
        groups = self.campaign.state.all_groups
        day = max(1, day_of(max(group.clock for group in groups)) - days_ago)
        found = say(self.campaign, f"day {day}").result["groups"]
        if not days_ago:
            now = [(group.name, group.place, float(group.miles)) for group in groups]
            assert [(each["name"], each["place"], each["miles_total"]) for each in found] == now

    @invariant()
    def reopening_gives_the_live_campaign(self):
        live, again = self.campaign, self.open()
        assert again.state == live.state
        assert again.timeline.log.digests == live.timeline.log.digests
        by_session = groupby(again.timeline.entries(), lambda entry: entry.session)
        stood = {number: list(entries) for number, entries in by_session}
        assert [(s.number, s.began, s.first_day, s.last_day) for s in sessions(again.timeline)] == [
            (n, es[0].written, min(e.days[0] for e in es), max(e.days[-1] for e in es))
            for n, es in stood.items()
        ]
        assert standing(again) == standing(live) == self.story


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=400 if SOAK else 12, stateful_step_count=25)
