"""What a page leads with: the latest account, and the news that no account has yet told."""

from dataclasses import dataclass

from opsroom.engine.play.view import Entry
from opsroom.engine.rules.journal import Tone
from opsroom.storytelling.accounts import Account
from opsroom.storytelling.story import Story

_MISSIONS_LOOKED_AT = 6


@dataclass(frozen=True)
class Latest:
    accounts: list[Account]
    """The latest. If that is quiet, the one before it follows."""
    closing: list[str]
    news: list[Entry]
    """The journal since the earliest of those missions began."""

    @staticmethod
    def of(story: Story, news: list[Entry]) -> "Latest":
        accounts = story.accounts(1)
        if accounts and accounts[0].is_quiet:
            accounts = story.folded(story.since_the_last_event(_MISSIONS_LOOKED_AT))[::-1]
        steps = {step for each in accounts for step in each.steps}
        first = next((place for place, entry in enumerate(news) if entry.step in steps), 0)
        return Latest(accounts, story.closing(), news[first:])

    def lines_of(self, account: Account) -> list[Entry]:
        return [entry for entry in self.news if entry.step in account.steps]

    @property
    def untold(self) -> list[Entry]:
        """A warning is never left to an account, which would not mention it."""
        steps = {step for each in self.accounts for step in each.steps}
        return [e for e in self.news if e.step not in steps or e.tone is Tone.WARNING]
