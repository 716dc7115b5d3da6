"""Bringing saves of earlier versions of this rule set up to date."""

from typing import Any

from opsroom import kit


def _keep_the_readings_of_version_1(charter: Any) -> None:
    kit.as_it_began(charter, "failed-sortie", "What a sortie counts if it is driven off", 1)
    kit.as_it_began(charter, "staff-escorts", "Escorts that the staff sends with a raid", 0)
    title = "Opening rounds in which the staff raids an airfield"
    kit.as_it_began(charter, "staff-airfield-rounds", title, 0)


MIGRATIONS = [kit.Migration(charter=_keep_the_readings_of_version_1)]
