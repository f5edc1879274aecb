"""Programs written against a release keep working."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.manual.pages import ROOT
from tests.manual.released import arguments, look_up

RELEASED = json.loads(Path(__file__).with_name("released-1.0.json").read_text())


def test_the_manuals_program_prints_what_the_manual_says():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    program, printed = re.search(r"(?s)```python\n(.*?)```.*?```text\n(.*?)```", page).groups()
    command = [sys.executable, "-X", "utf8", "-c", program]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (ran.stderr, ran.stdout) == ("", printed)


def test_every_released_name_is_where_it_was_and_takes_the_arguments_that_it_took():
    assert len(RELEASED) > 100
    for path, then in RELEASED.items():
        now = arguments(look_up(path))
        by_place = [each.rstrip("=") for each in then if not each.startswith("*")]
        assert [each.rstrip("=") for each in now[: len(by_place)]] == by_place, path
        assert all(each in now or f"{each}=" in now for each in then), path
        assert all(each.endswith("=") for each in now if each not in then), path
