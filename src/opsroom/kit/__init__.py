"""All of Opsroom that a rule set imports, ours included. `docs/kit.md` is the reference."""

from opsroom.airwar.dogfight.combatants import Combatant, Formation
from opsroom.airwar.dogfight.model import DOGFIGHT
from opsroom.airwar.missions.briefing import HowItWent
from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.details import (
    WOUNDED,
    AircraftDetail,
    CrewDetail,
    FlightDetail,
    enemy_crewmen,
)
from opsroom.airwar.missions.engagement import (
    Aircraft,
    Crewman,
    Engagement,
    Fate,
    Flight,
    Lethality,
    Objective,
    Role,
)
from opsroom.airwar.missions.options import LethalityOption, SparePilotsOption
from opsroom.airwar.missions.outcome import Outcome
from opsroom.airwar.missions.pencil import tick_boxes
from opsroom.airwar.missions.questionnaire import Questionnaire
from opsroom.airwar.missions.shelf import Wanted, shelf_in
from opsroom.airwar.missions.voiding import voiding
from opsroom.airwar.people.airmen import Airman, Availability, Casualty, Status, UsualStatus
from opsroom.airwar.people.boxes import status_box
from opsroom.airwar.people.kills import Scored, announce_loss, credit_kill, makes_an_ace
from opsroom.airwar.people.line_ups import LineUp
from opsroom.airwar.people.medals import Medal
from opsroom.airwar.people.names import period_name
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.record_sheet import RecordSheet
from opsroom.airwar.people.renaming import renaming
from opsroom.airwar.people.roster import Roster
from opsroom.airwar.people.roster_book import RosterBook
from opsroom.airwar.people.rosters import Rosters
from opsroom.airwar.people.standings import count_stored_games
from opsroom.engine.errors import BadAnswer
from opsroom.engine.migration import Migration, StoredPosition, as_it_began
from opsroom.engine.open_tables import OpenTable, Tables, TableStep
from opsroom.engine.rules.boards import Board, Card, Cards, Cell, Diagram, Facts, Grid, Place
from opsroom.engine.rules.diagrams import CENTRE, Label, Mark, Point, Ring, Stroke
from opsroom.engine.rules.dice import Dice, draw, pick
from opsroom.engine.rules.journal import EVERYONE, Audience, Tone
from opsroom.engine.rules.measures import Ending, Measure
from opsroom.engine.rules.odds import as_percentage, chance_to_win, chances
from opsroom.engine.rules.outline import Flown, Outline, Sentence, Victory, shipped_phrases
from opsroom.engine.rules.questions import (
    Allocation,
    Choice,
    Flag,
    Form,
    Group,
    Number,
    Option,
    Pick,
    Purchase,
    Question,
    Register,
    Text,
    Ware,
)
from opsroom.engine.rules.rulebook import Rulebook, cached
from opsroom.engine.rules.tables import AllowedValues, Origin, Table, totals_of
from opsroom.engine.rules.umpire import Contender, Umpire
from opsroom.engine.ruleset import (
    Action,
    Demo,
    Ledger,
    RuleSet,
    Score,
    Sequel,
    Step,
    Stop,
    Terms,
    saved_as,
)
from opsroom.engine.sheets.amending import WHY
from opsroom.engine.sheets.boxes import Box, Slot, meant, parts_of
from opsroom.engine.sheets.fields import OnSheet
from opsroom.engine.sheets.ledger import Account, Listing, Member
from opsroom.engine.wording import Named, counted, listed

__all__ = [
    "CENTRE",
    "DOGFIGHT",
    "EVERYONE",
    "WHY",
    "WOUNDED",
    "Account",
    "Action",
    "Aircraft",
    "AircraftDetail",
    "Airman",
    "Allocation",
    "AllowedValues",
    "Audience",
    "Availability",
    "BadAnswer",
    "Board",
    "Box",
    "Card",
    "Cards",
    "Casualty",
    "Cell",
    "Choice",
    "Combatant",
    "Contender",
    "CrewDetail",
    "Crewman",
    "Debrief",
    "Demo",
    "Diagram",
    "Dice",
    "Ending",
    "Engagement",
    "Facts",
    "Fate",
    "Flag",
    "Flight",
    "FlightDetail",
    "Flown",
    "Form",
    "Formation",
    "Grid",
    "Group",
    "HowItWent",
    "Label",
    "Ledger",
    "Lethality",
    "LethalityOption",
    "LineUp",
    "Listing",
    "Mark",
    "Measure",
    "Medal",
    "Member",
    "Migration",
    "Named",
    "Number",
    "Objective",
    "OnSheet",
    "OpenTable",
    "Option",
    "Origin",
    "Outcome",
    "Outline",
    "Pick",
    "Place",
    "Player",
    "Point",
    "Purchase",
    "Question",
    "Questionnaire",
    "RecordSheet",
    "Register",
    "Ring",
    "Role",
    "Roster",
    "RosterBook",
    "Rosters",
    "RuleSet",
    "Rulebook",
    "Score",
    "Scored",
    "Sentence",
    "Sequel",
    "Slot",
    "SparePilotsOption",
    "Status",
    "Step",
    "Stop",
    "StoredPosition",
    "Stroke",
    "Table",
    "TableStep",
    "Tables",
    "Terms",
    "Text",
    "Tone",
    "Umpire",
    "UsualStatus",
    "Victory",
    "Wanted",
    "Ware",
    "announce_loss",
    "as_it_began",
    "as_percentage",
    "cached",
    "chance_to_win",
    "chances",
    "count_stored_games",
    "counted",
    "credit_kill",
    "draw",
    "enemy_crewmen",
    "listed",
    "makes_an_ace",
    "meant",
    "parts_of",
    "period_name",
    "pick",
    "renaming",
    "saved_as",
    "shelf_in",
    "shipped_phrases",
    "status_box",
    "tick_boxes",
    "totals_of",
    "voiding",
]
