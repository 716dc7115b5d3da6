"""A change that is previewed first is made only if it would do just what the umpire was shown."""

from collections.abc import Callable
from hashlib import blake2b

from fastapi import Request, Response

from opsroom.web.access.request_context import Fields, RequestContext
from opsroom.web.responses import once_only


class Unseen(Exception):
    """The change has not been made, and this preview of it is to be shown."""

    def __init__(self, preview: object) -> None:
        self.preview = preview
        self.digest = blake2b(repr(preview).encode(), digest_size=8).hexdigest()
        """The form that confirms the preview sends this back, as `seen`."""


def make_if_seen(
    change: Callable[..., object], request: Request, context: RequestContext, posted: Fields
) -> Response:
    """`change` takes a campaign and `dry_run`. Raises `Unseen` unless the form has its digest."""

    def work() -> str:
        with context.open() as campaign:
            unseen = Unseen(change(campaign, dry_run=True))
            if posted.get("seen") != unseen.digest:
                raise unseen
            change(campaign, dry_run=False)
        return context.url()

    return once_only(request, posted, work)
