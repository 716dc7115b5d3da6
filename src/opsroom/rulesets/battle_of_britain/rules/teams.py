"""Who is playing: four for the RAF, and from three to eight for the Luftwaffe."""

from opsroom import kit

from ..state import BOTH, LUFTWAFFE, PLAYERS, RAF, Pilot, War

_USUAL_PLAYERS = 4
_REGULAR_SQUADRONS = range(17, 258)
_AUXILIARY_SQUADRONS = range(600, 617)


def name_the_teams(war: War, umpire: kit.Umpire) -> None:
    numbers = _AUXILIARY_SQUADRONS if war.options.auxiliary else _REGULAR_SQUADRONS
    squadron = kit.Text("Squadron", f"No. {kit.pick(umpire.chance('squadron'), numbers)} Squadron")
    teams = {team: register(team, _with_empty_places(team, war), war) for team in BOTH}
    form = kit.Form("Name the squadron and the players", {"squadron": squadron, **teams})
    parts = {
        RAF: form.part("Name the squadron and its players", "squadron", RAF),
        LUFTWAFFE: form.part(f"Name the {war.names()[LUFTWAFFE]}'s players", LUFTWAFFE),
    }
    given = umpire.ask_in_parts("set-up", form, parts)
    war.squadron = given["squadron"]
    for team in BOTH:
        _seat(team, [row["name"] for row in given[team]], war.roster_of(team))
    template = "{squadron} stands by with its {type}s."
    umpire.say(template, tone=kit.Tone.NEWS, squadron=war.squadron, type=war.options.raf_type)


def register(team: str, names: list[str], war: War) -> kit.Register:
    return kit.Player.register(f"{war.names()[team]} players", names, *PLAYERS[team])


def _with_empty_places(team: str, war: War) -> list[str]:
    joined = [player.name for player in war.team(team) if player.is_named]
    places = range(len(joined) + 1, _USUAL_PLAYERS + 1)
    return joined + [f"{war.names()[team]} player {place}" for place in places]


def _seat(team: str, names: list[str], roster: kit.Roster[Pilot]) -> None:
    """Whoever has joined already keeps his seat, in an empty place if he is not in the list."""
    joined = {player.name: player for player in roster.team if player.is_named}
    unlisted = [player for name, player in joined.items() if name not in names]
    seated = []
    for place, name in enumerate(names, start=1):
        player = joined.get(name) or kit.Player(f"{team}-{place}", name, team)
        seated.append(unlisted.pop(0) if unlisted and not player.is_named else player)
    _make_the_team(seated, roster)


def _make_the_team(team: list[kit.Player], roster: kit.Roster[Pilot]) -> None:
    others = [player for player in roster.players if player not in team]
    for player in others:
        player.has_left = True
    roster.players = team + others


def change_the_luftwaffe(war: War, umpire: kit.Umpire, rows: list[dict[str, str]]) -> None:
    staying = {player.name: player for player in war.team(LUFTWAFFE)}
    team = [
        staying.get(row["name"]) or kit.Player(umpire.new_id(LUFTWAFFE), row["name"], LUFTWAFFE)
        for row in rows
    ]
    _make_the_team(team, war.luftwaffe)
    template = "The {side}'s players are now {team}."
    umpire.say(template, tone=kit.Tone.NEWS, side=war.names()[LUFTWAFFE], team=team)


def sequel(war: War, rulebook: kit.Rulebook) -> kit.Sequel:
    """The same squadron begins again, with the same players."""
    teams = {team: [{"name": player.name} for player in war.team(team)] for team in BOTH}
    return kit.Sequel(answers={"set-up": {"squadron": war.squadron, **teams}})
