"""What the umpire can amend besides men, and what no amendment may leave true."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from opsroom import kit

from .from_paper import history_box
from .rules.rosters import replace_the_lost
from .state import Entry, Issue, Mission, Post, War

_MOST_MISSIONS = 9999


def _accounts(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Account]:
    if not war.number:
        return
    for side, team in war.teams.items():
        boxes, history = partial(kit.OnSheet.boxes, team), partial(history_box, team, rulebook)
        yield kit.Account(side, f"{team.name} team", boxes, from_paper=history)
        for here in (each for each in war.at_each_table() if each.under_way.is_equipped):
            at = f"{here.moment()}-" if war.tables else ""
            for number, sortie in enumerate(here.under_way.forces[side].sorties, start=1):
                name = f"{war.pilot(sortie).name}'s aircraft"
                boxes = partial(kit.OnSheet.boxes, sortie)
                yield kit.Account(f"{at}{side}-aircraft-{number}", name, boxes)
        for entry in team.history.entries:
            name = f"{team.name} {entry.role}s, {entry.season.called}"
            id_ = f"{side}-{entry.role}-{entry.season.called}".lower().replace(" ", "-")
            yield kit.Account(id_, name, partial(_history_boxes, entry))


def _history_boxes(entry: Entry) -> list[kit.Box[Any]]:
    def put(half: int, flown: str) -> None:
        entry.halves[half] = Issue(flown, "by the umpire")

    titles = ["First half", "Second half"] if entry.is_mixed else ["Type"]
    return [
        kit.Box.words(title, kit.Slot(entry.halves[half].type, partial(put, half)))
        for half, title in enumerate(titles)
    ]


def _date(war: War, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    def go_to(mission: int) -> None:
        war.number, war.flown = mission, mission - 1

    last = war.options.missions or _MOST_MISSIONS
    return [kit.Box.count("Mission", kit.Slot(war.number, go_to), least=1, most=last)]


def _tidy(war: War, umpire: kit.Umpire) -> None:
    """Fills rosters while pilots are being picked. At other times the next mission does so."""
    for here in (each for each in war.at_each_table() if not each.under_way.sorties):
        for player in here.flying():
            replace_the_lost(player, here, umpire)


LEDGER: kit.Ledger[War] = kit.Ledger(accounts=_accounts, date=_date, tidy=_tidy)


def faults(war: War) -> Iterator[str]:
    for side, team in war.teams.items():
        if not war.present(side):
            yield f"The {team.name} team has nobody present."
        entries = Counter((entry.role, entry.season) for entry in team.history.entries)
        if any(count > 1 for count in entries.values()):
            yield f"The {team.name} history has one season twice."
        for man in team.roster.everyone:
            if bool(man.player) != (man.post is Post.PILOT):
                yield f"{man.name} is {man.post}, and pilots alone have a player."
    for here in (each for each in war.at_each_table() if not each.under_way.settled):
        yield from _in_the_air(here.under_way, here)


def oddities(war: War) -> Iterator[str]:
    for side, team in war.teams.items():
        claimed = sum(man.kills - man.earlier_kills for man in team.roster.everyone)
        if claimed > war.teams[side.enemy].losses:
            yield f"The {team.name} team claims more kills than its enemy has lost aircraft."


def _in_the_air(mission: Mission, war: War) -> Iterator[str]:
    aboard = Counter(war.aboard)
    for side, force in mission.forces.items():
        if force.sorties and len(force.sorties) != len(force.classes):
            yield f"The {war.teams[side].name} flight does not have one pilot for each aircraft."
        for man in (man for sortie in force.sorties for man in war.crew(sortie)):
            if not man.can_fly(mission.season) or aboard[man.id] > 1:
                yield f"{man.name} is flying, but is unfit or in two aircraft."
            if man.player and man.player not in war.seats_flying(side):
                yield f"{man.name} is flying, but his player is not there on that side."
