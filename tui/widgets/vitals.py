"""Hit points and Con, inked by how bad they are."""

from core.rules import stamina
from core.state import Character
from tui.widgets.rows import Ink, Row


def hit_points(who: Character) -> Row:
    most = stamina.hp_max(who)
    if who.hp is None or most is None:
        return [("-", "faint")]
    ink: Ink = "alert" if who.down else "warning" if 2 * who.hp <= most else "plain"
    return [(str(who.hp), ink), (f"/{most}", "faint")]


def con_ink(who: Character) -> Ink:
    if not stamina.drain(who):
        return "good"
    return "alert" if stamina.con_now(who) <= stamina.LOWEST_CON else "warning"
