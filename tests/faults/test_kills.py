import gzip
import json
import random
import sys
import time

import pytest

from campaign_data.campaign import Campaign
from campaign_data.queries import search
from campaign_data.repair.check import findings
from campaign_data.storage import logfile
from campaign_data.storage.folder import Folder
from core.language.filters import LogFilter
from tests.campaign.playing import logged, new, play, start
from tests.conftest import SOAK

CAMPAIGNS, KILLS_EACH = (40, 25) if SOAK else (1, 8)
# The real program, but with files that fill quickly, so that many kills fall on a change of file.
SMALL_FILES = [
    sys.executable,
    "-c",
    "from campaign_data.storage import logfile; logfile.MOST_ENTRIES = 4; "
    "from tui.shell import main; main()",
]


def script(chance, kill):
    kinds = ["note {}", "note {}", "spend 1r on {}", "here {}", "session new {}"]
    return [chance.choice(kinds).format(f"k{kill}n{n}") for n in range(300)]


def whole_log(path):
    return [entry.line for entry in search.search(Campaign(path).timeline, LogFilter())]


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_a_kill_loses_no_acknowledged_line_and_leaves_no_half_line(seed):
    chance, path, kept = random.Random(seed), new("add Ann"), ["add Ann"]
    for kill in range(KILLS_EACH):
        lines = script(chance, kill)
        with start("do", "--json", "-", program=SMALL_FILES) as process:
            process.stdin.write("\n".join(lines).encode()[:4000].rpartition(b"\n")[0] + b"\n")
            process.stdin.flush()
            first = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.04))
            process.kill()
            printed = (first + process.stdout.read()).split(b"\n")[:-1]
        assert all(json.loads(reply)["ok"] for reply in printed)
        found = whole_log(path)
        # The line under way may be there or not, but nothing else is in doubt.
        assert found in (kept + lines[: len(printed)], kept + lines[: len(printed) + 1])
        assert len(found) > len(kept)
        assert findings(Folder(path)) == []
        kept = found
        rounds = sum(line.startswith("spend") for line in kept)
        assert play(path, "status").result["elapsed_s"] == 60 * rounds


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", range(7))
@pytest.mark.parametrize("line", ["session new Two", "note in a new file"])
def test_stopping_between_any_two_writes_of_a_change_of_file(writes, line, monkeypatch):
    monkeypatch.setattr(logfile, "MOST_ENTRIES", 2)
    path, left = new("add Ann", "t"), iter(range(writes))
    replace = type(path).replace

    def replace_until_killed(source, target):
        if next(left, None) is None:
            raise Killed
        return replace(source, target)

    with monkeypatch.context() as dying:
        dying.setattr(type(path), "replace", replace_until_killed)
        try:
            play(path, line)
            expected = ["add Ann", "t", line]
        except Killed:
            expected = ["add Ann", "t"]
    assert logged(path) == expected
    assert findings(Folder(path)) == []
    play(path, "r", "undo", "undo", "redo")
    assert logged(path) == expected
    assert findings(Folder(path)) == []


def test_a_backup_left_behind_by_a_kill_is_brought_level_when_its_file_closes():
    path = new("add Ann", "t")
    backup = Folder(path).backup(1)
    whole = backup.read_bytes()
    backup.write_bytes(whole[:-40])
    assert findings(Folder(path)) == []
    play(path, "session new")
    assert gzip.decompress(backup.read_bytes()) == gzip.decompress(whole)
    assert not (path / "damaged").exists()
