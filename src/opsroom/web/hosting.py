"""Where the pages are being served from, which decides their addresses and what they offer."""

from contextvars import ContextVar
from dataclasses import dataclass
from re import fullmatch

from starlette.types import Scope

from opsroom.engine.errors import BadOption

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Hosting:
    root: str = ""
    """The path that every address begins with, such as `/opsroom`."""
    public_host: str = ""
    """The one name that Opsroom answers to, if it is behind a proxy."""
    is_in_a_browser: bool = False
    may_be_cleared: bool = False
    """The browser has not promised to keep the campaigns."""

    @staticmethod
    def at(public_url: str) -> "Hosting":
        address = r"https://([a-z0-9.-]+)(?::443|(:\d{1,5}))?((?:/[\w~-][\w.~-]*)*)/?"
        if not (found := fullmatch(f"(?ai){address}", public_url.strip())):
            raise BadOption(
                "Give the public address as https://, a host name, and any port and path, such as"
                f" https://club.example/opsroom. {public_url!r} is not one."
            )
        return Hosting(found[3], found[1].lower() + (found[2] or ""))

    @property
    def public_origin(self) -> str:
        return self.public_host and f"https://{self.public_host}"


_OF_THIS_REQUEST = ContextVar("hosting", default=Hosting())  # noqa: B039


def hosting() -> Hosting:
    return _OF_THIS_REQUEST.get()


def enter(where: Hosting, scope: Scope) -> None:
    """Whoever hands a request to the app calls this first."""
    _OF_THIS_REQUEST.set(where)
    scope["root_path"] = where.root


def own(path: str) -> str:
    """The address of one of Opsroom's own pages. No link or redirect is written without this."""
    return hosting().root + path


def route_of(scope: Scope) -> str:
    """A request's path, without the root."""
    return str(scope["path"]).removeprefix(scope.get("root_path", ""))
