"""`opsroom play`: news, a question, an answer, and round again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from opsroom.cli import printing, terminal
from opsroom.cli.prompts import Command, ask, choose
from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import NotAllowed, OpsroomError, unknown
from opsroom.engine.play.view import Request, View
from opsroom.engine.rules.boards import Place
from opsroom.engine.rules.questions import AUTO, Option

_LINES_OF_RECAP = 12
_HELP = """Press Enter to take the answer in [brackets]. At any prompt you can also type:
  /auto    let Opsroom answer, roll or fight this one
  /rest    let Opsroom make this roll and the rest of the step's
  /on      auto-play on to a stop, such as the next contact
  /act     take an action, such as renaming a pilot
  /boards  show every board
  /undo    take back the last answer
  /redo    reverse that
  /quit    stop; everything is saved"""


def play_in_terminal(campaign: Campaign, seat: str | None) -> None:
    with suppress(EOFError, KeyboardInterrupt):
        _Sitting(campaign, seat).play()


class _Sitting:
    def __init__(self, campaign: Campaign, seat: str | None) -> None:
        self._campaign = campaign
        self._seat = seat
        self._seen = campaign.log(seat=seat)[:-_LINES_OF_RECAP]

    def play(self) -> None:
        terminal.say(_HELP)
        while (view := self._catch_up()).questions:
            try:
                self._take_a_turn(view)
            except OpsroomError as error:
                terminal.complain(str(error))
        terminal.say(f"\n{printing.standstill(view)}")

    def _catch_up(self) -> View:
        entries = self._campaign.log(seat=self._seat)
        printing.journal(printing.besides(self._seen, entries))
        self._seen = entries
        return self._campaign.show(seat=self._seat)

    def _take_a_turn(self, view: View) -> None:
        question = view.questions[0]
        printing.boards(each for each in view.boards if each.place in (Place.PINNED, Place.NEEDED))
        for table in (each for each in view.tables if each.id == question.table):
            printing.open_table(table, view)
        at_hand = "".join(f" /{action.id}" for action in view.actions if action.at_hand)
        shared = len(view.questions) == 1 and self._seat is None and view.waiting_for
        who = view.awaited if shared else view.seat_names[str(question.seat)]
        terminal.say(f"\nFor {who}{f' (or{at_hand})' if at_hand else ''}:", dim=True)
        try:
            self._campaign.answer(question.id, ask(question.form), seat=self._seat)
        except Command as command:
            # A command typed in the middle of another one only abandons it.
            with suppress(Command):
                self._obey(command.word, view)

    def _obey(self, word: str, view: View) -> None:
        campaign, seat, question = self._campaign, self._seat, view.questions[0]
        commands: dict[str, Callable[[], object]] = {
            "auto": lambda: campaign.answer(question.id, AUTO, seat=seat),
            "rest": lambda: campaign.roll_the_rest(question.id, seat=seat),
            "on": lambda: self._go_on(view),
            "act": lambda: self._act(view),
            "boards": lambda: printing.boards(view.boards),
            "undo": self._undo,
            "redo": self._redo,
            "help": lambda: terminal.say(_HELP),
        }
        commands |= {each.id: partial(self._take, each) for each in view.actions}
        if word == "quit":
            raise EOFError
        if word not in commands:
            raise NotAllowed(unknown("command", word, [*commands, "quit"]))
        commands[word]()

    def _go_on(self, view: View) -> None:
        self._expect_the_umpire()
        stops = [Option(stop, title) for stop, title in view.stops.items()]
        self._campaign.auto(until=choose("How far?", stops))

    def _act(self, view: View) -> None:
        action = choose("Which action?", [Option(each.id, each.prompt) for each in view.actions])
        self._obey(action, view)

    def _take(self, action: Request) -> None:
        if not self._campaign.act(action.id, ask(action.form), seat=self._seat):
            terminal.say(printing.WAITS)

    def _undo(self) -> None:
        terminal.say(self._campaign.undo(seat=self._seat))
        self._seen = self._campaign.log(seat=self._seat)

    def _redo(self) -> None:
        self._expect_the_umpire()
        self._campaign.redo()

    def _expect_the_umpire(self) -> None:
        if self._seat is not None:
            raise NotAllowed("Only the umpire can do that. Play without --seat.")
