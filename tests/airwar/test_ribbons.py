import pytest

from opsroom import rulesets
from opsroom.airwar.people.medals import Medal
from opsroom.airwar.people.ribbons import ribbons


def ribbon_of(medal, times=1):
    return ribbons([Medal(id=medal, name=medal)], {medal: times})[0]


@pytest.mark.parametrize("ruleset", ["long-haul", "over-the-lines"])
def test_every_medal_has_a_ribbon_of_its_own(ruleset):
    catalogues = rulesets.load(ruleset).rulebook.catalogues
    medals = [row["id"] for name in catalogues if "medals" in name for row in catalogues[name].rows]
    assert medals
    plain = ribbon_of("made up").stripes
    assert [medal for medal in medals if ribbon_of(medal).stripes == plain] == []


def test_the_dfc_is_slanted_and_each_bar_is_a_rosette():
    worn = ribbon_of("dfc", times=3)
    assert (worn.slanted, worn.rosettes, worn.name) == (True, 2, "dfc and 2 bars")
