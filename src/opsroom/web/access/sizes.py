"""How large a request may be. It is judged by its headers, before any of its body is read."""

from starlette.requests import Request
from starlette.responses import Response

from opsroom.web.errors import refusal
from opsroom.web.hosting import route_of

_MEGABYTES_FROM_THE_HOST, _MEGABYTES_IN_A_CAMPAIGN = 16, 100
_MEGABYTES_FROM_A_SEAT, _MEGABYTES_IN_A_PICTURE = 1, 6
"""A seat may send less text than picture, because parsing it holds up every other request."""
_PICTURES = ("multipart/", "image/", "application/octet-stream")


def too_large(request: Request) -> Response | None:
    if "transfer-encoding" in request.headers:
        return refusal(request, 411, "Send the request with a Content-Length.")
    most = _most_megabytes(request)
    if int(request.headers.get("content-length", 0)) > most * 1024 * 1024:
        return refusal(request, 413, f"Opsroom takes nothing over {most} MB here.")
    return None


def _most_megabytes(request: Request) -> int:
    if not request.state.key:
        is_a_campaign = route_of(request.scope) == "/open"
        return _MEGABYTES_IN_A_CAMPAIGN if is_a_campaign else _MEGABYTES_FROM_THE_HOST
    is_a_picture = request.headers.get("content-type", "").startswith(_PICTURES)
    return _MEGABYTES_IN_A_PICTURE if is_a_picture else _MEGABYTES_FROM_A_SEAT
