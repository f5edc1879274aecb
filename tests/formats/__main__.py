"""python -m tests.formats schema    pins the stored schema, after something is added to it
python -m tests.formats campaign  plays this format's lines.txt into the campaign kept beside it

A released format's campaign is never played again: it is there to be opened by every later Winded.
"""

import json
import shutil
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign_data import library
from campaign_data.campaign import Campaign
from campaign_data.records import FORMAT
from tests.campaign.playing import Watch
from tests.formats import schema

KEPT = Path(__file__).parent / f"v{FORMAT}"


def pin_schema():
    pin, now = KEPT / "schema.txt", schema.lines()
    for line in pin.read_text("utf-8").splitlines() if pin.exists() else ():
        if line not in now and not line.endswith("is required"):
            print(f"No longer true, so a released format would need a new number: {line}")
    pin.write_text("\n".join([*now, ""]), "utf-8", newline="\n")


def play_campaign():
    """Aside, so that a line that is refused leaves the kept one as it was."""
    with TemporaryDirectory() as scratch:
        _play(Path(scratch))


def _play(scratch):
    path, watch = scratch / "campaign", Watch()
    library.found(path, "The Long Road", "standard")
    with Campaign(path, seed=1, now=watch) as campaign:
        for line in (KEPT / "lines.txt").read_text("utf-8").splitlines():
            watch.time += timedelta(minutes=1)
            campaign.run(line)
        answers = {line: campaign.run(line).result for line in ("status", "log")}
    for name in ("lock", "snapshot.json"):
        (path / name).unlink()
    shutil.rmtree(KEPT / "campaign", ignore_errors=True)
    shutil.copytree(path, KEPT / "campaign")
    text = json.dumps(answers, ensure_ascii=False)
    (KEPT / "answers.json").write_text(f"{text}\n", "utf-8", newline="\n")


JOBS = {"schema": pin_schema, "campaign": play_campaign}
if not sys.argv[1:] or not JOBS.keys() >= set(sys.argv[1:]):
    sys.exit(__doc__)
for job in sys.argv[1:]:
    JOBS[job]()
