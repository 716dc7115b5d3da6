"""The boards that stay up for the whole campaign."""

from collections.abc import Iterator

from opsroom.airwar.missions.engagement import Role
from opsroom.airwar.people.careers import LEADERS_SHOWN, Career, roll_of_honour
from opsroom.engine.rules.boards import Board, Card, Cards, Cell, Facts, Grid, Place
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import counted
from opsroom.rulesets.over_the_lines import honours
from opsroom.rulesets.over_the_lines.briefing_boards import mission_boards
from opsroom.rulesets.over_the_lines.club import can_be_spared
from opsroom.rulesets.over_the_lines.crews import Crewman, Post, character
from opsroom.rulesets.over_the_lines.history import Entry
from opsroom.rulesets.over_the_lines.seasons import Season
from opsroom.rulesets.over_the_lines.state import Attendance, Player, Team, War


def boards(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.number:
        return
    if war.mission:
        yield from mission_boards(war.mission, war, rulebook)
    yield _teams(war)
    if war.over:
        yield _leading_scorers(war, rulebook)


def wall(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.number:
        return
    for team in war.teams.values():
        yield _roster(team, war, rulebook)
    for team in war.teams.values():
        yield _history(team, war)
    if not war.over:
        yield _leading_scorers(war, rulebook)
    yield roll_of_honour(
        Career(_card(man, war, rulebook), _owner(man, war), man.victories, _fate(man))
        for man in war.crewmen.values()
        if man.lost_in
    )


def _teams(war: War) -> Facts:
    facts: dict[str, Cell] = {}
    for side, team in war.teams.items():
        facts[team.name] = ", ".join(
            _player(each, war) for each in war.members() if each.side is side
        )
        facts[f"{team.name} score"] = f"{team.kills} down, {team.losses} lost"
    of = f" of {war.options.missions}" if war.options.missions else ""
    place = Place.BESIDE if war.mission else Place.NEEDED
    title = f"After {counted(war.flown, 'mission')}" if war.over else f"Mission {war.number}{of}"
    return Facts("teams", title, facts, place=place)


def _player(player: Player, war: War) -> str:
    if player.attendance is not Attendance.PRESENT:
        return f"{player.name} ({player.attendance})"
    return player.name + " (may change sides)" * (
        player.may_change_sides and can_be_spared(player, war)
    )


def _roster(team: Team, war: War, rulebook: Rulebook) -> Cards:
    order = [player.id for player in war.players]
    men = sorted(war.serving(team, Post.PILOT), key=lambda man: order.index(man.player))
    men += war.serving(team, Post.OBSERVER) + war.serving(team, Post.GUNNER)
    cards = [_card(man, war, rulebook) for man in men]
    seats = tuple(player.id for player in war.members() if player.side is team.side)
    return Cards(f"roster-{team.id}", f"{team.name} rosters", cards, roster_of=seats)


def _card(man: Crewman, war: War, rulebook: Rulebook) -> Card:
    facts: dict[str, Cell] = {
        "Heritage": man.heritage,
        "Missions": _with_medals(man.missions, man.sorties),
        "Kills": _with_medals(man.kills, man.victories),
        "Medals": honours.worn(man, rulebook) or "none",
    }
    if man.is_serving:
        if man.barred:
            facts["Cannot fly in"] = ", ".join(season.called for season in man.barred)
        facts["Next rank"] = honours.next_rank(man, rulebook)
        facts["Next medal"] = honours.next_medal(man, rulebook)
    notes = [_owner(man, war), character(man, rulebook)]
    if not man.is_serving:
        notes.append(_fate(man))
    elif man.player and man not in war.roster(player := war.player(man.player)):
        notes.append(f"in the rear while {player.name} is on the other team")
    return Card(man.id, man.titled, "; ".join(notes), facts, honours.ribbons_of(man, rulebook))


def _fate(man: Crewman) -> str:
    return f"{man.standing} in {man.lost_in}" if man.lost_in else man.standing


def _with_medals(total: int, real: int) -> Cell:
    return total if total == real else f"{total} ({real} real, {total - real} for medals)"


def _owner(man: Crewman, war: War) -> str:
    return war.player(man.player).name if man.player else man.post


def _history(team: Team, war: War) -> Grid:
    flown = [Role.FIGHTER, *(entry.role for entry in team.history.entries)]
    classes = [role for role in Role if role in flown]
    rows: list[list[Cell]] = [
        [season.called, *(_entry(team.history.of(role, season)) for role in classes)]
        for season in Season
    ]
    columns = ["Season", *(f"{role.capitalize()}s" for role in classes)]
    now = int(war.mission.season) if war.mission else None
    return Grid(f"history-{team.id}", f"{team.name} squadron history", columns, rows, marked=now)


def _entry(entry: Entry | None) -> str:
    if entry is None:
        return ""
    halves = " + ".join(f"{half.type} ({half.why})" for half in dict.fromkeys(entry.halves))
    if entry.is_mixed and len(set(entry.halves)) == 1:
        halves = f"both halves {halves}"
    oddballs = (
        f" Oddball: one {each.type}, in place of one {entry.main_types[each.berth.half]}."
        for each in entry.oddballs
    )
    return f"Mission {entry.mission}: {halves}.{''.join(oddballs)}"


def _leading_scorers(war: War, rulebook: Rulebook) -> Grid:
    scorers = (man for man in war.crewmen.values() if man.victories)
    leading = sorted(scorers, key=lambda man: (-man.victories, -man.kills))[:LEADERS_SHOWN]
    rows: list[list[Cell]] = [
        [
            man.titled + ("" if man.is_serving else f" ({man.standing})"),
            man.victories,
            man.kills,
            _owner(man, war),
        ]
        for man in leading
    ]
    columns = ["Name", "Real kills", "With medals", "Player"]
    place = Place.NEEDED if war.over else Place.APART
    cards = [_card(man, war, rulebook) for man in leading]
    return Grid(
        "leading-scorers", "Leading scorers", columns, rows, place=place, cards=cards, ranked=True
    )
