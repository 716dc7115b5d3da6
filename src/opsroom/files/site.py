"""The club's site: static pages that work from a folder, or from any web host."""

import io
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from opsroom.engine.play.view import Entry
from opsroom.engine.rules.boards import Card, cards_on
from opsroom.files.export_data import ExportData
from opsroom.files.reports import templates
from opsroom.rendering.environment import stylesheet

_SUFFIXES = {"pilots": "html", "story": "html", "portraits": "jpg", "photographs": "jpg"}
_STYLES = {"site.css": ("page", "boards", "news", "print"), "dark.css": ("dark",)}
_READABLE_BY_ALL = 0o644 << 16


class Site:
    """It is given a spectator's data. All its files lie in one folder."""

    def __init__(self, data: ExportData) -> None:
        self._data, self._records = data, defaultdict[str, list[Entry]](list)
        for entry in data.journal:
            for who in entry.mentions:
                self._records[who].append(entry)
        on_boards = (card.id for board in data.view.boards for card in cards_on(board) or ())
        cards = (data.campaign.card(who, seat=data.seat) for who in {*on_boards, *self._records})
        self._cards = {each.id: each for each in sorted(filter(None, cards), key=lambda e: e.id)}
        of_people = ["rosters", "roll-of-honour"] if self._cards else []
        self.chapters = ["story", "standings", *of_people, "briefing", "rules"]

    @staticmethod
    def url(kind: str, id_: str, **_: object) -> str:
        """The name of a file. The shared templates ask for it as they ask for any link."""
        return f"{kind}-{quote(id_, safe='').replace('%', '_')}.{_SUFFIXES[kind]}"

    def zipped(self) -> bytes:
        with ZipFile(written := io.BytesIO(), "w") as archive:
            for name, content in self.files():
                (entry := ZipInfo(name)).external_attr = _READABLE_BY_ALL
                archive.writestr(entry, content, ZIP_DEFLATED)
        return written.getvalue()

    def files(self) -> Iterator[tuple[str, str | bytes]]:
        yield from ((name, "".join(map(stylesheet, parts))) for name, parts in _STYLES.items())
        shared = {
            "accounts": self._data.story.folded(self._data.accounts),
            "closing": self._data.story.closing(),
            "rules": self._data.campaign.rules(),
        }
        yield from ((f"{e}.html", self._page(e, **shared)) for e in ("index", *self.chapters))
        yield from self._missions()
        for card in self._cards.values():
            yield from self._pilot(card)

    def _missions(self) -> Iterator[tuple[str, str | bytes]]:
        accounts, story = self._data.accounts, self._data.story
        for place, account in enumerate(accounts):
            earlier, later = accounts[max(0, place - 1) : place], accounts[place + 1 : place + 2]
            named = [self._cards[each] for each in account.mentions if each in self._cards]
            page = self._page("mission", account=account, earlier=earlier, later=later, named=named)
            yield self.url("story", account.id), page
        write_ups = (each for account in accounts for each in account.write_ups)
        for digest in dict.fromkeys(digest for each in write_ups for digest in each.photographs):
            yield self.url("photographs", digest), story.photograph(digest) or b""

    def _pilot(self, card: Card) -> Iterator[tuple[str, str | bytes]]:
        data, record = self._data, self._records[card.id]
        career = data.story.career(card.id, record)
        accounts = [each for each in data.accounts if card.id in each.mentions]
        page = self._page("pilot", card=card, career=career, record=record, accounts=accounts)
        yield self.url("pilots", card.id), page
        if card.portrait:
            yield (
                self.url("portraits", card.id),
                data.campaign.portrait(card.id, seat=data.seat) or b"",
            )

    def _page(self, name: str, **values: object) -> str:
        template, data = templates().get_template(f"site/{name}.html"), self._data
        return template.render(page=name, site=self, data=data, **values)
