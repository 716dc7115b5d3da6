"""The table as it is set for a fight, in words and drawn with north at the top."""

from itertools import pairwise

from opsroom.kit import CENTRE, Cell, Diagram, Label, Mark, Place, Point, Rulebook, Stroke

from .rules.briefings import OPPOSITE, the_drop
from .state.squadron import Task
from .state.war import Contact, War

_HALF_WIDTH, _HALF_DEPTH = 43, 30
_HEADINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
_THIRDS = {"west third": -1, "east third": 1}


def table_set_up(war: War, contact: Contact, rulebook: Rulebook) -> Diagram:
    mission, far_edge = war.squadron.mission(contact.mission), OPPOSITE[contact.home_edge]
    enemy = (
        war.rival.mission(contact.opposed_by).flight
        if war.rival and contact.opposed_by
        else "Enemy"
    )
    facts: dict[str, Cell] = {
        f"{mission.flight} starts and flees by": f"{contact.home_edge} edge",
        f"{enemy} enters by": contact.entry,
        f"{enemy} flees by": f"{far_edge} edge",
    }
    marks = [*_table(), *_entries(contact, war)]
    if mission.task.has_target or mission.task is Task.SCRAMBLE:
        ours = mission.task.has_target
        whose, edge = ("The", far_edge) if ours else ("Enemy's", contact.home_edge)
        facts[f"{whose} objective"] = (
            f"about {rulebook.number('objective-inches')} inches from the {edge} edge"
        )
        marks.append(Label(_inside(edge, 18), "✕ Objective"))
    if contact.drop:
        facts["The drop"] = the_drop(contact.drop, war)
    return Diagram("table", "On the table", "", marks, facts, place=Place.NEEDED)


def _table() -> list[Mark]:
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
    points = [Point(CENTRE.x + x * _HALF_WIDTH, CENTRE.y + y * _HALF_DEPTH) for x, y in corners]
    compass = (Label(_inside(edge, -4), edge[0].upper()) for edge in _HEADINGS)
    return [*(Stroke(*side) for side in pairwise(points)), *compass]


def _entries(contact: Contact, war: War) -> list[Mark]:
    edge, _, third = contact.entry.partition(" edge")
    aside = _THIRDS.get(third.removeprefix(", "), 0) * _HALF_WIDTH * 2 / 3
    # Two flights on one spot would hide each other, so ours gives way along the edge.
    ours_aside = 20 if edge == contact.home_edge and not aside else 0
    names = (
        [each.side.capitalize() for each in (war.squadron, war.rival)]
        if war.rival
        else ["Squadron", "Enemy"]
    )
    return [*_flight(names[0], contact.home_edge, ours_aside), *_flight(names[1], edge, aside)]


def _flight(name: str, edge: str, aside: float) -> list[Mark]:
    along = 90 if edge in ("north", "south") else 180
    inset = 5 if along == 90 else 11
    start, ahead = (
        _inside(edge, depth).towards(along, aside) for depth in (inset, inset + 6 + inset)
    )
    return [Stroke(start, ahead, arrow=True), Label(start, name, counter=True)]


def _inside(edge: str, depth: float) -> Point:
    reach = _HALF_DEPTH if edge in ("north", "south") else _HALF_WIDTH
    return CENTRE.towards(_HEADINGS[edge], reach - depth)
