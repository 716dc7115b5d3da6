"""The cookie in which the host's browser keeps his key."""

from starlette.requests import Request
from starlette.responses import Response

from opsroom.web.hosting import hosting, own


def with_the_hosts_key(response: Response, request: Request, secret: str) -> Response:
    is_secure = bool(hosting().public_host)
    response.set_cookie(
        cookie_name(request), secret, path=own("") or "/", secure=is_secure, httponly=True
    )
    return response


def cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, and two servers must not overwrite each other's."""
    return f"opsroom-{request.url.port or request.url.scheme}"
