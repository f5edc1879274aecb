"""Laying a file out anew is no damage, in any format."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from campaign_data.storage.folder import Folder
from tests.campaign.playing import logged, play, state, winded

KEPT = {"format 1": "v1/unrepaired/campaign", "format 2": "v2/campaign"}


def with_numbers(respell):
    def tool(data):
        return json.dumps(json.loads(data, parse_int=respell, parse_float=respell)).encode()

    return tool


def whole_if_it_can_be(text):
    return int(float(text)) if float(text).is_integer() else float(text)


def jq(data):
    if not shutil.which("jq"):
        pytest.skip("needs jq")
    return subprocess.run(["jq", "."], input=data, capture_output=True, check=True).stdout


def indented(data):
    return json.dumps(json.loads(data), indent=4, sort_keys=True)


TOOLS = {
    "jq": jq,
    "12.0 as 12": with_numbers(whole_if_it_can_be),
    "sorted and escaped": lambda data: indented(data).encode(),
    "Notepad": lambda data: indented(data).replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda data: ("\ufeff" + indented(data)).encode("utf-16-le"),
}


@pytest.mark.parametrize("tool", TOOLS.values(), ids=TOOLS)
@pytest.mark.parametrize("kept", KEPT.values(), ids=KEPT)
def test_a_campaign_that_a_tool_has_been_through_is_sound(home, kept, tool):
    path = shutil.copytree(Path(__file__).parent / kept, home / "kept")
    before = logged(path), logged(path, "marched"), state(path)
    for file in [Folder(path).manifest, Folder(path).snapshot, *path.glob("log/*")]:
        file.write_bytes(tool(file.read_bytes()))
    for _ in ("without the snapshot", "and with it"):
        assert (logged(path), logged(path, "marched"), state(path)) == before
    assert winded("check").status == 0
    play(path, "note since")
    assert logged(path) == [*before[0], "note since"]
    assert winded("check").status == 0


def test_so_is_a_backup_of_format_1_that_jq_has_been_through(home):
    path = shutil.copytree(Path(__file__).parent / KEPT["format 1"], home / "kept")
    for file in path.glob("backups/*"):
        file.write_bytes(jq(file.read_bytes()))
    assert winded("check").status == 0
