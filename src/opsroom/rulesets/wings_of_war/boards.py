"""The boards on the squadron office wall."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from opsroom.airwar.missions.engagement import Role
from opsroom.airwar.people.careers import Career, roll_of_honour
from opsroom.engine.rules.boards import Board, Card, Cell, Facts, Grid, Place
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.wings_of_war.airmen import Airman, Standing
from opsroom.rulesets.wings_of_war.head_to_head import verdict
from opsroom.rulesets.wings_of_war.squadron import Machine, Squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, War
from opsroom.rulesets.wings_of_war.table import table_set_up


def boards(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.day:
        return
    if war.over and war.rival:
        yield Facts("verdict", "The result", {}, place=Place.NEEDED, text=verdict(war))
    if war.contact and war.contact.entry:
        yield table_set_up(war, war.contact, rulebook)
    for squadron in war.squadrons:
        yield _labelled(_summary(squadron, war), squadron)
        yield _labelled(replace(_today(squadron), audience=squadron.confidants), squadron)


def wall(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.day:
        return
    ace = rulebook.number("ace-kills")
    for squadron in war.squadrons:
        yield from (_labelled(each, squadron) for each in _squadron_wall(squadron, war, ace))
    if war.options.enemy_aces and not war.rival:
        yield _enemy_aces(war, ace)


def _squadron_wall(squadron: Squadron, war: War, ace: int) -> Iterator[Grid]:
    """A rival could work out the flights from who has flown how often, and in what."""
    secret = squadron.confidants
    yield _missions(squadron)
    men = [man for man in squadron.everyone if man.standing is not Standing.POSTED_AWAY]
    serving = sorted(men, key=lambda man: (man.gone, -man.kills))
    for name, title, role in [
        ("fighter-pilots", "Fighter pilots", Role.FIGHTER),
        ("two-seater-crews", "Two-seater crews", Role.TWO_SEATER),
    ]:
        crews = [man for man in serving if man.model.role is role]
        rows = [_crew_row(man, squadron, war.day, ace) for man in crews]
        columns = ["Name", "Kills", "Missions", "Machine", "Status"]
        cards = [_card(man, squadron.name, war.day, own=True) for man in crews]
        yield Grid(name, title, columns, rows, secret, cards=cards, roster_of=(squadron.seat,))
    yield replace(_machines(squadron, war.day), audience=secret)
    yield _victims(men, squadron, war.day)
    yield roll_of_honour(
        Career(
            _card(man, squadron.name, war.day), man.type, man.kills, _absence(man, war.day) or ""
        )
        for man in sorted(men, key=lambda man: man.killed_on or 0)
        if man.gone
    )


def _card(airman: Airman, unit: str, day: int, *, own: bool = False) -> Card:
    facts: dict[str, Cell] = {"Kills": airman.kills}
    if own:
        facts |= {"Missions": airman.missions, "Flies": airman.type}
    note = "; ".join(filter(None, [f"{airman.post.capitalize()}, {unit}", _absence(airman, day)]))
    return Card(airman.id, airman.name, note, facts)


def _labelled(board: Facts | Grid, squadron: Squadron) -> Board:
    if not squadron.has_a_rival:
        return board
    title = f"{squadron.side.called}: {board.title}"
    return replace(board, id=f"{board.id}-{squadron.seat}", title=title)


def _summary(squadron: Squadron, war: War) -> Facts:
    reputation = squadron.reputation
    ready = len(squadron.ready_machines(war.day))
    lost = sum(machine.lost for machine in squadron.machines.values())
    facts: dict[str, Cell] = {
        "Day": f"{war.day} of {war.options.days}" if war.options.days else war.day,
        "Kills": squadron.kills,
        "Losses": squadron.losses,
        "Reputation earned": reputation.earned,
        "Reputation spent": reputation.spent,
        **({"Written off": reputation.written_off} if squadron.had_grant else {}),
        "Reputation left": reputation.left,
        "Machines ready": ready,
        "Machines on order": len(squadron.machines) - ready - lost,
        "Machines lost": lost,
        **({"Ended": squadron.ending} if war.over else {}),
    }
    return Facts("squadron", squadron.name, facts, place=Place.BESIDE)


def _today(squadron: Squadron) -> Grid:
    rows: list[list[Cell]] = [
        [each.name, len(each.machines) or "", each.result or "to fly"] for each in squadron.today
    ]
    return Grid("today", "Today", ["Flight", "Machines", "Result"], rows, place=Place.BESIDE)


def _missions(squadron: Squadron) -> Grid:
    rows: list[list[Cell]] = [
        [task.capitalize(), tally.missions, tally.dry_runs, tally.objectives]
        for task, tally in squadron.tallies.items()
    ]
    return Grid("missions", "Missions", ["Type", "Missions", "Dry runs", "Objectives"], rows)


def _crew_row(airman: Airman, squadron: Squadron, day: int, ace: int) -> list[Cell]:
    machine = squadron.machine_of(airman)
    status = _absence(airman, day) or (_readiness(machine, day) if machine else "spare")
    return [_name(airman, ace), airman.kills, airman.missions, airman.type, status]


def _name(airman: Airman, ace: int) -> str:
    return f"{airman.name} (ace)" if airman.kills >= ace else airman.name


def _absence(airman: Airman, day: int) -> str | None:
    if airman.standing is Standing.KILLED:
        return f"killed on day {airman.killed_on}" if airman.killed_on else "killed"
    if airman.standing is not Standing.SERVING:
        return "casualty"
    return None if airman.can_fly(day) else f"back on day {airman.fit_on}"


def _readiness(machine: Machine, day: int) -> str:
    if machine.ready_on is None:
        return "machine lost"
    return "ready" if machine.ready_on <= day else f"machine due on day {machine.ready_on}"


def _machines(squadron: Squadron, day: int) -> Grid:
    rows: list[list[Cell]] = [
        [
            machine.name,
            " and ".join(man.name for man in machine.crew),
            _readiness(machine, day).removeprefix("machine "),
        ]
        for machine in squadron.machines.values()
    ]
    return Grid("machines", "Machines", ["Machine", "Crew", "Status"], rows)


def _victims(men: list[Airman], squadron: Squadron, day: int) -> Grid:
    rows: list[list[Cell]] = [[man.name, man.kills, _claims(man)] for man in _by_kills(men)]
    cards = [_card(man, squadron.name, day) for man in _by_kills(men)]
    return Grid(
        "victims",
        "Scorers and their victims",
        ["Name", "Kills", "Victims"],
        rows,
        cards=cards,
        ranked=True,
    )


def _claims(airman: Airman) -> str:
    told = [f"{each.type} (day {each.day})" for each in airman.victims if each.day]
    unrecorded = airman.kills - len(told)
    return ", ".join([f"{unrecorded} unrecorded"] * (unrecorded > 0) + told)


def _enemy_aces(war: War, ace: int) -> Grid:
    rows: list[list[Cell]] = [
        [_name(man, ace), man.kills, man.type, _absence(man, war.day) or "at large"]
        for man in _by_kills(war.known_enemies())
    ]
    cards = [_card(man, "the enemy", war.day) for man in _by_kills(war.known_enemies())]
    return Grid(
        "enemy-aces",
        "Known enemy aces",
        ["Name", "Kills", "Machine", "Status"],
        rows,
        cards=cards,
        roster_of=(ENEMY,),
    )


def _by_kills(men: Iterable[Airman]) -> list[Airman]:
    return sorted((man for man in men if man.kills), key=lambda man: -man.kills)
