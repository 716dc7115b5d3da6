"""The boards for the score and the squadron, and for the game under way."""

from collections.abc import Iterator

from opsroom import kit

from .record_sheet import ROSTERS
from .rules import top_cover
from .state import LUFTWAFFE, RAF, TEAMS, Game, Raid, Raider, Station, War

_DEGREES_AN_HOUR = 30
_DIAL, _NUMERALS = 40, 45
_NEAREST, _A_HEX = 15, 1.5
"""The counters must not overlap at the least range, nor leave the dial at the most."""

_STATIONS: dict[str, kit.Cell] = {
    "Close escort": "within 4 hexes of a bomber, at its height, speed and heading",
    "Free escort": "within 8 hexes of a bomber, one altitude band, one speed and 60 degrees",
}


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not war.number:
        return
    totals: dict[str, kit.Cell] = dict(war.totals())
    title = "Victory points" if war.is_over else f"Game {war.number} of {war.options.games}"
    yield kit.Facts("score", title, totals, place=kit.Place.PINNED)
    if war.game:
        yield from _game_boards(war.game, war, rulebook)
    reserves = [pilot for pilot in war.roster.serving if not pilot.player]
    cards = [ROSTERS.sheet(war, rulebook, pilot.id).card() for pilot in war.flight + reserves]
    yield kit.Cards("pilots", war.squadron, cards, place=kit.Place.BESIDE, roster_of=(RAF,))
    yield from _victory_points(war, rulebook)


def _victory_points(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Grid]:
    games: list[list[kit.Cell]] = []
    awards: list[list[kit.Cell]] = []
    headings = {raid.name: raid.heading for raid in rulebook.catalogue("raids", Raid)}
    for number, result in enumerate(war.results, start=1):
        raid = headings.get(result.raid, result.raid) + (" (void)" if result.void else "")
        games.append([f"{number}. {raid}", *map(result.points, TEAMS)])
        for award in result.awards:
            awards.append([number, war.names()[award.team], award.reason, award.points])
    if any(war.carried.values()):
        games.append(["By the umpire", *(war.carried.get(team, 0) for team in TEAMS)])
    yield kit.Grid(
        "victory-points", "Victory points by game", ["Game", *war.names().values()], games
    )
    yield kit.Grid("awards", "Victory points, itemised", ["Game", "Team", "For", "VP"], awards)


def _game_boards(game: Game, war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    raid = Raid.called(game.raid, rulebook)
    place = kit.Place.BESIDE if game.briefed else kit.Place.NEEDED
    if game.arrivals:
        numbered = enumerate(game.arrivals, start=1)
        groups: dict[str, kit.Cell] = {f"Group {number}": where for number, where in numbered}
        title = "Top cover has arrived"
        yield kit.Facts("arrivals", title, groups, place=kit.Place.NEEDED, text=top_cover.PLACING)
    title = f"Game {war.number}: {raid.heading}"
    yield kit.Facts("briefing", title, _notes(raid, war, rulebook), place=place, text=raid.briefing)
    if game.range:
        yield _positions(game, war.names()[RAF], place)
        yield _order_of_battle(game, raid, war, place)
    if game.range and raid.top_cover:
        fighters = (raider for raider in game.raiders if raider.station)
        rows: list[list[kit.Cell]] = [[each.name, _secret_station(each)] for each in fighters]
        columns = ["Fighter", "Station"]
        yield kit.Grid("stations", "Secret stations", columns, rows, (LUFTWAFFE,), place)
    if raid.top_cover:
        yield top_cover.rules_for_the_table(rulebook)
    yield kit.Facts("reminders", "On the table", _reminders(raid, rulebook), place=kit.Place.BESIDE)


def _notes(raid: Raid, war: War, rulebook: kit.Rulebook) -> dict[str, kit.Cell]:
    hexes = kit.counted(rulebook.number("bombing-hexes"), "hex", "hexes")
    notes: dict[str, kit.Cell] = {
        "The raid": " and ".join(raid.strength),
        f"The {war.names()[RAF]}": f"{len(war.flight)} {war.options.raf_type}s",
    }
    if raid.low_level:
        notes["Low level"] = f"the bombers start low, {hexes} from the target"
    if raid.bomber_crews:
        points = rulebook.number("bombing") * raid.bombing_times
        notes["Bombing"] = f"{points} VP for each bomber that flies {hexes} with its bombs"
    if raid.top_cover:
        notes["Top cover"] = (
            f"up to {kit.counted(raid.top_cover, 'fighter')} may start off the table"
        )
    return notes


def _reminders(raid: Raid, rulebook: kit.Rulebook) -> dict[str, kit.Cell]:
    return (_STATIONS if raid.is_escorted else {}) | {
        "Damaged": "half the points, or more, are gone in each of two sections",
        "Turns": f"at most {rulebook.number('most-turns')}",
        "Table edge": "none",
        "Rules": "the Second World War variant",
    }


def _order_of_battle(game: Game, raid: Raid, war: War, place: kit.Place) -> kit.Grid:
    stations_are_open = raid.is_escorted and not raid.top_cover
    rows: list[list[kit.Cell]] = []
    for raider in game.raiders:
        crew = f"{raider.commander}, {raider.quality}" if raider.commander else raider.quality
        if raider.station and stations_are_open:
            crew += f"; {raider.station}"
        rows.append([f"{raider.name}, {raider.type}", crew, war.flown_by(raider)])
    title, columns = "Order of battle", ["Aircraft", "Crew", "Flown by"]
    return kit.Grid("order-of-battle", title, columns, rows, place=place, roster_of=(LUFTWAFFE,))


def _secret_station(fighter: Raider) -> str:
    if fighter.station is not Station.TOP_COVER:
        return str(fighter.station)
    if fighter.due is None:
        return "top cover, held"
    if not fighter.due:
        return "top cover, arrived"
    return f"top cover, {'arrived' if fighter.on_the_table else 'due'} in turn {fighter.due}"


def _positions(game: Game, defenders: str, place: kit.Place) -> kit.Diagram:
    """The set-up on a clock face. The raid came from twelve, so it flies down the page."""
    hexes = kit.counted(game.range, "hex", "hexes")
    raf = kit.CENTRE.towards(game.bearing * _DEGREES_AN_HOUR, _NEAREST + _A_HEX * game.range)
    marks: list[kit.Mark] = [kit.Ring(kit.CENTRE, _DIAL)]
    for hour in range(1, 13):
        marks.append(kit.Label(kit.CENTRE.towards(hour * _DEGREES_AN_HOUR, _NUMERALS), str(hour)))
    marks += [
        kit.Stroke(kit.CENTRE, raf),
        kit.Stroke(kit.CENTRE.towards(0, _DIAL), kit.CENTRE.towards(180, _NEAREST - 1), arrow=True),
        kit.Label(kit.CENTRE, "Raid", counter=True),
        kit.Label(raf, f"{defenders}, {hexes}", counter=True),
    ]
    text = (
        f"The {defenders} starts {hexes} from the raid, at {game.bearing} o'clock. The raid has"
        " come from twelve, and is heading for six."
    )
    return kit.Diagram("positions", "Set-up", text, marks, place=place)
