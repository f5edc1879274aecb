"""Programs written against a release keep working."""

import re
import subprocess
import sys

from tests.manual.pages import ROOT


def test_the_manuals_program_prints_what_the_manual_says():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    program, printed = re.search(r"(?s)```python\n(.*?)```.*?```text\n(.*?)```", page).groups()
    command = [sys.executable, "-X", "utf8", "-c", program]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (ran.stderr, ran.stdout) == ("", printed)
