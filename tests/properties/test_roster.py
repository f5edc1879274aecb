"""Whatever the file, the roster reader gives characters or one clear sentence."""

import csv
import io
import re

from hypothesis import given
from hypothesis import strategies as st

from core import engine
from core.dice import Cup
from core.party.membership import enrol
from core.party.sheets import Sheet
from core.refusal import Refusal
from core.state import PRESETS, new_state
from core.status import status
from tests.campaign.playing import ROOT, parse_roster

SAMPLE = (ROOT / "docs" / "party.csv").read_bytes()
TITLES = (
    "Race Class Lvl Str % Dex Con Wis HP MaxHP CurrentHP Armor Load Skills Move Run Bonus Notes"
)
CELLS = ["", "-", "0", "1", "3", "18", "18/00", "5/9", "9/5", "-4", "1,5", "1/0", "9" * 400, "1e9"]
CELLS += ["none", "elf", "fighter/mage", "plate", "running", "18-Jan", '"', "\n", "=1", "²", "½"]
SEPARATORS = st.sampled_from(",;\t")


def assert_imported_or_refused(data):
    try:
        rows = parse_roster(data).rows
        table = new_state(PRESETS["standard"])
        for _ in range(2):  # The second time updates them.
            table = engine.decide_by(table, Cup(None), "party", lambda p: enrol(p, rows)).state
    except Refusal as refusal:
        assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", str(refusal))
        assert all(len(line) < 600 for line in str(refusal).splitlines())
    else:
        assert [who["name"] for who in status(table)["party"]] == [name for name, _ in rows]


def saved(rows, separator, encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


@given(st.sampled_from([b"", b"Name\n", b"\xff\xfe"]), st.binary())
def test_any_bytes(start, data):
    assert_imported_or_refused(start + data)


@given(st.integers(0, len(SAMPLE)), st.integers(0, 30), st.binary(max_size=4))
def test_the_sample_with_a_piece_replaced(at, length, piece):
    assert_imported_or_refused(SAMPLE[:at] + piece + SAMPLE[at + length :])


@given(
    st.dictionaries(
        st.sampled_from(TITLES.split()), st.sampled_from(CELLS) | st.text(), max_size=4
    ),
    SEPARATORS,
)
def test_any_cells_under_known_columns(cells, separator):
    assert_imported_or_refused(saved([["Name", *cells], ["Ann", *cells.values()]], separator))


@given(
    st.from_regex(r"[A-Z][a-zéëñöøß]{2,6}([ ,;'\"-]{1,2}[A-ZÉ][a-z]{1,5})?", fullmatch=True),
    SEPARATORS,
    st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]),
)
def test_a_name_arrives_as_it_was_typed(name, separator, encoding):
    roster = parse_roster(saved([["Name", "Con"], [name, 14]], separator, encoding))
    assert roster.rows == [(" ".join(name.split()), Sheet(con=(None, 14)))]
