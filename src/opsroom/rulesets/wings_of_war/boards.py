"""The boards on the squadron office wall."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from opsroom.airwar.engagement import Role
from opsroom.engine.boards import Board, Cell, Facts, Grid, Place
from opsroom.engine.rulebook import Rulebook
from opsroom.rulesets.wings_of_war.briefings import OPPOSITE, the_drop
from opsroom.rulesets.wings_of_war.head_to_head import verdict
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine, Squadron, Standing, Tally
from opsroom.rulesets.wings_of_war.state import Contact, War
from opsroom.rulesets.wings_of_war.tasks import Task


def boards(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.day:
        return
    ace = rulebook.number("ace-kills")
    if war.over and war.rival:
        yield Facts("verdict", "The result", {}, place=Place.BEFORE, text=verdict(war))
    if war.contact and war.contact.entry:
        yield _table_set_up(war, war.contact, rulebook)
    for squadron in war.squadrons:
        for board in _squadron_boards(squadron, war, ace):
            yield _labelled(board, squadron) if squadron.has_a_rival else board
    if war.options.enemy_aces and not war.rival:
        yield _enemy_aces(war, ace)


def _squadron_boards(squadron: Squadron, war: War, ace: int) -> Iterator[Facts | Grid]:
    """A rival could work out the flights from who has flown how often, and in what."""
    secret = squadron.confidants
    yield _summary(squadron, war)
    yield replace(_today(squadron), audience=secret)
    yield _missions(squadron)
    men = [man for man in squadron.airmen.values() if man.standing is not Standing.POSTED_AWAY]
    serving = sorted(men, key=lambda man: (man.gone, -man.kills))
    for name, title, role in [
        ("fighter-pilots", "Fighter pilots", Role.FIGHTER),
        ("two-seater-crews", "Two-seater crews", Role.TWO_SEATER),
    ]:
        rows = [_crew_row(man, squadron, war.day, ace) for man in serving if man.model.role is role]
        yield Grid(name, title, ["Name", "Kills", "Missions", "Machine", "Status"], rows, secret)
    yield replace(_machines(squadron, war.day), audience=secret)
    yield _victims(men)


def _labelled(board: Facts | Grid, squadron: Squadron) -> Board:
    title = f"{squadron.side.called}: {board.title}"
    return replace(board, id=f"{board.id}-{squadron.seat}", title=title)


def _table_set_up(war: War, contact: Contact, rulebook: Rulebook) -> Facts:
    mission, far_edge = war.squadron.mission(contact.mission), OPPOSITE[contact.home_edge]
    inches = rulebook.number("objective-inches")
    enemy = (
        war.rival.mission(contact.opposed_by).flight
        if war.rival and contact.opposed_by
        else "Enemy"
    )
    facts: dict[str, Cell] = {
        f"{mission.flight} starts and flees by": f"{contact.home_edge} edge",
        f"{enemy} enters by": contact.entry,
        f"{enemy} flees by": f"{far_edge} edge",
    }
    if mission.task.has_target:
        facts["The objective"] = f"about {inches} inches from the {far_edge} edge"
    if mission.task is Task.SCRAMBLE:
        facts["Enemy's objective"] = f"about {inches} inches from the {contact.home_edge} edge"
    if contact.drop:
        facts["The drop"] = the_drop(contact.drop, war)
    return Facts("table", "On the table", facts, place=Place.BEFORE)


def _summary(squadron: Squadron, war: War) -> Facts:
    reputation = squadron.reputation
    ready = len(squadron.ready_machines(war.day))
    lost = sum(machine.lost for machine in squadron.machines)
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
    tallies = ((task, squadron.tallies.get(task, Tally())) for task in Task)
    rows: list[list[Cell]] = [
        [task.capitalize(), tally.missions, tally.dry_runs, tally.objectives]
        for task, tally in tallies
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
        return f"killed on day {airman.killed_on}"
    if airman.standing is not Standing.SERVING:
        return "casualty"
    return None if airman.can_fly(day) else f"back on day {airman.fit_on}"


def _readiness(machine: Machine, day: int) -> str:
    if machine.is_ready(day):
        return "ready"
    return "machine lost" if machine.lost else f"machine due on day {machine.ready_on}"


def _machines(squadron: Squadron, day: int) -> Grid:
    rows: list[list[Cell]] = [
        [
            machine.name,
            " and ".join(man.name for man in squadron.crew(machine, day)),
            _readiness(machine, day).removeprefix("machine "),
        ]
        for machine in squadron.machines
    ]
    return Grid("machines", "Machines", ["Machine", "Crew", "Status"], rows)


def _victims(men: Iterable[Airman]) -> Grid:
    rows: list[list[Cell]] = [
        [man.name, man.kills, ", ".join(f"{each.type} (day {each.day})" for each in man.victims)]
        for man in _by_kills(men)
    ]
    return Grid("victims", "Scorers and their victims", ["Name", "Kills", "Victims"], rows)


def _enemy_aces(war: War, ace: int) -> Grid:
    rows: list[list[Cell]] = [
        [_name(man, ace), man.kills, man.type, _absence(man, war.day) or "at large"]
        for man in _by_kills(war.enemy_pilots.values())
    ]
    return Grid("enemy-aces", "Known enemy aces", ["Name", "Kills", "Machine", "Status"], rows)


def _by_kills(men: Iterable[Airman]) -> list[Airman]:
    return sorted((man for man in men if man.kills), key=lambda man: -man.kills)
