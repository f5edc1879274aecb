import csv
import io
import json
import os
import re
from html.parser import HTMLParser

import pytest

from core.refusal import Refusal
from tests.campaign.playing import contents, new, play, winded

FORMS = ["md", "html", "csv", "json"]
MARKUP = "<script>x</script> **b** [a](http://e.example) | `c` &amp;"


@pytest.fixture
def path():
    lines = ["add Zoë", "calendar harptos 30 Hammer 1372", "here Home", "secret hush one"]
    lines += ["march plains 3d to Ford", "secret hush two", "undo", "note hush slip", "undo"]
    return new(*lines, "session new Two", "secret hush three", "undo", "redo")


def exported(form, *more):
    ran = winded("export", "--format", form, *more)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


def rows(*more):
    return list(csv.DictReader(io.StringIO(exported("csv", *more)[1:], newline="")))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("form", FORMS)
def test_the_players_copy_has_the_story_but_no_secret(path, form):
    whole, players = exported(form), exported(form, "--players")
    assert "hush one" in whole
    assert "hush three" in whole
    assert "hush two" not in whole
    assert "hush" not in players
    assert "secret hush" not in players.lower()
    assert all(word in players for word in ("Zoë", "Ford", "Midwinter"))
    assert winded("export", "--format", form, "--players", "hush").out == ""


@pytest.mark.parametrize("form", FORMS)
def test_an_empty_campaign_exports(form):
    new()
    assert exported(form).strip()


def with_markup_everywhere():
    lines = [f'add "{MARKUP}"', "add Bo", f"session title {MARKUP}", f"note {MARKUP}"]
    new(*lines, f"split bo as {MARKUP}", "march plains", f"here {MARKUP}", name=MARKUP)


def test_the_journal_is_self_contained_and_shows_markup_as_text():
    with_markup_everywhere()
    page = Page(exported("html"))
    assert {"svg", "rect", "table", "details"} <= set(page.tags)
    assert not {"script", "a", "link", "img"} & set(page.tags)
    assert not {"src", "href"} & page.attributes
    assert page.text.count(MARKUP) >= 7


def test_markdown_shows_markup_as_text():
    from markdown_it import MarkdownIt  # Comes with Textual.

    with_markup_everywhere()
    page = Page(MarkdownIt("gfm-like").render(exported("md")))
    assert not {"script", "a", "strong", "code"} & set(page.tags)
    assert page.tags.count("td") == 6
    assert page.text.count(MARKUP) >= 6


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_no_cell_is_a_formula(text):
    new(f'add "{text}"', "add Bo", f"note {text}", f"split bo as {text}", f"here {text}")
    cells = [cell for row in rows() for cell in row.values()]
    assert f"'{text}" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_the_miles_of_a_march_through_midnight_sum_by_day():
    path = new("add Ann", "spend until 20:00", "march 20mi plains")
    by_day = {row["day"]: float(row["miles"]) for row in rows() if row["miles"]}
    assert by_day == {str(n): play(path, f"day {n}").result["miles"] for n in (1, 2)}


def test_json_has_the_places_and_heeds_a_filter_by_day(path):
    whole = json.loads(exported("json"))
    assert [(s["name"], s["days"], s["miles"]) for s in whole["places"]] == [
        ("Home", 0, 0),
        ("Ford", 2, 72),
    ]
    part = json.loads(exported("json", "day", "2"))
    assert [(each["day"], each["miles"]) for each in part["days"]] == [(2, 24)]
    assert part["places"] == []


def test_the_ending_picks_the_format_at_the_prompt_and_in_the_shell(path, tmp_path):
    play(path, f'export "{tmp_path / "a.HTML"}" players')
    assert (tmp_path / "a.HTML").read_bytes() == exported("html", "--players").encode()
    assert winded("export", "-o", tmp_path / "b.csv").status == 0
    assert (tmp_path / "b.csv").read_bytes() == exported("csv").encode()
    assert ".md, .html, .csv or .json" in winded("export", "-o", tmp_path / "c.doc").err


