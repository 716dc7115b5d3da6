"""A long list that a state can hold without every step reading and writing all of it.

A `PagedList` is stored as references to full pages, and then its remaining items. A page is known
by the digest of its JSON, so it is kept once however many states refer to it, and it is parsed
only when one of its items is wanted.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import chain, takewhile
from typing import Any, Generic, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from opsroom.engine.codec import Json, adapter, from_stored
from opsroom.engine.wording import Mention, Named

T = TypeVar("T")
Item = TypeVar("Item", bound=Named)

ITEMS_TO_A_PAGE = 16

_REFERENCE = "$page"
_REFERENCES = re.compile(rb'\{"\$page":"([0-9a-f]{32})"\}')
_IN_ORDER_OF_ID = "in order of id"


@dataclass(frozen=True)
class Snapshot:
    """A state as it is stored."""

    json: bytes
    pages: Mapping[str, bytes] = field(default_factory=dict, compare=False)
    """The pages that the JSON refers to, by their digests."""

    @staticmethod
    def of(state: object) -> "Snapshot":
        pages: dict[str, bytes] = {}
        return Snapshot(adapter(type(state)).dump_json(state, context=pages), pages)

    def read(self, shape: type[T]) -> T:
        """A fresh copy of the state."""
        return from_stored(shape, self.json, context=self.pages)

    def whole(self) -> bytes:
        """The JSON, with each page's items in place of the reference to it."""
        return _REFERENCES.sub(lambda found: self.pages[found[1].decode()][1:-1], self.json)

    def holds_the_same_as(self, other: "Snapshot", shape: type[Any]) -> bool:
        """A migrated state may lack fields that have defaults, or page its items otherwise."""
        if self == other:
            return True
        as_compared = partial(adapter(shape).dump_json, context=_IN_ORDER_OF_ID)
        return as_compared(self.read(shape)) == as_compared(other.read(shape))


def digests_in(stored: bytes) -> list[str]:
    """The digest of each page that a snapshot's JSON refers to."""
    return [digest.decode() for digest in _REFERENCES.findall(stored)]


def digest_of(page: bytes) -> str:
    return blake2b(page, digest_size=16).hexdigest()


class _Page(Generic[Item]):
    def __init__(self, digest: str, stored: bytes, shape: type[list[Item]]) -> None:
        self.digest, self.stored, self._shape = digest, stored, shape
        self.parsed: list[Item] | None = None

    @property
    def items(self) -> list[Item]:
        if self.parsed is None:
            self.parsed = from_stored(self._shape, self.stored)
        return self.parsed

    @property
    def index(self) -> Mapping[str, Named]:
        if self.parsed is None:
            return _index_of(self.stored)
        return {item.id: item for item in self.parsed}


@lru_cache(maxsize=1024)
def _index_of(page: bytes) -> dict[str, Named]:
    return {item["id"]: Mention(item["id"], item["name"]) for item in json.loads(page)}


class PagedList(Generic[Item]):
    """Named items in the order in which they were added. No rule may depend on that order."""

    def __init__(self, items: Iterable[Item] = (), pages: Iterable[_Page[Item]] = ()) -> None:
        self._pages, self._latest = list(pages), list(items)

    def __iter__(self) -> Iterator[Item]:
        return chain(*(page.items for page in self._pages), self._latest)

    def __reversed__(self) -> Iterator[Item]:
        yield from reversed(self._latest)
        for page in reversed(self._pages):
            yield from reversed(page.items)

    def names(self) -> Iterator[Named]:
        """The id and the name of every item. No page is parsed for them."""
        return chain(*(page.index.values() for page in self._pages), self._latest)

    def get(self, item_id: str) -> Item | None:
        holding = (page.items for page in reversed(self._pages) if item_id in page.index)
        likely = chain(self._latest, chain.from_iterable(holding))
        return next((item for item in likely if item.id == item_id), None)

    def append(self, item: Item) -> None:
        self._latest.append(item)

    def remove(self, item: Item) -> None:
        self._pages, self._latest = [], [each for each in self if each is not item]

    def _as_stored(self, shape: type[list[Item]], pages: dict[str, bytes]) -> list[Json]:
        """A page that has been parsed may have been changed, so it is written afresh."""
        written = [
            (page.digest, page.stored) if page.parsed is None else _written(page.parsed, shape)
            for page in self._pages
        ]
        rest = self._latest
        while len(rest) >= ITEMS_TO_A_PAGE:
            written.append(_written(rest[:ITEMS_TO_A_PAGE], shape))
            rest = rest[ITEMS_TO_A_PAGE:]
        pages.update(written)
        references = [{_REFERENCE: digest} for digest, _ in written]
        return [*references, *adapter(shape).dump_python(rest, mode="json")]

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        shape: Any = list[get_args(source)[0]]  # type: ignore[misc]

        def read(stored: list[Json], info: core_schema.ValidationInfo) -> PagedList[Item]:
            digests = [each[_REFERENCE] for each in takewhile(lambda e: _REFERENCE in e, stored)]
            pages = [_Page(each, (info.context or {})[each], shape) for each in digests]
            return PagedList(adapter(shape).validate_python(stored[len(pages) :]), pages)

        def write(paged: PagedList[Item], info: core_schema.SerializationInfo) -> Json:
            if isinstance(info.context, dict):
                return paged._as_stored(shape, info.context)
            in_order = info.context == _IN_ORDER_OF_ID
            items = sorted(paged, key=lambda item: item.id) if in_order else list(paged)
            return adapter(shape).dump_python(items, mode="json")

        writing = core_schema.plain_serializer_function_ser_schema(write, info_arg=True)
        return core_schema.with_info_plain_validator_function(read, serialization=writing)


def _written(items: list[Item], shape: type[list[Item]]) -> tuple[str, bytes]:
    page = adapter(shape).dump_json(items)
    return digest_of(page), page
