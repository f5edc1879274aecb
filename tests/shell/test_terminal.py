"""The dashboard as a real process, on a real pseudo-terminal."""

import sys

import pytest

from tests.campaign.playing import PROGRAM, ROOT, logged, new, winded

pytest.importorskip("pty")
from tests.bench.terminal import F3, Terminal


@pytest.fixture(autouse=True)
def importable(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def test_a_terminal_that_vanishes_without_a_signal_frees_the_campaign():
    path = new("add Ann")
    with Terminal(*PROGRAM) as terminal:
        terminal.press(F3, "passed")
        terminal.vanish()
        terminal.process.wait(20)
    assert winded("do", "r").status == 0
    assert logged(path) == ["add Ann", "t", "r"]


def test_a_latin_1_terminal_can_type_and_paste_an_accent():
    path = new()
    with Terminal(*PROGRAM) as terminal:
        terminal.press(b"add Ren\xe9e\r", "joined")
        terminal.press(b"\x1b[200~note caf\xe9 \xff\x81\x1b[201~ ok\rquit\r")
        assert terminal.status() == 0
    assert logged(path) == ["add Renée", "note café ÿ� ok"]


def test_errors_sent_to_a_file_leave_the_picture_on_the_terminal(tmp_path):
    new("add Ann")
    with (tmp_path / "errors").open("wb") as errors, Terminal(*PROGRAM, errors=errors) as terminal:
        terminal.press(F3, "passed")
        terminal.press("quit\r")
        assert terminal.status() == 0
    assert (tmp_path / "errors").read_bytes() == b""


def test_a_crash_is_a_sentence_a_file_and_a_failing_status(tmp_path):
    new()
    broken = "from tui.dashboard.screen import Dashboard; Dashboard.action_key = lambda *_: 1 / 0"
    with Terminal(sys.executable, "-c", f"{broken}; {PROGRAM[-1]}") as terminal:
        terminal.press(F3, "a fault of its own")
        assert b"Traceback" not in terminal.painted
        assert terminal.status() == 1
    (report,) = tmp_path.glob("winded-fault-*")
    assert "ZeroDivisionError" in report.read_text()