def test_a_failed_export_leaves_the_old_file(path, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    (old := tmp_path / "out" / "journal.md").parent.mkdir()
    old.write_text("last week's")
    assert winded("export", "-o", old, "dragon").status == 1
    monkeypatch.setattr(os, "fsync", fail)
    assert "no space left" in winded("export", "-o", old, "--force").err
    assert contents(old.parent) == {"journal.md": b"last week's"}


@pytest.mark.parametrize("name", ["campaign.json", "log/0001.json", "backups/0001.bak", "lock"])
def test_an_export_cannot_land_on_any_campaigns_files(path, name):
    new(name="Other")
    before = contents(path)
    assert "own files" in winded("export", "--format", "json", "-o", path / name).err
    assert contents(path) == before
    assert winded("export", "-o", path / "journal.json").status == 0


def test_csv_has_the_byte_order_mark_on_standard_output_too(path):
    assert exported("csv").startswith('\ufeff"number","session","day","date","time","group","kind"')


@pytest.mark.parametrize("text", ["a;=1+2;b", "a; +1", 'a;"=1+2";b', "a;@SUM(A1)", "a;-1;＝2"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_no_cell_is_a_formula_however_the_rows_are_split(text, separator):
    new("add Ann", f"note {text}", f"here x{text}")
    lines = io.StringIO(exported("csv"), newline="")
    cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))]


def test_obsidian_finds_no_markup_in_a_note():
    from markdown_it import MarkdownIt

    note = "A %%hid%% ==lit== [[link]] #tag $x$ key:: v ^id ++in++ 50% a=b"
    new(f"note {note}")
    text = exported("md")
    assert not re.search(r"%%|==|\[\[|::|\+\+|(?<!\\)[$^]|(?<!\\)#tag", text)
    assert Page(MarkdownIt().render(text)).text.count(note) == 2


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes.")
def test_a_private_file_stays_private(path, tmp_path):
    (file := tmp_path / "private.md").touch(0o600)
    assert winded("export", "-o", file).status == 0
    assert "hush one" in file.read_text()
    assert file.stat().st_mode & 0o777 == 0o600


def test_the_page_has_the_map_and_the_journal_above_the_folded_log(path):
    above, log = exported("html").split("<details>")
    assert above.index('class="map"') < above.index("Left Home. Marched 24 miles across plains.")
    assert "The party marched" in log
    assert "The party marched" not in above


TREK = ["add Ann", "stock food 9", "march plains north rain", "lost right", "march 10mi plains"]


def test_the_exports_have_weather_headings_position_and_supplies():
    new(*TREK)
    first, second = (row for row in rows() if row["miles"])
    assert (first["weather"], first["heading"], float(first["north_mi"])) == (
        *("light rain", "north", 24),
    )
    figures = ("believed_north_mi", "believed_east_mi", "north_mi", "east_mi")
    assert [float(second[key]) for key in figures] == [34, 0, 31.07, 7.07]
    assert sum(int(row["used_food"] or 0) for row in rows()) == 1
    whole = json.loads(exported("json"))
    assert [(d["weather"], d["headings"], d["east_mi"], d["lost"]) for d in whole["days"]] == [
        (["light rain"], ["north"], 0, False),
        (["fair"], ["north"], 7.07, True),
    ]
    assert whole["supplies"] == {"used": {"food": 1}, "foraged": {}, "stock": {"main": {"food": 8}}}
    assert "- In store: food 8" in exported("md")


def test_an_export_does_not_destroy_the_roster_that_was_imported(tmp_path):
    roster = tmp_path / "party.csv"
    roster.write_text("Name,Con\nAnn,14")
    game = new(f'import "{roster}"', name="Roster")
    with pytest.raises(Refusal, match=r"not one of Winded's exports.* the word replace"):
        play(game, f'export "{roster}"')
    assert roster.read_text() == "Name,Con\nAnn,14"
    play(game, f'export "{roster}" replace')
    assert "Ann joined" in roster.read_text()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("first", [[], ["--players"]], ids=["the DM's", "the players'"])
def test_an_export_replaces_only_its_own_kind(path, tmp_path, form, first):
    file, other = tmp_path / f"journal.{form}", [] if first else ["--players"]
    file.touch()
    assert winded("export", "-o", file, *first).status == 0
    play(path, "note Exported by Winded for the DM, seal 00000000")
    assert winded("export", "-o", file, *first).status == 0
    written = file.read_bytes()
    refused = winded("export", "-o", file, *other)
    assert (refused.status, "--force" in refused.err, file.read_bytes()) == (1, True, written)
    assert winded("export", "-o", file, "--force", *other).status == 0
    assert winded("export", "-o", file, *other).status == 0


@pytest.mark.parametrize("form", FORMS)
def test_an_export_that_the_dm_has_worked_on_is_theirs(path, tmp_path, form):
    file = tmp_path / f"journal.{form}"
    winded("export", "-o", file)
    edit = (b'"', b"") if form == "csv" else (b"The party", b"Our heroes")
    file.write_bytes(file.read_bytes().replace(*edit))
    assert "changed since" in winded("export", "-o", file).err
