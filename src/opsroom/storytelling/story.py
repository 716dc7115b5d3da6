"""A campaign's story, which is the same for everyone who reads it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from threading import Lock

from cachetools import LRUCache, cached

from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import NotAllowed
from opsroom.engine.play.view import Entry, journal_backwards
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.play.write_ups import WriteUp
from opsroom.engine.rules.outline import Sentence, Victory
from opsroom.engine.wording import Mention, Words, spell
from opsroom.storytelling.accounts import Account, Claim, folded
from opsroom.storytelling.closing import closing_of
from opsroom.storytelling.drafting import Draft, draft_of
from opsroom.storytelling.episodes import Episode, latest_episodes
from opsroom.storytelling.lives import career_of
from opsroom.storytelling.past import Past
from opsroom.storytelling.prose import Writer, in_print, so_many_missions
from opsroom.storytelling.surnames import Naming

_DRAFTS_KEPT = 512


def _what_it_is_told_from(episode: Episode, past: Past) -> Hashable:
    """A draft's key. A correction renumbers all later records, even those that read the same."""
    records = (*episode.steps, *episode.later_that_day)
    return past.game.charter.fingerprint, *((each.number, each.digest) for each in records)


@cached(LRUCache(_DRAFTS_KEPT), key=_what_it_is_told_from, lock=Lock())
def cached_draft_of(episode: Episode, past: Past) -> Draft:
    """An episode's draft, which is kept because every phone's page shows the same few."""
    return draft_of(episode, past)


class Story:
    """Get one from `opsroom.story`. It reads the campaign afresh at each call."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._game = campaign, campaign._game
        self._archive, self._rules = self._game.archive, self._game.rules

    def accounts(self, last: int | None = None, *, but: int = 0) -> list[Account]:
        """The missions' accounts, oldest first: all, or the `last` few `but` the very latest."""
        with self._archive.reading():
            episodes = latest_episodes(self._game, last)
            return list(self._told(episodes[: max(0, len(episodes) - but)]))

    def since_the_last_event(self, most: int) -> list[Account]:
        """The accounts from the last that is not quiet onwards, but no more than `most`."""
        accounts: list[Account] = []
        with self._archive.reading():
            for each in self._told(latest_episodes(self._game, most)[::-1]):
                accounts.insert(0, each)
                if not each.is_quiet:
                    break
        return accounts

    def account(self, id_: str | int) -> Account:
        """The account with that id, or of the mission with that number."""
        with self._archive.reading():
            # The record is read back from its end, since most that are asked for are recent.
            for wanted in (8**power for power in count(1)):
                episodes = latest_episodes(self._game, wanted)
                if (found := [e for e in episodes if e.is_called(id_)]) or len(episodes) < wanted:
                    break
            if not found:
                raise NotAllowed(f"There is no mission {str(id_)!r} in the story.")
            return next(self._told(found[-1:]))

    def folded(self, accounts: Iterable[Account]) -> list[Account]:
        """Those accounts, with each run of quiet ones made into a single line."""
        return list(folded(accounts, self._rules.phrases))

    def length(self) -> str:
        """How long the campaign is so far, such as "eight missions"."""
        with self._archive.reading():
            missions = so_many_missions(self._archive.position().missions)
        return spell(Writer(self._rules.phrases, "").words(missions), {})

    def journal_of(self, account: Account, *, seat: str | None = None) -> list[Entry]:
        """The lines behind an account, dice and all, as far as that seat may see them."""
        with self._archive.reading():
            records = [e for key in account.steps for e in self._archive.records_with(key)]
            viewer = self._game.viewer(seat)
            return list(journal_backwards(self._game, viewer, reversed(records)))[::-1]

    def closing(self) -> list[str]:
        """The paragraphs that close the story, or none until the campaign is over."""
        with self._archive.reading():
            if self._archive.position().step:
                return []
            names, writer = self._names(), Writer(self._rules.phrases, "closing")
            return [in_print(writer.paragraph(e), names) for e in closing_of(Past(self._game))]

    def career(self, who: str, record: Sequence[Entry] | None = None) -> str:
        """A man's career in a paragraph. `record` is the public lines about him, if at hand."""
        if record is None:
            record = self._campaign.record_of(who, seat=SPECTATOR, brief=True)
        with self._archive.reading():
            sheet, writer = Past(self._game).now.sheet(who), Writer(self._rules.phrases, who)
            return in_print(writer.paragraph(career_of(sheet, record)), {}) if sheet else ""

    def photograph(self, digest: str) -> bytes | None:
        """The JPEG of that digest, if it is in some write-up."""
        with self._archive.reading():
            is_shown = any(digest in each.photographs for each in self._archive.write_ups())
            return self._archive.picture(digest) if is_shown else None

    def _names(self) -> dict[str, str]:
        return {**self._rules.people.side_names(self._game.state()), **self._game.names()}

    def _write_ups(self) -> dict[str, list[WriteUp]]:
        seats, found = self._rules.all_seats(self._game.state()), defaultdict(list)
        for each in self._archive.write_ups():
            found[each.of].append(replace(each, name=seats.get(each.by, each.name)))
        return found

    def _told(self, episodes: Sequence[Episode]) -> Iterator[Account]:
        past, names, write_ups = Past(self._game), self._names(), self._write_ups()
        sides = list(self._archive.position().score)
        for each in episodes:
            yield self._account(each, cached_draft_of(each, past), names, sides, write_ups[each.id])

    def _account(
        self,
        episode: Episode,
        draft: Draft,
        names: Mapping[str, str],
        sides: list[str],
        write_ups: list[WriteUp],
    ) -> Account:
        writer = Writer(self._rules.phrases, episode.moment)
        *first, last = draft.paragraphs
        paragraphs = [*first, last + self._score(draft.score, sides, writer)]
        words = (word for each in paragraphs for sentence in each for word in sentence)
        mentions = {w.id: names.get(w.id, w.name) for w in words if isinstance(w, Mention)}
        naming = Naming(mentions, episode.crew)
        heading = ", ".join(filter(None, [draft.when, draft.date]))
        return Account(
            id=episode.id,
            number=episode.number,
            moment=episode.moment,
            when=draft.when,
            title=f"{heading}: {draft.task}" if draft.task else heading,
            paragraphs=[in_print(naming.spelled_out(each), {}) for each in paragraphs if each],
            is_quiet=draft.is_quiet and not write_ups,
            met_the_enemy=draft.met_the_enemy,
            steps=[each.record.key for each in episode.steps],
            mentions=mentions,
            claims=[_claim(each, writer, names) for each in draft.victories],
            write_ups=write_ups,
        )

    def _score(self, score: dict[str, int], sides: list[str], writer: Writer) -> list[Words]:
        if not (score and self._rules.score):
            return []
        # A side may have been renamed, so its figure is found by its place.
        figures = zip(sides, score.values(), strict=False)
        told = ", ".join(
            f"{side} {figure}" if len(score) > 1 else str(figure) for side, figure in figures
        )
        return writer.paragraph([Sentence("score", title=self._rules.score.title, figures=told)])


def _claim(victory: Victory, writer: Writer, names: Mapping[str, str]) -> Claim:
    victor, side, victim = (names.get(each.id, each.name) for each in victory[:3])
    key = "claim" if victory.type and victory.type not in victim else "claim-of-a-type"
    report = writer.paragraph([Sentence(key, victor=victor, victim=victim, type=victory.type)])
    return Claim(victor, side, victim, victory.type, in_print(report, {}))
