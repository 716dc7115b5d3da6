"""The routes for what a club keeps beside its campaigns. They need the host's key."""

from fastapi import APIRouter

from opsroom.web.access.request_context import TheFolder
from opsroom.web.json_api.shapes import Models, SavedRules

router = APIRouter()


@router.get("/shelf")
def list_the_shelf(folder: TheFolder) -> Models:
    """The models that the club owns."""
    return Models(models=folder.shelf.rows())


@router.put("/shelf")
def set_the_shelf(folder: TheFolder, shelf: Models) -> Models:
    """Replace the club's list of models. No campaign's own copy changes."""
    folder.shelf.save(shelf.models)
    return list_the_shelf(folder)


@router.get("/rulesets/{ruleset}/house")
def list_saved_house_rules(folder: TheFolder, ruleset: str) -> dict[str, str]:
    """The text of each set of house rules that the club has saved, by its name."""
    return {e: folder.house_rules.text(ruleset, e) for e in folder.house_rules.names(ruleset)}


@router.put("/rulesets/{ruleset}/house/{called}", status_code=204)
def save_house_rules(folder: TheFolder, ruleset: str, called: str, rules: SavedRules) -> None:
    """Check some house rules, and save them under a name."""
    folder.house_rules.save(ruleset, called, rules.text)


@router.delete("/rulesets/{ruleset}/house/{called}", status_code=204)
def delete_house_rules(folder: TheFolder, ruleset: str, called: str) -> None:
    """Delete some saved house rules. A campaign that uses them has its own copy."""
    folder.house_rules.delete(ruleset, called)
