"""Who is in a game: its players, unless a club night has dealt them, and then their pilots."""

from typing import Any

from opsroom import kit

from ..state import Game, League, Member, Side, Sortie
from . import season
from .book import Book, Type, book_of
from .club_night import announce, draw_sides, sides_played
from .rosters import Crew, blank_pilot, crews_of, make_a_pilot

MOST_OPPOSITION = 24


def ask_who_played(game: Game, league: League, umpire: kit.Umpire) -> None:
    book, members, (seat,) = book_of(umpire.rulebook), league.members(), game.seats
    kinds, least = (
        season.kinds_of_game(book, "any time"),
        min(len(sides_played(book)), len(members)),
    )
    first = next((each for each in members if each.id == seat), members[0])
    likely = sorted(members, key=lambda each: (each is not first, each.team is first.team))
    fields: dict[str, Any] = {
        "players": kit.Pick("Players", members, likely[:least], least, len(members)),
        "kind": kit.Choice("Kind of game", kinds) if kinds[1:] else None,
        "period": season.period_question(book),
        "mission": season.mission_question("Mission", league, book),
    }
    form = kit.Form("Who played?", {name: field for name, field in fields.items() if field})
    said = umpire.ask("players", seat, form)
    teams = _sides_of(said["players"], seat, book, umpire)
    game.players = {side: [each.id for each in teams.get(side, [])] for side in Side}
    game.seats = list(dict.fromkeys([seat, *(each.id for each in said["players"])]))
    game.kind = said.get("kind") or next(iter(kinds), "")
    game.period = season.period_for(said.get("period"), seat, league, umpire)
    game.mission = season.mission_for(said.get("mission"), seat, league, umpire)
    announce(game, league, umpire)


def _sides_of(
    players: list[Member], seat: str, book: Book, umpire: kit.Umpire
) -> dict[Side, list[Member]]:
    teams = {side: [each for each in players if each.team is side] for side in Side}
    if book.season.sides == "opposition":
        return {Side.ALLIED: players}
    if len(players) == 1 or (book.season.sides == "fixed" and all(teams.values())):
        return teams
    teams = draw_sides(players, 1, book, umpire)
    groups = [kit.Group(side, book.sides[side].name, required=True) for side in Side]
    suggested = {side.value: team for side, team in teams.items()}
    everyone = [each.id for each in players]
    question = kit.Allocation("Who flew for whom?", players, groups, suggested, must_go=everyone)
    return {Side(side): team for side, team in umpire.ask("sides", seat, question).items()}


def pick_pilots(game: Game, league: League, umpire: kit.Umpire) -> None:
    if any(not league.pilots_of(e.player) for e in league.intakes if e.player in game.seats):
        umpire.wait()
    book, fields = book_of(umpire.rulebook), dict[str, Any]()
    game.boxes = book.names("boxes")
    for side, players in game.players.items():
        for player in map(league.player, players):
            fields |= _his_part(player, side, game, league, book)
        if not players:
            size, name = min(len(game.players[side.enemy]), MOST_OPPOSITION), book.sides[side].name
            fields[side] = kit.Number(f"{name}: aircraft", 1, MOST_OPPOSITION, size)
            if (types := _types(side, None, game, book))[1:]:
                fields[f"{side}-type"] = kit.Choice(f"{name}: type", [e.name for e in types])
    said = (
        umpire.ask("line-up", tuple(game.seats), kit.Form("Who flies?", fields)) if fields else {}
    )
    for side, players in game.players.items():
        for player in map(league.player, players):
            for crew in said.get(player.id) or [_borrow(player, game, league, umpire)]:
                role = crew.place.role
                flown = said.get(f"{player.id}-{role}") or _types(side, role, game, book)[0].name
                ids = [man.id for man in crew.men]
                aboard = [ids] if crew.place.aircraft == "one" else [[each] for each in ids]
                game.sorties += [Sortie(side, flown, role, each, player.id) for each in aboard]
        if not players:
            _raise_the_opposition(side, said[side], said.get(f"{side}-type"), game, book)


def _his_part(player: Member, side: Side, game: Game, league: League, book: Book) -> dict[str, Any]:
    crews, busy = crews_of(player, league, book), league.aboard
    barred = {crew.id: why for crew in crews if (why := _why_not(crew, busy))}
    fit, fields = [crew for crew in crews if crew.id not in barred], dict[str, Any]()
    if fit:
        best = max(fit, key=lambda crew: crew.men[0].missions)
        prompt = f"{player.name}, for {book.sides[side].name}"
        fields[player.id] = kit.Pick(prompt, fit, [best], 1, len(fit), barred)
    for role in dict.fromkeys([crew.place.role for crew in fit] or [book.places[0].role]):
        if (types := _types(side, role, game, book))[1:]:
            names = [each.name for each in types]
            fields[f"{player.id}-{role}"] = kit.Choice(f"{player.name}'s {role}", names)
    return fields


def _why_not(crew: Crew, busy: list[str]) -> str:
    for man in crew.men:
        if man.id in busy:
            return f"{man.name} is at another table."
        if not man.status.is_available:
            return f"{man.name} cannot fly: {man.word}."
    return f"{crew.name} has no {crew.empty_posts[0]}." if crew.empty_posts else ""


def _types(side: Side, role: kit.Role | None, game: Game, book: Book) -> list[Type]:
    """Those in service, with any that the shelf has first; or else the shelf's own."""
    shelf = [each for each in kit.shelf_in(book.rulebook) if each.side == side]
    owned = [each.name.casefold() for each in shelf]
    listed = [each for each in book.types if is_in_service(each, side, game.period, book)]
    listed.sort(key=lambda each: each.name.casefold() not in owned)
    models = [Type(each.name, "", each.role, "", "", 0) for each in shelf]
    plain = [Type((role or kit.Role.FIGHTER).capitalize(), "", role or kit.Role.FIGHTER, "", "", 0)]
    suited = ([e for e in types if role in (None, e.role)] for types in (listed, models, plain))
    return list({each.name: each for each in next(filter(None, suited))}.values())


def is_in_service(type_: Type, side: Side, period: str, book: Book) -> bool:
    """Raises `BadAnswer` if the type's row names a side or a period that there is not."""
    periods, sides = book.names("periods"), book.names("sides")
    first = periods.index(kit.meant("period", type_.first, periods)) if type_.first else 0
    last = periods.index(kit.meant("period", type_.last, periods)) if type_.last else len(periods)
    is_theirs = not type_.side or kit.meant("side", type_.side, sides) == book.sides[side].name
    return is_theirs and (period not in periods or period in periods[first : last + 1])


def _borrow(player: Member, game: Game, league: League, umpire: kit.Umpire) -> Crew:
    man = make_a_pilot(player, league, umpire)
    game.strangers.append(man)
    template = "{player} has nobody who can fly, and borrows {man} for this game."
    umpire.say(template, tone=kit.Tone.WARNING, player=player, man=man)
    return Crew(book_of(umpire.rulebook).places[0], [man])


def _raise_the_opposition(side: Side, size: int, flown: str | None, game: Game, book: Book) -> None:
    types = _types(side, None, game, book)
    type_ = next((each for each in types if each.name == flown), types[0])
    for number in range(1, size + 1):
        man = blank_pilot(f"{game.id}-{side}-{number}", f"{book.sides[side].name} {number}", book)
        man.level = ""
        game.strangers.append(man)
        game.sorties.append(Sortie(side, type_.name, type_.role, [man.id], ""))
