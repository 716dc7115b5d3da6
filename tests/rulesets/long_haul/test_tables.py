"""Each table face by face, written out here from the article and not from the TOML."""

from itertools import groupby

import pytest

from opsroom.rulesets.long_haul.rules.mission_type import roll_missions
from opsroom.rulesets.long_haul.state import Month, Options, War, date_of, months
from tests.rulesets.long_haul.dispersal import BOOK, LUFTWAFFE, RAF, umpire, unraised

TASKS = {"C": "CAP", "W": "Sweep", "E": "Escort", "S": "Strike"}
CALENDAR = [
    (Month.OCTOBER, 8, "CCCCCCCCWW", "CCCCCCWWWW"),
    (Month.NOVEMBER, 8, "CCCCCCCCWW", "CCCCCCWWWW"),
    (Month.DECEMBER, 8, "CCCCCCCCWW", "CCCCCCWWWW"),
    (Month.JANUARY, 8, "CCCCCCCCWW", "CCCCCWWWWW"),
    (Month.FEBRUARY, 8, "CCCCCCCCWW", "CCCCWWWWWW"),
    (Month.MARCH, 12, "CCCCCCCCWW", "CCWWWWWWWW"),
    (Month.APRIL, 12, "CCCCCCCCCW", "CCWWWWWWWW"),
    (Month.MAY, 16, "CCCCCCWEEE", "CWWWWWEESS"),
    (Month.JUNE, 20, "CCCCCCCEEE", "CWWWWWEESS"),
    (Month.JULY, 12, "CCCCCCCCCC", "WWWWWWESSS"),
    (Month.AUGUST, 20, "CCCCCCCCCC", "WWWWEEEESS"),
    (Month.SEPTEMBER, 20, "CCCCCCCCCC", "WWWWEEEEES"),
]


@pytest.mark.parametrize(("month", "flights", "raf", "luftwaffe"), CALENDAR)
def test_the_flight_calendar_is_as_printed(month, flights, raf, luftwaffe):
    assert len(dict(months(unraised().options.campaign, BOOK))[month]) == flights
    short = month.name[:3].lower()
    for face in range(1, 11):
        script = {f"luftwaffe-mission-{short}": [face]}
        script |= {f"raf-mission-{short}": [face] if month < Month.JULY else []}
        forces = roll_missions(month, War.begin(Options()), umpire(**script)).forces
        assert forces[RAF].task == TASKS[raf[face - 1]]
        assert forces[LUFTWAFFE].task == TASKS[luftwaffe[face - 1]]


@pytest.mark.parametrize(
    ("mission", "week"), [(1, 0), (2, 0), (3, 1), (8, 3), (9, 4), (43, 20), (44, 21), (152, 47)]
)
def test_a_month_has_four_weeks_of_equal_tempo(mission, week):
    assert date_of(mission, unraised().options.campaign, BOOK).week == week


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("quality-excellent", {"Green": 2, "Regular": 7, "Veteran": 10}),
        ("quality-good", {"Recruit": 1, "Green": 3, "Regular": 8, "Veteran": 10}),
        ("quality-first-raf", {"Recruit": 1, "Green": 3, "Regular": 9, "Veteran": 10}),
        ("quality-average", {"Recruit": 1, "Green": 4, "Regular": 9, "Veteran": 10}),
        ("quality-limited", {"Recruit": 2, "Green": 6, "Regular": 9, "Veteran": 10}),
        ("wound", {"light": 6, "serious": 8, "discharged": 9, "mortal": 10}),
        ("bail-out-friendly", {"back": 9, "killed": 10}),
        ("bail-out-neutral", {"back": 6, "evading": 8, "captured": 9, "killed": 10}),
        ("bail-out-enemy", {"evading": 2, "captured": 9, "killed": 10}),
        ("malfunction", {"guns jam": 3, "rough engine": 6, "dead radio": 8, "turns back": 10}),
    ],
)
def test_each_row_ends_on_its_last_face(table, rows):
    rolled = groupby(range(1, 11), lambda face: umpire(**{table: [face]}).roll(table))
    assert {outcome: max(faces) for outcome, faces in rolled} == rows


@pytest.mark.parametrize(
    ("origin", "starts"),
    [
        ("stand-in", ("quality", "crack", "hero-", "earlier", "step-up", "bail", "first", "mal")),
        ("ruling", ("raf-mission-oct", "seniority")),
        ("source", ("luftwaffe-mission", "promotion", "commission", "wound", "random-event")),
    ],
)
def test_no_table_of_ours_is_passed_off_as_the_authors(origin, starts):
    rolled = BOOK.tables | BOOK.checks
    assert {each.origin for name, each in rolled.items() if name.startswith(starts)} == {origin}
