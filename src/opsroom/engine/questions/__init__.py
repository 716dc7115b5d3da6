"""The kinds of question that a rule may ask. `airwar` adds one more, the debrief."""

from opsroom.engine.questions.allocation import Allocation, Group
from opsroom.engine.questions.base import AUTO, AnyQuestion, Option, Question
from opsroom.engine.questions.choices import Choice, Pick
from opsroom.engine.questions.forms import Entries, Form, Register
from opsroom.engine.questions.purchase import Purchase, Ware
from opsroom.engine.questions.throw import Prospect, Throw
from opsroom.engine.questions.values import Flag, Number, Text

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
