"""Our stand-in for a club that flies several missions at once: who sits at which table."""

from collections.abc import Sequence
from itertools import count, product

from opsroom import kit

from ..state import ClubTable, Post, Side, TeamPlayer, War


def tables_tonight(war: War) -> int:
    """Each table needs somebody from both teams, and a mission that is still to be flown."""
    smaller = min(len(war.present(side)) for side in Side)
    return min(war.options.tables, smaller, war.missions_to_deal)


def deal(war: War, umpire: kit.Umpire) -> None:
    """Suggests a draw in which every table has as even a share of each team as can be."""
    places = range(1, tables_tonight(war) + 1)
    groups = [kit.Group(f"table-{n}", f"Table {n}", required=True, short=str(n)) for n in places]
    shares: dict[str, kit.Question[dict[str, list[TeamPlayer]]]] = {}
    for side, team in war.teams.items():
        players = war.present(side)
        drawn = kit.draw(umpire.chance("deal", side), players, len(players))
        suggested = {group.id: drawn[n :: len(groups)] for n, group in enumerate(groups)}
        everyone = [player.id for player in players]
        shares[side] = kit.Allocation(team.name, players, groups, suggested, must_go=everyone)
    dealt = umpire.ask("deal", war.seats_of_members(), kit.Form("Who plays where?", {**shares}))
    together = list(range(war.number, war.number + len(groups)))
    for group in groups:
        open_a_table([e for side in Side for e in dealt[side][group.id]], war, umpire, together)
    deal_the_crewmen(war.tables, war)


def open_a_table(
    players: Sequence[TeamPlayer], war: War, umpire: kit.Umpire, together: Sequence[int] = ()
) -> None:
    """`together` are the numbers of the missions that are being dealt along with this one."""
    place = next(n for n in count(1) if all(table.place != n for table in war.tables))
    beside = sorted({*together, *(table.number for table in war.tables)} - {war.number})
    name, seats = f"Table {place}, mission {war.number}", [player.id for player in players]
    war.tables.append(ClubTable(war.moment(), name, seats, "orders", place, war.number, beside))
    umpire.say("{name}: {players}.", tone=kit.Tone.NEWS, name=name, players=list(players))
    war.number += 1


def deal_the_crewmen(tables: Sequence[ClubTable], war: War) -> None:
    """Free observers and gunners go round the new tables, so that none has to race for them."""
    taken = [*war.aboard, *(man for table in war.tables for man in table.crewmen)]
    for team, post in product(war.teams.values(), (Post.OBSERVER, Post.GUNNER)):
        free = [man for man in team.serving(post) if man.id not in taken]
        free.sort(key=lambda man: (-man.missions_with_medals, man.id))
        for place, table in enumerate(tables):
            table.crewmen += [man.id for man in free[place :: len(tables)]]


def must_wait_for_the_history(table: ClubTable, war: War) -> bool:
    """Where two missions fall in one season, the earlier of them chooses the aircraft."""
    season = war.at(table).under_way.season
    earlier = (each.mission for each in war.tables if each.number < table.number)
    return any(not each or (each.season is season and not each.is_equipped) for each in earlier)


def strike_out(table: ClubTable, war: War) -> None:
    """A void mission's entries in the history go, unless another table is flying by them."""
    others = (each.mission for each in war.tables if each is not table and each.mission)
    if table.mission and all(e.season is not table.mission.season for e in others if e.is_equipped):
        for team in war.teams.values():
            team.history.strike_out(table.number)
