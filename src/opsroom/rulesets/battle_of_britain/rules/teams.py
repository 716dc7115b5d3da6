"""Who is playing: four for the RAF, and from three to eight for the Luftwaffe."""

from opsroom import kit

from ..state import BOTH, LUFTWAFFE, RAF, War

_RAF_PLAYERS = 4
_LUFTWAFFE_PLAYERS = 3, 8
_USUAL_LUFTWAFFE_PLAYERS = 4
_REGULAR_SQUADRONS = range(17, 258)
_AUXILIARY_SQUADRONS = range(600, 617)


def name_the_teams(war: War, umpire: kit.Umpire) -> None:
    numbers = _AUXILIARY_SQUADRONS if war.options.auxiliary else _REGULAR_SQUADRONS
    squadron = kit.Text("Squadron", f"No. {kit.pick(umpire.chance('squadron'), numbers)} Squadron")
    raf = [f"RAF player {place + 1}" for place in range(_RAF_PLAYERS)]
    luftwaffe = [f"Luftwaffe player {place + 1}" for place in range(_USUAL_LUFTWAFFE_PLAYERS)]
    teams = {
        RAF: kit.Player.register("RAF players", raf, _RAF_PLAYERS, _RAF_PLAYERS),
        LUFTWAFFE: luftwaffe_register(luftwaffe),
    }
    form = kit.Form("Name the squadron and the players", {"squadron": squadron, **teams})
    parts = {
        RAF: form.part("Name the squadron and its players", "squadron", RAF),
        LUFTWAFFE: form.part("Name the Luftwaffe's players", LUFTWAFFE),
    }
    given = umpire.ask_in_parts("set-up", form, parts)
    war.squadron = given["squadron"]
    for team in BOTH:
        for place, row in enumerate(given[team], start=1):
            war.players.append(kit.Player(f"{team}-{place}", row["name"], team))
    template = "{squadron} stands by with its {type}s."
    umpire.say(template, tone=kit.Tone.NEWS, squadron=war.squadron, type=war.options.raf_type)


def luftwaffe_register(names: list[str]) -> kit.Register:
    return kit.Player.register("Luftwaffe players", names, *_LUFTWAFFE_PLAYERS)


def change_the_luftwaffe(war: War, umpire: kit.Umpire, rows: list[dict[str, str]]) -> None:
    staying = {player.name: player for player in war.team(LUFTWAFFE)}
    team = [
        staying.get(row["name"]) or kit.Player(umpire.new_id(LUFTWAFFE), row["name"], LUFTWAFFE)
        for row in rows
    ]
    war.players = war.team(RAF) + team
    umpire.say("The Luftwaffe's players are now {team}.", tone=kit.Tone.NEWS, team=team)


def sequel(war: War, rulebook: kit.Rulebook) -> kit.Sequel:
    """The same squadron begins again, with the same players."""
    teams = {team: [{"name": player.name} for player in war.team(team)] for team in BOTH}
    return kit.Sequel(answers={"set-up": {"squadron": war.squadron, **teams}})
