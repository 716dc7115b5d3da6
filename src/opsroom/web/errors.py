"""A refusal is a page for people, and JSON for the API."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from opsroom.engine.errors import (
    BadFile,
    CannotCorrect,
    OpsroomError,
    QuestionClosed,
    UnknownRuleSet,
)
from opsroom.web.hosting import own, route_of
from opsroom.web.templating import render

HANDLED = (OpsroomError, HTTPException, RequestValidationError)
_IN_PLAIN_WORDS = {
    "Not Found": "There is no such page.",
    "Method Not Allowed": "That address cannot be used in that way.",
}


def refusal(request: Request, status: int, message: str) -> Response:
    if route_of(request.scope).startswith("/api/"):
        return JSONResponse({"error": message}, status)
    key, is_admitted = getattr(request.state, "key", None), "router" in request.scope
    home = own(key.path) if key else own("/") if is_admitted else None
    return render("error.html", status=status, error=message, home=home)


def status_of(error: OpsroomError) -> int:
    return {QuestionClosed: 409, CannotCorrect: 409, UnknownRuleSet: 404}.get(type(error), 400)


def message_of(error: OpsroomError, request: Request) -> str:
    if isinstance(error, BadFile) and request.state.key:
        return "The campaign's file cannot be used just now. Try again, or tell the umpire."
    return str(error)


async def handle(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(request, error.status_code, _IN_PLAIN_WORDS.get(error.detail, error.detail))
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        return refusal(request, 400, f"The request has a bad {fault['loc'][-1]}: {fault['msg']}.")
    assert isinstance(error, OpsroomError)
    return refusal(request, status_of(error), message_of(error, request))
