"""Every state in which a kill or a power cut could leave a folder during one line."""

import os
import shutil
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

from tests.campaign.playing import contents, play


def every_stop(path, line):
    """Plays the line, then yields a copy of the folder as it was at each step of saving it.

    Between two steps, a file that was written in place is also cut off at several points.
    """
    steps = [contents(path)]

    def watched(real):
        def step(*arguments, **options):
            steps.append(contents(path))
            return real(*arguments, **options)

        return step

    with (
        patch.object(os, "fsync", watched(os.fsync)),
        patch.object(Path, "replace", watched(Path.replace)),
    ):
        play(path, line)
    steps.append(contents(path))

    stops = []
    for before, after in pairwise(steps):
        renamed = any(name.endswith(".tmp") for name in before)
        stops += [before, *([] if renamed else _half_written(before, after))]
    for number, files in enumerate([*stops, steps[-1]]):
        if files not in stops[:number]:
            yield laid_out(path.with_name(f"stop-{number}"), files)


def laid_out(path, files):
    shutil.rmtree(path, ignore_errors=True)
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return path


def _half_written(before, after):
    for name, old in before.items():
        new = after.get(name, old)
        start = next(
            (at for at, byte in enumerate(old) if new[at : at + 1] != bytes([byte])), len(old)
        )
        for end in {start + 1, start + 3, start + 4, (start + len(new)) // 2, len(new) - 2}:
            if new != old and end < len(new):
                yield before | {name: new[:end] + old[end:]}
