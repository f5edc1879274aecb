"""Refreshes the manual, its pictures and the snapshots. Name pages to refresh only those."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.manual.pages import PAGES, ROOT, refreshed
from tests.screens.scenes import SCENES, SNAPSHOTS, staged

with TemporaryDirectory() as folder:
    scratch = Path(folder)
    os.environ["WINDED_HOME"] = str(scratch / "home")
    for page in map(Path, sys.argv[1:] or PAGES):
        page.write_text(refreshed(page, scratch), encoding="utf-8")
    for name in () if sys.argv[1:] else SCENES:
        text, picture = asyncio.run(staged(name, scratch / "scenes" / name))
        (SNAPSHOTS / f"{name}.txt").write_text(text, encoding="utf-8")
        (ROOT / "docs" / "pictures" / f"{name}.svg").write_text(picture, encoding="utf-8")
