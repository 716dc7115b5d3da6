"""Bringing saves of earlier versions of this rule set up to date."""

from typing import Any

from opsroom import kit


def _put_pilots_on_rosters(position: kit.StoredPosition) -> None:
    """Version 1 had three lists of pilots, and told in the journal alone who was spared."""
    lines = (line["words"] for line in position.record["lines"])
    spared = {words[0]["id"] for words in lines if ", but is spared." in words}
    for side, section in position.state["sections"].items():
        if position.before:
            was = position.before.state["sections"][side]["roster"]
            spared |= {pilot["id"] for pilot in was["serving"] + was["gone"] if pilot["spared"]}
        serving, gone = section.pop("present") + section.pop("away"), section.pop("former")
        section["roster"] = {"serving": serving, "gone": gone}
        for pilot in serving + gone:
            pilot["status"] = pilot.pop("standing")
            pilot["spared"] = pilot["id"] in spared


def _keep_the_readings_of_version_1(charter: Any) -> None:
    kit.as_it_began(charter, "posting-ranks", "Ranks gained by a pilot who is posted", 0)
    kit.as_it_began(charter, "raf-quiet-months", "Months in which RAF pilots come with no kills", 0)
    kit.as_it_began(charter, "critical-hits", "Modelled hits in a hundred that are critical", 100)
    title = "Ranks above the leader at which a pilot is offered the lead"
    kit.as_it_began(charter, "ranks-above-the-leader", title, 8)


MIGRATIONS = [
    kit.Migration(charter=_keep_the_readings_of_version_1, position=_put_pilots_on_rosters)
]
