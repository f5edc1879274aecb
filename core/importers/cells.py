"""One cell of a roster, as people fill it in."""

import re
from collections.abc import Callable
from contextlib import suppress

from core.dice import fixed
from core.grammar.numbers import NUMBER, value_of
from core.grammar.reader import Reader, clean
from core.grammar.vocabulary import Vocabulary
from core.party.phrases import people
from core.party.phrases.sheets import Figures, read_figure, read_level
from core.party.sheets import sheet_of, written
from core.refusal import Refusal, checked, shortened
from core.state import Person

_OTHER_EDITIONS = 20  # Feet a round.
_DATE = re.compile(
    r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T]\d.*)?|\d\d?[-/. ]+(?!hp|lvl|level|hit)[^\W\d]{3,9}\.?"
    r"(?:[-/. ]+\d+)?|(?!lvl|level)[^\W\d]{3,9}\.?[-/. ]+\d\d?(?:,? \d{4})?|[2-6]\d{4}",
    re.IGNORECASE,
)
_SHIELD_OR_PLUS = re.compile(r"(?i)(?:(?:[,&+/]|\band|\bwith|^) *(?:an? )?shield\b|\+\d\b)")
_LEVEL = r"(?i)\b(?:level|lvl?|l)\.? ?(\d+)|(\d+)(?:st|nd|rd|th)?(?:[ -](?:level|lvl))?"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_BRACKETS = r"\([^()]*\)"


def read_cell(column: str, cell: str, file: Reader) -> Figures:
    """The figures that it gives. What is worth a remark is noted in `file`."""
    if column == "name":
        return {"name": _name(cell)}
    cell = re.sub(r"""^'|^="(.*)"$""", r"\1", clean(cell).translate(_FULL_WIDTH))
    if column in ("str", "con", "hp", "level") and _DATE.fullmatch(cell):
        raise Refusal(
            f'The spreadsheet has turned this into a date, "{cell}". Format the column as text and '
            f"type it again, such as {'18/01' if column == 'str' else '9/12'}."
        )
    if read := _IN_WORDS.get(column):
        return read(cell.rstrip("."), file)
    if column in ("move", "speed"):
        return _speed(column, cell, file)
    return _figure(column, cell, file)


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _name(cell: str) -> str:
    if "\n" in cell:
        raise Refusal("The name runs over several lines. Is a quotation mark left open?")
    if cell and not any(map(str.isalnum, cell)):
        raise Refusal(f'"{shortened(printable(cell))}" is not a name.')
    return checked(clean(cell))


def _figure(column: str, cell: str, file: Reader) -> Figures:
    reader = file.within(cell)
    value = read_figure(reader, column)
    reader.take(r"\([-+−]\d+\)")  # A later edition's modifier says nothing more.
    if reader.left:
        raise Refusal(
            f'"{shortened(cell)}" is not one plain {column}. Remove "{shortened(reader.left)}".'
        )
    written(Person(0, "This character"), sheet_of({column: value}), file.state.tables)
    file.adopt(reader)
    return {column: value}


def _speed(column: str, cell: str, file: Reader) -> Figures:
    """Under Move a bare 30 is a monk's. Under Speed it is feet."""
    found = re.match(rf"(?i)({NUMBER}) *(['’′]|(?:ft|feet)\b\.?)?", cell)
    if found and (found[2] or column == "speed") and value_of(found[1]) >= _OTHER_EDITIONS:
        file.note(f"A speed of {shortened(cell)} is another edition's, so it was left out.")
        return {}
    if column == "speed" and not found:
        file.pass_over(f"the speed {cell}")
        return {}
    return _figure("move", found[1] + cell[found.end() :] if found else cell, file)


def _known(figure: str, words: str, file: Reader) -> str:
    """Human (Coastfolk) and Variant Human are human. What is not known at all is a label."""
    known = people.vocabularies(file.state.tables)[figure]
    plain = " ".join(re.sub(_BRACKETS, " ", words).split()) or words
    for part in (plain, *plain.split()[::-1][:4]):
        if name := _whole(part, known):
            if part != words:
                file.note(f"{shortened(words)} was taken as {name}.")
            return name
    return people.labelled(file, figure, shortened(plain).rstrip("…"))


def _whole(words: str, known: Vocabulary[str]) -> str | None:
    reader = Reader(words)
    name = reader.phrase(known)
    return None if reader.left else name


def _race(cell: str, file: Reader) -> Figures:
    return {"race": "human" if cell.lower() == "none" else _known("race", cell, file)}


def _armour(cell: str, file: Reader) -> Figures:
    if not re.search(r"[^\W\d]{3}", cell):
        file.pass_over("an armour given as a number")
        return {}
    worn = " ".join(_SHIELD_OR_PLUS.sub(" ", cell).split())
    return {"armor": _known("armor", worn, file) if worn else "none"}


def _career(cell: str, file: Reader) -> Figures:
    """Fighter, Fighter/Mage 3/4, F5, Level 5 Thief or Cleric 3 / Ranger 2."""
    if re.search(r"\d\.\d", cell):
        file.pass_over(f"the class {cell}")  # A later edition's challenge rating.
        return {}
    levels = [fixed(read_level(Reader("".join(found)))) for found in re.findall(_LEVEL, cell)]
    words = re.sub(r"\( *\)", "", re.sub(_LEVEL, " ", cell))
    names = [" ".join(each.split()).strip(" -") for each in re.split(r"[/,;&+](?![^(]*\))", words)]
    classes = [
        _whole(name, people.CLASS_LETTERS) or _known("class", name, file)
        for name in names[:6]
        if any(map(str.isalpha, name)) and name.lower() != "none"
    ]
    return {"class": tuple(classes)} | ({"level": max(levels)} if levels else {})


def _race_and_class(cell: str, file: Reader) -> Figures:
    reader = file.within(cell)
    race = reader.phrase(people.races(file.state.tables))
    if race is None and reader.sees(r"[^ /,]+[ /,]+[^\W\d]"):
        with suppress(Refusal):
            race = people.read_or_label(reader, "race")
    file.adopt(reader)
    return ({"race": race} if race else {}) | _career(reader.left, file)


def _level(cell: str, file: Reader) -> Figures:
    worded = re.fullmatch(_LEVEL, cell)
    return _figure("level", (worded[1] or worded[2]) if worded else cell, file)


def _skills(cell: str, file: Reader) -> Figures:
    """A sheet lists every proficiency, and only a few bear on a rate."""
    with suppress(Refusal):
        return _figure("skill", cell, file)
    known = people.skills(file.state.tables)
    named = {words: _whole(words, known) for words in re.split(r" *[,;/&+] *| and ", cell) if words}
    for words in (words for words, skill in named.items() if not skill):
        file.pass_over(f"the skill {words}")
    skills = tuple(filter(None, named.values()))
    return {"skill": skills} if skills else {}


def _if_plain(column: str) -> Callable[[str, Reader], Figures]:
    """For a column that many sheets fill with something else, such as a weight in stones."""

    def read(cell: str, file: Reader) -> Figures:
        with suppress(Refusal):
            return _figure(column, cell, file)
        file.pass_over(f"the {column} {cell}")
        return {}

    return read


_IN_WORDS: dict[str, Callable[[str, Reader], Figures]] = {
    "race": _race,
    "class": _career,
    "race and class": _race_and_class,
    "level": _level,
    "armor": _armour,
    "skill": _skills,
    "weight": _if_plain("weight"),
    "fly": _if_plain("fly"),
}
