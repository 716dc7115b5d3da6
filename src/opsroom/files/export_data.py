"""All that one viewer may see of a campaign. Every export is made from it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import NotAllowed
from opsroom.engine.play.view import Entry
from opsroom.engine.rules.boards import Series
from opsroom.engine.sheets.pages import Page
from opsroom.engine.wording import counted
from opsroom.storytelling.accounts import Account
from opsroom.storytelling.story import Story

_UNDER_WAY = -1


class ExportData:
    def __init__(self, campaign: Campaign, seat: str | None, name: str | None) -> None:
        self.campaign, self.seat, self.story = campaign, seat, Story(campaign)
        self.view = campaign.show(seat=seat)
        self.name = name or self.view.title

    @cached_property
    def journal(self) -> list[Entry]:
        return self.campaign.log(seat=self.seat)

    @cached_property
    def sheets(self) -> list[Page]:
        return self.campaign.sheets(seat=self.seat)

    @cached_property
    def accounts(self) -> list[Account]:
        return self.story.accounts()

    def accounts_of(self, mission: int) -> list[Account]:
        """There are none for the mission that is under way, and two if a duel came before it."""
        found = [each for each in self.accounts if each.number == mission]
        if not found and (self.view.finished or mission != self.view.missions + 1):
            used = counted(self.view.missions, "mission")
            raise NotAllowed(f"The journal has no mission {mission}. The campaign has had {used}.")
        return found

    def lines_of(self, accounts: Iterable[Account]) -> list[Entry]:
        """The journal behind those accounts."""
        places = (self._places[step] for each in accounts for step in each.steps)
        return [entry for place in dict.fromkeys(places) for entry in self._by_account[place]]

    @property
    def lines_since(self) -> list[Entry]:
        """The journal of whatever is not yet over."""
        return self._by_account[_UNDER_WAY]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {step: place for place, each in enumerate(self.accounts) for step in each.steps}

    @cached_property
    def _by_account(self) -> dict[int, list[Entry]]:
        """A line that no account tells of, such as an action's, goes with the next account."""
        place = len(self.accounts) - 1 if self.view.finished else _UNDER_WAY
        lines = defaultdict(list)
        for entry in reversed(self.journal):
            place = self._places.get(entry.step, place)
            is_open = entry.table in (each.id for each in self.view.tables)
            lines[_UNDER_WAY if is_open else place].append(entry)
        return defaultdict(list, {place: each[::-1] for place, each in lines.items()})

    @cached_property
    def score(self) -> Series | None:
        return next((each for each in self.view.boards if isinstance(each, Series)), None)

    def score_after(self, mission: int) -> dict[str, int]:
        """A fight between two missions uses up both, so the score may be that after the next."""
        later = (e for e in enumerate(self.score.missions if self.score else []) if e[1] >= mission)
        if not (self.score and (found := next(later, None))):
            return {}
        return {name: line[found[0]] for name, line in self.score.lines.items()}

    def summary(self, mission: int | None = None) -> str:
        view = self.view
        so_far = self.story.length() + ("" if view.finished else " so far")
        told = f"{view.title}: {f'mission {mission}' if mission else so_far}."
        if self.score and (score := self.score_after(mission or view.missions)):
            figures = ", ".join(f"{side} {figure}" for side, figure in score.items())
            told += f" {self.score.title}: {figures}."
        return told
