"""Before a game: which raid it is, who flies what, the escorts' stations and the positions."""

from itertools import cycle

from opsroom import kit

from ..state import LUFTWAFFE, RAF, Game, Raid, Raider, Station, War


def roll_raid(war: War, umpire: kit.Umpire) -> Game:
    played = [result.raid for result in war.results]
    any_left = any(each not in played for each in umpire.rulebook.tables["raid"].outcomes)
    while (name := umpire.roll("raid")) in played and any_left:
        umpire.say("That one has been played, so it is rolled again.")
    raid = Raid.called(name, umpire.rulebook)
    template = "Game {number} is {raid.heading}: {raid.strength}"
    template += ", under {raid.commander}." if raid.commander else "."
    with umpire.citing("raids"):
        umpire.say(template, tone=kit.Tone.NEWS, number=war.number, raid=raid)
    return Game(raid.name, raid.order_of_battle())


def take_aircraft(game: Game, war: War, umpire: kit.Umpire) -> None:
    """Every fighter has a player, and the umpire flies any bombers that are left."""
    players = war.team(LUFTWAFFE)
    question = kit.Allocation(
        "Who flies what?",
        game.raiders,
        [kit.Group(player.id, player.name) for player in players],
        suggested=_fighters_first(game, players, war.number),
        left_over="The umpire",
        must_go=[fighter.id for fighter in game.of_role(kit.Role.FIGHTER)],
    )
    shares = umpire.ask("aircraft", LUFTWAFFE, question)
    for player, raiders in shares.items():
        for raider in raiders:
            raider.player = player
    if idle := [player for player in players if player.id not in shares]:
        umpire.say("Sitting out: {players}.", tone=kit.Tone.NEWS, players=idle)


def _fighters_first(game: Game, players: list[kit.Player], number: int) -> dict[str, list[Raider]]:
    """Deal out the aircraft, one place on in each game, so that aces and sitting out go round."""
    first = (number - 1) % len(players)
    fighters = game.of_role(kit.Role.FIGHTER)
    dealt = (fighters + game.of_role(kit.Role.BOMBER))[: max(len(fighters), len(players))]
    shares: dict[str, list[Raider]] = {}
    for raider, player in zip(dealt, cycle(players[first:] + players[:first])):
        shares.setdefault(player.id, []).append(raider)
    return shares


def station_escorts(game: Game, umpire: kit.Umpire) -> None:
    raid, fighters = Raid.called(game.raid, umpire.rulebook), game.of_role(kit.Role.FIGHTER)
    if not raid.is_escorted:
        return
    room = {Station.CLOSE_ESCORT: raid.each_escort, Station.FREE_ESCORT: raid.each_escort}
    if raid.top_cover:
        room[Station.TOP_COVER] = raid.top_cover
    # The best crews come first in the order of battle, and are suggested the freest hand.
    freest, half = list(room)[-1], len(fighters) // 2
    question = kit.Allocation(
        "Where do the fighters fly?" + (" The other side is not told." if raid.top_cover else ""),
        fighters,
        [kit.Group(each.value, each.capitalize(), most=most) for each, most in room.items()],
        suggested={freest: fighters[:half], Station.CLOSE_ESCORT: fighters[half:]},
        must_go=[fighter.id for fighter in fighters],
    )
    stations = umpire.ask("escorts", LUFTWAFFE, question, secret=bool(raid.top_cover))
    for station, stationed in stations.items():
        for fighter in stationed:
            fighter.station = Station(station)
            fighter.on_the_table = fighter.station is not Station.TOP_COVER


def roll_positions(game: Game, umpire: kit.Umpire) -> None:
    game.range = umpire.roll_number("range", by=RAF)
    game.bearing = umpire.roll_number("bearing", by=RAF)
