"""A campaign's planes: their price, what may fly their rounds, and their pilots' careers."""

from dataclasses import dataclass

from opsroom import kit

from ..state import Force, Options, Pilot, Plane, Type, War
from . import calls


@dataclass(frozen=True)
class Airfield:
    name: str


def airfields(rulebook: kit.Rulebook) -> list[str]:
    return [each.name for each in rulebook.catalogue("airfields", Airfield)]


def price(bought: Type, war: War, rulebook: kit.Rulebook) -> int:
    light = bought.side in war.options.lightly_armed
    return max(bought.price, rulebook.number("least-light-plane" if light else "least-plane"))


def book(plane: Plane, war: War, rulebook: kit.Rulebook) -> None:
    plane.bought_as, plane.prepaid = plane.type, price(plane.type, war, rulebook)


def take_on(bought: Type, force: Force, war: War, umpire: kit.Umpire) -> None:
    plane = force.enlist(bought, Pilot.POOR)
    book(plane, war, umpire.rulebook)
    plane.airfield = kit.pick(umpire.chance("airfield", force.side), airfields(umpire.rulebook))
    template = "{plane} is based at {plane.airfield}, with raw pilots.{replacing}"
    replacing = ""
    if old := replaced_by(plane.prepaid, force):
        force.to_replace.remove(old)
        replacing = f" It {terms_of_replacing(old, plane.prepaid)}."
    with umpire.citing("aircraft", "least-plane", "least-light-plane"):
        umpire.say(template, to=(force.side,), plane=plane, replacing=replacing)


def replaced_by(price: int, force: Force) -> Plane | None:
    """The dearest lost plane that a new one of that price covers."""
    covered = (each for each in force.to_replace if each.prepaid <= price)
    return max(covered, key=lambda each: each.prepaid, default=None)


def terms_of_replacing(old: Plane, price: int) -> str:
    upgrade = f", and {price - old.prepaid} to upgrade" if price > old.prepaid else ""
    return f"replaces {old.name}: {old.prepaid} again{upgrade}"


def bar_to_flying(wanted: Type, plane: Plane, options: Options) -> str | None:
    """Why that type may not fly the plane's rounds, or None if it may."""
    assert plane.bought_as
    if wanted.side is not plane.side:
        return f"The {wanted.name} is on the other side."
    if wanted.price > plane.prepaid:
        return f"The {wanted.name} costs {wanted.price}, and {plane.prepaid} was prepaid."
    if options.separate_roles and wanted.is_fighter != plane.bought_as.is_fighter:
        return "In this campaign, fighters and bombers need planes of their own."
    if options.separate_jets and wanted.jet != plane.bought_as.jet:
        return "In this campaign, jets need planes of their own."
    return None


def sorties_needed(rulebook: kit.Rulebook) -> dict[Pilot, int]:
    regular = rulebook.number("regular-sorties")
    return {Pilot.REGULAR: regular, Pilot.ELITE: regular + rulebook.number("elite-sorties")}


def _promote(plane: Plane, umpire: kit.Umpire) -> None:
    for quality, needed in sorties_needed(umpire.rulebook).items():
        if plane.sorties >= needed and quality.steps > plane.pilot.steps:
            plane.pilot = quality
            template = "The pilots of {plane} are now {quality}."
            with umpire.citing("regular-sorties", "elite-sorties", "failed-sortie"):
                umpire.say(
                    template, to=(plane.side,), tone=kit.Tone.GOOD, plane=plane, quality=quality
                )


def stand_down(force: Force, war: War, umpire: kit.Umpire) -> None:
    for raid in list(force.raids):
        calls.end(raid, force, war, umpire.rulebook)
    force.screen, force.observer = None, False
    if war.options.is_campaign:
        for plane in force.planes:
            _promote(plane, umpire)
    side, tally = f"{force.side.adjective} air forces", force.tally
    attacks, lost = kit.counted(tally.attacks, "attack"), kit.counted(tally.lost, "plane")
    template = "The {side} have made {attacks}, and lost {lost}."
    umpire.say(template, tone=kit.Tone.NEWS, side=side, attacks=attacks, lost=lost)
