"""The kinds of question that a rule may ask. `airwar` adds one more, the debrief."""

from opsroom.engine.rules.questions.allocation import Allocation, Group
from opsroom.engine.rules.questions.base import AUTO, AnyQuestion, Option, Question
from opsroom.engine.rules.questions.choices import Choice, Pick
from opsroom.engine.rules.questions.forms import Entries, Form, Register
from opsroom.engine.rules.questions.purchase import Purchase, Ware
from opsroom.engine.rules.questions.throw import Prospect, Throw
from opsroom.engine.rules.questions.values import Flag, Number, Text

__all__ = [
    "AUTO",
    "Allocation",
    "AnyQuestion",
    "Choice",
    "Entries",
    "Flag",
    "Form",
    "Group",
    "Number",
    "Option",
    "Pick",
    "Prospect",
    "Purchase",
    "Question",
    "Register",
    "Text",
    "Throw",
    "Ware",
]
