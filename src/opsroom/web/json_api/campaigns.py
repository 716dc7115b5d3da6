"""The routes that start, rename, copy, remove and restore campaigns. They need the host's key."""

from datetime import date
from pathlib import Path

from fastapi import APIRouter

from opsroom import api
from opsroom.campaign_folder import campaigns
from opsroom.campaign_folder.bin import Binned
from opsroom.web.access.request_context import TheFolder, campaign_named, path_of
from opsroom.web.json_api.calls import OnlyOnce
from opsroom.web.json_api.shapes import Listed, Name, NewCampaign

router = APIRouter()


@router.get("/campaigns")
def list_campaigns(folder: TheFolder) -> list[Listed]:
    """The campaigns, with the last played first."""
    return [_shaped(each) for each in folder.campaigns.listing()]


@router.post("/campaigns", status_code=201)
def start_a_campaign(folder: TheFolder, once: OnlyOnce, new: NewCampaign) -> Listed:
    """Start a campaign, and play it up to its first question."""

    def start() -> Listed:
        path = folder.campaigns.path_for_new(new.name)
        with campaign_named(folder, new.survivors) as earlier:
            given = new.model_dump(exclude={"name", "survivors", "shelf"})
            if new.shelf:
                given["house"] = folder.shelf.added_to(new.house or "", new.ruleset, new.shelf)
            api.new(path=path, survivors=earlier, **given).close()
        return _listed(path)

    return once(start)


@router.patch("/campaigns/{name}")
def rename_a_campaign(folder: TheFolder, once: OnlyOnce, name: str, new: Name) -> Listed:
    """Rename a campaign. Its seats' keys and its backups follow it."""
    return once(lambda: _listed(folder.campaigns.rename(path_of(folder, name), new.name)))


@router.delete("/campaigns/{name}", status_code=204)
def remove_a_campaign(folder: TheFolder, once: OnlyOnce, name: str) -> None:
    """Put a campaign in the bin."""
    once(lambda: folder.bin.put(path_of(folder, name)))


@router.post("/campaigns/{name}/copies", status_code=201)
def copy_a_campaign(folder: TheFolder, once: OnlyOnce, name: str, new: Name) -> Listed:
    """Copy a campaign. The original's keys do not open the copy."""
    return once(lambda: _listed(folder.campaigns.copy(path_of(folder, name), new.name)))


@router.get("/campaigns/{name}/backups")
def list_backups(folder: TheFolder, name: str) -> list[date]:
    """The days of play that have one, the latest first."""
    folder.backups.refresh(path := path_of(folder, name))
    return list(folder.backups.of(folder.campaigns.entry(path)))


@router.post("/campaigns/{name}/backups/{day}/restore")
def restore_a_backup(folder: TheFolder, once: OnlyOnce, name: str, day: date) -> Listed:
    """The campaign as it now stands goes to the bin."""
    path = path_of(folder, name)
    once(lambda: folder.bin.replace_with_backup(path, day))
    return _listed(path)


@router.get("/bin")
def list_the_bin(folder: TheFolder) -> list[Binned]:
    """The campaigns in the bin, with the last to be removed first."""
    return folder.bin.contents()


@router.post("/bin/{number}/restore")
def restore_from_the_bin(folder: TheFolder, once: OnlyOnce, number: int) -> Listed:
    """Bring a campaign back from the bin. Its seats' keys work again."""
    return once(lambda: _listed(folder.bin.restore(number)))


def _listed(path: Path) -> Listed:
    return _shaped(campaigns.listed(path))


def _shaped(each: campaigns.Listed) -> Listed:
    return Listed(
        name=each.name,
        ruleset=each.view.ruleset if each.view else None,
        finished=each.view.finished if each.view else None,
        trouble=each.trouble,
    )
