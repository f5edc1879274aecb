import csv
import io

import pytest

from core.refusal import Refusal
from tests.campaign.playing import ROOT, contents, logged, new, parse_roster, play, state, winded

SAMPLE = ROOT / "docs" / "party.csv"


def sample_rows():
    return list(csv.reader(SAMPLE.read_text("utf-8").splitlines()))


def saved(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def test_the_sample_is_one_entry_and_one_undo_step():
    path = new()
    ran = winded("import", SAMPLE)
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "Columns ignored: Player.")
    darien, torgar, _, zoe, _ = state(path).party
    assert (darien.percentile, darien.armour, darien.hp, darien.level) == (50, "chain", 44, 5)
    assert (torgar.race, float(torgar.load)) == ("dwarf", 82.5)
    assert (zoe.name, zoe.skills) == ("Zoë", ("running", "swimming"))
    assert len(logged(path)) == 1
    play(path, "undo")
    assert state(path).party == []


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_what_spreadsheets_save(separator, encoding):
    header, *rows = (row[::-1] for row in sample_rows())
    sheet = [["The party, by name; 1372"], [], header, [""] * len(header), *rows, []]
    assert parse_roster(saved(sheet, separator, encoding)) == parse_roster(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    "other",
    [
        "Character Name,Constitution,Hit Points,Armour,Lvl,Strength\nAnn,14,20,chain,3,18/50",
        "NAME;CON;Max HP;Armor Type;Level;Str;Str %\nAnn;14;20;Chain mail +1 and shield;3;18;50",
        "name,con,hp,armor,level,str\n Ann , 14 , 20 , chain , 3 , '18/50",
    ],
)
def test_columns_under_their_usual_names(other):
    plain = b"Name,Con,HP,Armor,Level,Str\nAnn,14,20,chain,3,18/50"
    assert parse_roster(other.encode()) == parse_roster(plain)


def test_a_decimal_comma():
    assert parse_roster(b"Name;Load\nAnn;82,5") == parse_roster(b"Name,Load\nAnn,82.5")


@pytest.mark.parametrize(
    "cell", ["18-Jan", "Jan-18", "18/01/2026", "2026-01-18", "18. Jan", "46040"]
)
def test_a_strength_turned_into_a_date(cell):
    with pytest.raises(Refusal, match=r'Row 2, column "Str": .* into a date.*18/01'):
        parse_roster(f"Name,Str\nAnn,{cell}".encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Title\n\nName,Con\nAnn,14\nBo,40", 'Row 5, column "Con"'),
        ("Name,Race\nAnn,dwraf", 'Row 2, column "Race".*dwarf'),
        ("Name,Con\nAnn,14\n,12", 'Row 3, column "Name"'),
        ("Name,Con\nAnn,14\n***", 'Row 3, column "Name"'),
        ("Name,Con\nAnn,14 or 15", 'Row 2, column "Con"'),
        ("Name,Str,Str %\nAnn,18,0", 'Row 2, column "Str %"'),
        ("Name\nAnn\nANN", "Row 3 names ANN a second time"),
        ("Name,Con\nAnn,14,12", "Row 2 has more cells"),
        ('Name,Notes\nAnn,"tall\nBo,short', "Row 2 has a stray quotation mark"),
        ("Name,Con,Constitution\nAnn,1,2", "both give the con"),
        ("Name,Con", "no characters"),
        ("", "no header"),
        ("PK\3\4\0\0", "save it as CSV"),
    ],
)
def test_a_fault_is_named_and_nothing_is_imported(text, cause, tmp_path):
    path, roster = new(), tmp_path / "party.csv"
    roster.write_bytes(text.encode())
    before = contents(path)
    with pytest.raises(Refusal, match=f"Nothing was imported from party.csv.*{cause}"):
        play(path, f"import {roster}")
    assert contents(path) == before


def test_a_footnote_taken_for_a_character_is_pointed_out():
    roster = parse_roster(b"Name,Con\nAnn,14\nUpdated in May")
    assert roster.remarks == ["Only a name was given for Updated in May."]


def test_importing_again_updates_figures_and_keeps_wounds(tmp_path):
    path = new("add Ann con12 dex15 hp20", "hurt ann 5")
    (roster := tmp_path / "Bo's level up.csv").write_text("Name,HP,Level,Dex\nann,26,2,\nBo,8,1,9")
    assert winded("import", roster).status == 0
    ann, bo = state(path).party
    assert (ann.name, ann.hp, ann.hp_full, ann.level, ann.dex) == ("Ann", 21, 26, 2, 15)
    assert bo.dex == 9


def test_a_file_that_cannot_be_read(tmp_path):
    new()
    assert "no such file" in winded("import", tmp_path / "none.csv").err.lower()
    assert "is not a file" in winded("import", tmp_path).err
