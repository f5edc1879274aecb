"""What a campaign costs on disk, and whether a long evening or a run of undos slows a line."""

from campaign_data.campaign import Campaign
from tests.bench.measures import in_turns, staged, timed


def on_disk(paths, scratch):
    for size in (30_000, 300_000):
        entries = Campaign(paths[size]).timeline.log.next_number - 1
        what = f"Disk for each of {size:,} entries, backups included, against 1 KB"
        yield what, Bytes(_used(paths[size]) / entries), Bytes(1_024), 1


def a_long_evening(paths, scratch):
    late = staged(scratch, "late", *["t"] * 850)
    with Campaign(late) as long, Campaign(staged(scratch, "early")) as short:
        times = in_turns(100, *(lambda c=c: timed(c.run, "t") for c in (long, short)))
    yield "One line as the 900th of an evening, against the 50th", *times, 1.2


def redoing(paths, scratch):
    played = staged(scratch, "played", *["t"] * 3_000)
    undone = staged(scratch, "undone", *["t"] * 3_000, *["undo"] * 3_000)
    with Campaign(undone) as back, Campaign(played) as on:
        times = in_turns(2_000, lambda: timed(back.run, "redo"), lambda: timed(on.run, "undo"))
    yield "A redo after 3,000 undos, against an undo", *times, 1.2


def ten_fixes(paths, scratch):
    path = staged(scratch, "fixed", "note first", *["t", "walk 60", "note on"] * 1_000)
    before = _used(path)
    with Campaign(path) as game:
        first = next(each.number for each in game.timeline.entries() if each.kind == "note")
        for n in range(10):
            game.run(f"amend {first} note fix {n}")
    what = "Disk after ten fixes to an early note among 3,000 entries, against before"
    yield what, Bytes(_used(path)), Bytes(before), 1.1


def _used(path):
    return sum(file.stat().st_size for file in path.rglob("*") if file.is_file())


class Bytes(float):
    def __str__(self):
        return f"{self:,.0f} bytes"


MEASURES = (on_disk, ten_fixes, a_long_evening, redoing)
