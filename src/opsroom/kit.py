"""What a rule set in another package may rely on. `docs/writing-a-rule-set.md` shows its use."""

from opsroom.airwar.dogfight.model import DOGFIGHT
from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.engagement import (
    Aircraft,
    Crewman,
    Engagement,
    Fate,
    Flight,
    Lethality,
    Role,
)
from opsroom.airwar.missions.questionnaire import Questionnaire
from opsroom.airwar.people.names import period_name
from opsroom.airwar.people.renaming import renaming
from opsroom.engine.rules.boards import Facts, Grid, Place
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Choice, Flag, Form, Number, Option, Pick, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, RuleSet, Step, Stop

__all__ = [
    "DOGFIGHT",
    "Action",
    "Aircraft",
    "Choice",
    "Crewman",
    "Debrief",
    "Engagement",
    "Facts",
    "Fate",
    "Flag",
    "Flight",
    "Form",
    "Grid",
    "Lethality",
    "Number",
    "Option",
    "Pick",
    "Place",
    "Questionnaire",
    "Role",
    "RuleSet",
    "Rulebook",
    "Step",
    "Stop",
    "Text",
    "Tone",
    "Umpire",
    "period_name",
    "renaming",
]
