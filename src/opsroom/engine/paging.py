"""A long list that a state can hold without every step reading and writing all of it.

A `PagedList` is stored as references to pages of items. A page is known by the digest of its JSON,
so it is kept once however many states refer to it, and it is parsed only when an item is wanted.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from pydantic import GetCoreSchemaHandler, ValidationError
from pydantic_core import CoreSchema, PydanticSerializationError, core_schema

from opsroom.engine.codec import Json, adapter, first_fault
from opsroom.engine.errors import BrokenRule, UnfitState, Unreadable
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
        """Afterwards, items that were fetched from a paged list are no longer part of `state`."""
        pages: dict[str, bytes] = {}
        return Snapshot(_written(type(state), state, pages), pages)

    def read(self, shape: type[T]) -> T:
        """A fresh copy of the state."""
        return _parsed(shape, self.json, self.pages)

    def whole(self) -> bytes:
        """The JSON, with each page's items in place of the reference to it."""
        return _REFERENCES.sub(lambda found: self.pages[found[1].decode()][1:-1], self.json)

    def holds_the_same_as(self, other: "Snapshot", shape: type[Any]) -> bool:
        """A migrated state may lack fields that have defaults, or page its items otherwise."""
        if self == other:
            return True
        as_compared = partial(adapter(shape).dump_json, context=_IN_ORDER_OF_ID)
        return as_compared(self.read(shape)) == as_compared(other.read(shape))


def _parsed(shape: type[T], stored: bytes, pages: Mapping[str, bytes] | None = None) -> T:
    """A field that the class has lost is refused, since dropping it would lose what it held."""
    try:
        return adapter(shape).validate_json(stored, extra="forbid", context=pages)
    except ValidationError as error:
        raise UnfitState(first_fault(error)) from error
    except (LookupError, TypeError) as error:
        raise Unreadable from error


def _written(shape: type[T], value: T, pages: dict[str, bytes] | None = None) -> bytes:
    """A value that belies its annotation is refused, since it could not be read again."""
    try:
        return adapter(shape).dump_json(value, context=pages, warnings="error")
    except PydanticSerializationError as error:
        raise BrokenRule(
            "The rules have put something in the state that does not fit its annotation, such as"
            " an object of another class. Nothing has been changed."
        ) from error


def digests_in(stored: bytes) -> list[str]:
    """The digest of each page that a snapshot's JSON refers to."""
    return [digest.decode() for digest in _REFERENCES.findall(stored)]


def digest_of(page: bytes) -> str:
    return blake2b(page, digest_size=16).hexdigest()


class _Stored(NamedTuple):
    """A page that has not been parsed."""

    digest: str
    content: bytes
    shape: Any


@lru_cache(maxsize=1024)
def _index_of(page: bytes) -> dict[str, Named]:
    return {item["id"]: Mention(item["id"], item["name"]) for item in json.loads(page)}


class PagedList(Generic[Item]):
    """Named items in the order in which they were added. No rule may depend on that order."""

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._pages: list[list[Item] | _Stored] = []
        self._places: dict[str, int] | None = None
        """The number of each item's page by its id, once one has been looked for."""
        for item in items:
            self.append(item)

    def __iter__(self) -> Iterator[Item]:
        for number in range(len(self._pages)):
            yield from self._parsed(number)

    def __len__(self) -> int:
        return sum(1 for _ in self.names())

    def __reversed__(self) -> Iterator[Item]:
        for number in reversed(range(len(self._pages))):
            yield from reversed(self._parsed(number))

    def names(self) -> Iterator[Named]:
        """The id and the name of every item. No page is parsed for them."""
        return chain.from_iterable(
            _index_of(page.content).values() if isinstance(page, _Stored) else page
            for page in self._pages
        )

    def get(self, item_id: str) -> Item | None:
        if (number := self._page_with(item_id)) is None:
            return None
        return next(item for item in self._parsed(number) if item.id == item_id)

    def append(self, item: Item) -> None:
        if self._pages and len(self._parsed(-1)) < ITEMS_TO_A_PAGE:
            self._parsed(-1).append(item)
        else:
            self._pages.append([item])
        if self._places is not None:
            self._places[item.id] = len(self._pages) - 1

    def remove(self, item: Item) -> None:
        """Goes by the id, since the item may have been fetched before its page was stored."""
        if (number := self._page_with(item.id)) is None:
            raise ValueError(f"{item.id} is not in the list.")
        others = [each for each in self._parsed(number) if each.id != item.id]
        self._pages[number : number + 1] = [others] if others else []
        self._places = None

    def _page_with(self, item_id: str) -> int | None:
        if self._places is None:
            places: dict[str, int] = {}
            for number, page in enumerate(self._pages):
                ids = _index_of(page.content) if isinstance(page, _Stored) else [e.id for e in page]
                places |= dict.fromkeys(ids, number)
            self._places = places
        return self._places.get(item_id)

    def _parsed(self, number: int) -> list[Item]:
        page = self._pages[number]
        items: list[Item] = _parsed(page.shape, page.content) if isinstance(page, _Stored) else page
        self._pages[number] = items
        return items

    def _store(self, shape: Any, kept: dict[str, bytes]) -> list[Json]:
        """Turns every page back into its stored form, so that the next step starts with none."""
        stored = [_stored(page, shape) if isinstance(page, list) else page for page in self._pages]
        self._pages = list(stored)
        kept.update((page.digest, page.content) for page in stored)
        return [{_REFERENCE: page.digest} for page in stored]

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        """With a dict as its context, it reads and writes references. Otherwise, a plain list."""
        shape: Any = list[get_args(source)[0]]  # type: ignore[misc]

        def read(stored: list[Json], info: core_schema.ValidationInfo) -> PagedList[Item]:
            if not (stored and _REFERENCE in stored[0]):
                return PagedList(adapter(shape).validate_python(stored, extra="forbid"))
            paged, kept = cls(), info.context or {}
            digests = (each[_REFERENCE] for each in stored)
            paged._pages = [_Stored(digest, kept[digest], shape) for digest in digests]
            return paged

        def write(paged: PagedList[Item], info: core_schema.SerializationInfo) -> Json:
            if isinstance(info.context, dict):
                return paged._store(shape, info.context)
            in_order = info.context == _IN_ORDER_OF_ID
            items = sorted(paged, key=lambda item: item.id) if in_order else list(paged)
            return adapter(shape).dump_python(items, mode="json")

        writing = core_schema.plain_serializer_function_ser_schema(write, info_arg=True)
        return core_schema.with_info_plain_validator_function(read, serialization=writing)


def _stored(items: list[Item], shape: Any) -> _Stored:
    content = _written(shape, items)
    return _Stored(digest_of(content), content, shape)
