"""The home page: the campaigns, their backups, the bin, and the rule sets."""

from collections.abc import Callable
from datetime import date

from fastapi import APIRouter, Request, Response

from opsroom import api
from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.keys import new_secret
from opsroom.engine.errors import OpsroomError
from opsroom.web.access.host_cookie import with_the_hosts_key
from opsroom.web.access.request_context import Fields, Posted, TheFolder, path_of
from opsroom.web.hosting import own
from opsroom.web.responses import once_only
from opsroom.web.templating import render

router = APIRouter()


@router.get("/")
def home(folder: TheFolder) -> Response:
    folder.backups.refresh_all()
    return _home_page(folder)


@router.post("/campaigns/{name}/name")
def rename(request: Request, folder: TheFolder, name: str, posted: Posted) -> Response:
    wanted = posted.get("name", "")
    return _tidy(request, posted, lambda: folder.campaigns.rename(path_of(folder, name), wanted))


@router.post("/campaigns/{name}/copy")
def copy(request: Request, folder: TheFolder, name: str, posted: Posted) -> Response:
    return _tidy(request, posted, lambda: folder.campaigns.copy(path_of(folder, name)))


@router.post("/campaigns/{name}/remove")
def remove(request: Request, folder: TheFolder, name: str, posted: Posted) -> Response:
    return _tidy(request, posted, lambda: folder.bin.put(path_of(folder, name)))


@router.post("/campaigns/{name}/backups/{day}")
def restore_a_backup(
    request: Request, folder: TheFolder, name: str, day: date, posted: Posted
) -> Response:
    path = path_of(folder, name)
    return _tidy(request, posted, lambda: folder.bin.replace_with_backup(path, day))


@router.post("/bin/{number}/restore")
def restore(request: Request, folder: TheFolder, number: int, posted: Posted) -> Response:
    return _tidy(request, posted, lambda: folder.bin.restore(number))


@router.post("/bin/{number}/delete")
def delete(request: Request, folder: TheFolder, number: int, posted: Posted) -> Response:
    return _tidy(request, posted, lambda: folder.bin.delete(number))


@router.post("/key")
def change_the_hosts_key(request: Request, folder: TheFolder, posted: Posted) -> Response:
    """This browser stays in, and every other that had the old key is shut out."""
    response = _tidy(request, posted, lambda: folder.keys.change_host(new_secret()))
    return with_the_hosts_key(response, request, folder.keys.host())


def _tidy(request: Request, posted: Fields, change: Callable[[], object]) -> Response:
    def work() -> str:
        change()
        return own("/")

    try:
        return once_only(request, posted, work)
    except OpsroomError as error:
        return _home_page(request.app.state.folder, str(error))


def _home_page(folder: Folder, error: str = "") -> Response:
    paths = folder.campaigns.paths()
    return render(
        "home.html",
        status=400 if error else 200,
        error=error,
        campaigns=folder.campaigns.listing(),
        backups={name: folder.backups.of(folder.campaigns.entry(paths[name])) for name in paths},
        bin=folder.bin.contents(),
        rule_sets=[api.rules(each) for each in api.list_rulesets()],
        folder=folder.path,
    )
