"""The club's own skills: their list, and what house rules may say of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from opsroom.engine.rules.rulebook import Rulebook, cached
from opsroom.engine.rules.tables import AllowedValues
from opsroom.engine.sheets.boxes import parts_of

_LIST, EVERY, TABLE = "club-skills", "kills-a-skill", "skill-award"
PICKED = "his player picks"
_LONGEST_NAME, _LONGEST_RULE = 40, 300


@dataclass(frozen=True)
class _Skill:
    name: str
    rule: str


@cached
def club_skills(rulebook: Rulebook) -> dict[str, str]:
    """The rule text of each skill, by its name."""
    return {each.name: each.rule for each in rulebook.catalogue(_LIST, _Skill)}


def allowed_values(rulebook: Rulebook) -> dict[str, AllowedValues]:
    return {TABLE: [PICKED, *club_skills(rulebook)]}


def faults_in(rulebook: Rulebook) -> Iterator[str]:
    for name, rule in club_skills(rulebook).items():
        if parts_of(name) != [name] or name == PICKED or len(name) > _LONGEST_NAME:
            wanted = f"up to {_LONGEST_NAME} characters, with no comma"
            yield f"In {_LIST}: {name!r} will not do for a name. Give {wanted}."
        if len(rule) > _LONGEST_RULE:
            yield f"In {_LIST}: the rule for {name} is over {_LONGEST_RULE} characters."
    if rulebook.number(EVERY) and not club_skills(rulebook):
        yield f"In {EVERY}: there is no skill to award. List some in [catalogues.{_LIST}] first."
