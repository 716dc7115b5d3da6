"""Bringing saves of earlier versions of this rule set up to date."""

from typing import Any

from opsroom import kit


def _put_men_on_rosters(position: kit.StoredPosition) -> None:
    """Version 1 kept a man in his machine's crew, or in one of several lists."""
    war = position.state
    for squadron in war["squadrons"]:
        crews = (machine.pop("crew") for machine in squadron["machines"].values())
        aboard = [man | {"aboard": True} for crew in crews for man in crew]
        men = squadron.pop("former") + aboard + squadron.pop("grounded")
        squadron["roster"] = _roster(men, squadron["seat"])
    in_the_air = war["contact"]["enemies"] if war["contact"] else []
    enemies = war.pop("former_enemies") + war.pop("enemy_pilots") + in_the_air
    war["enemy"] = _roster(enemies, "enemy")
    in_the_air[:] = [pilot["id"] for pilot in in_the_air]
    models = [model for side in war["collection"].values() for model in side]
    for squadron in war["squadrons"]:
        models += [machine["model"] for machine in squadron["machines"].values()]
    for model in models:
        del model["seats"]


def _roster(men: list[Any], side: str) -> Any:
    roster: Any = {"serving": [], "gone": []}
    for man in men:
        man |= {"side": side, "status": man.pop("standing"), "kills": len(man["victims"])}
        del man["model"]["seats"]
        roster["gone" if man["status"] in ("killed", "posted away") else "serving"].append(man)
    return roster


def _read_debriefs_as_version_2_does(record: Any) -> None:
    """Version 1 took "Table held" with "Fled" and ignored it, and told a loss as it told a kill."""
    for answer in record["answers"]:
        asks = answer["asked"]["question"].get("questionnaire", {"of_flights": []})
        for detail in (each for each in asks["of_flights"] if "held" in each["question"]["prompt"]):
            if (report := answer["given"].get(detail["side"], {})).get("fled"):
                report.pop("objective", None)
    for line in record["lines"]:
        if line["tone"] == "kill" and line["words"][0]["id"].startswith("enemy-"):
            line["loss_to"] = None


def _cap_only_the_enemy(charter: Any) -> None:
    title = "Fights are scaled to a small shelf (1) or not (0)"
    kit.as_it_began(charter, "scale-to-the-shelf", title, 0)


MIGRATIONS = [
    kit.Migration(
        charter=_cap_only_the_enemy,
        record=_read_debriefs_as_version_2_does,
        position=_put_men_on_rosters,
    )
]
