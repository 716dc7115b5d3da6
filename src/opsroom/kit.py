"""What a rule set in another package may rely on. `docs/writing-a-rule-set.md` shows its use."""

from opsroom.airwar.debrief import Debrief
from opsroom.airwar.dogfight import DOGFIGHT
from opsroom.airwar.engagement import Aircraft, Crewman, Engagement, Fate, Flight, Lethality, Role
from opsroom.airwar.names import period_name
from opsroom.airwar.questionnaire import Questionnaire
from opsroom.airwar.renaming import renaming
from opsroom.engine.boards import Facts, Grid, Place
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Flag, Form, Number, Option, Pick, Text
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.ruleset import Action, RuleSet, Step, Stop
from opsroom.engine.umpire import Umpire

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
