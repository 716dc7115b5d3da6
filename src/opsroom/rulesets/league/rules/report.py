"""The report of a game: what it asks, who gets each kill, and the facts that conditions go by."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from opsroom import kit

from ..state import ORGANISER, Facts, Game, League, Pilot, Score, Side, as_written
from .book import Book, ReportBox, book_of, slug
from .careers import result_for
from .effects import as_he_stands

_FATES = (kit.Fate.HOME, kit.Fate.DAMAGED, kit.Fate.DOWN)
_ASKED = {"always": _FATES, "if down": _FATES[2:], "if not down": _FATES[:2]}
_IF_MODELLED: dict[str, Callable[[kit.Combatant, kit.Named], bool]] = {
    "never": lambda aircraft, man: False,
    "if wounded": lambda aircraft, man: man in aircraft.wounded or man in aircraft.killed,
    "if killed outright": lambda aircraft, man: man in aircraft.killed,
    "if hit twice": lambda aircraft, man: len(aircraft.hit_by) > 1,
    "if he scored a hit": lambda aircraft, man: man in aircraft.scorers,
    "unless running for home": lambda aircraft, man: not aircraft.caught_running,
}
_APPROVE = kit.Option("approve", "Approve it")
_SEND_BACK = kit.Option("send-back", "Send it back", "the players report it again")

WON = kit.FlightDetail("won", kit.Flag("Won"), lambda ours, theirs: ours.succeeded_against(theirs))
COLLISION: kit.AircraftDetail[bool] = kit.AircraftDetail(
    "collision", kit.Flag("In a collision"), fates=_FATES[1:], rare=True
)
ACCIDENT: kit.AircraftDetail[bool] = kit.AircraftDetail(
    "accident",
    kit.Flag("An accident"),
    fates=_FATES[1:],
    rare=True,
    unless="collision",
    is_unclaimed=True,
)
BY_A_FRIEND: kit.AircraftDetail[list[kit.Named]] = kit.AircraftDetail(
    "friend",
    kit.enemy_crewmen("Friendly fire, by"),
    fates=_FATES[2:],
    rare=True,
    unless="accident",
    is_among_friends=True,
    is_unclaimed=True,
)


def _detail(box: ReportBox) -> kit.CrewDetail[Any]:
    question: kit.Question[Any] = kit.Flag(box.name)
    marked: object = True
    if box.takes == "number":
        question, marked = kit.Number(box.name, 0, box.most, 0), 1
    elif box.takes == "choice":
        question, marked = kit.Choice(box.name, box.choices), box.choices[-1]

    def modelled(aircraft: kit.Combatant, man: kit.Named) -> object:
        return marked if _IF_MODELLED[box.if_modelled](aircraft, man) else question.suggestion()

    return kit.CrewDetail(f"box-{slug(box.name)}", question, modelled, fates=_ASKED[box.asked])


def flights(game: Game, league: League, book: Book) -> Iterator[kit.Flight]:
    steps = {each.name: each.steps for each in book.levels}
    qualities = {each.name: each.quality for each in book.types}
    for side in Side:
        aircraft: list[kit.Aircraft] = []
        for sortie in (each for each in game.sorties if each.side is side):
            crew, owner = (
                league.crew(sortie, game),
                league.player(sortie.player).name if sortie.player else "",
            )
            quality, skill = qualities.get(sortie.type, 0), steps.get(crew[0].level, 0)
            id_ = f"{side}-aircraft-{len(aircraft) + 1}"
            aircraft.append(
                kit.Aircraft(id_, sortie.type, crew, sortie.role, quality, skill, owner)
            )
        yield kit.Flight(side, book.sides[side].name, aircraft)


def question_for(game: Game, league: League, book: Book) -> kit.Debrief:
    ours, theirs = flights(game, league, book)
    options, boxes = league.options, [_detail(box) for box in book.boxes if box.name in game.boxes]
    played = [side for side in Side if game.players[side]]
    asks = kit.Questionnaire(
        _FATES,
        () if book.season.won_by else (WON,),
        (COLLISION, ACCIDENT, BY_A_FRIEND),
        tuple(each if played[1:] else each.only_for(played[0]) for each in boxes),
        shares_kills=book.season.shared_kills != "last hit",
    )
    meeting = kit.Engagement((ours, theirs), options.lethality, spare_pilots=options.spare_pilots)
    return kit.Debrief("How did it go?", meeting, asks)


def take(game: Game, league: League, umpire: kit.Umpire) -> None:
    book = book_of(umpire.rulebook)
    question = question_for(game, league, book)
    outcome = question.put(tuple(game.seats), umpire, citing=("aircraft", "levels"))
    while league.options.approval and not _is_approved(question, outcome, game, umpire):
        umpire.say(
            "{game.name} is sent back, to be reported again.", tone=kit.Tone.WARNING, game=game
        )
        question = replace(question, earlier=question.write(outcome))
        outcome = question.put(tuple(game.seats), umpire, citing=("aircraft", "levels"))
    meeting, game.spares_pilots = question.engagement, outcome.spares_pilots
    game.winners = [Side(each.id) for each in meeting.flights if outcome.says(WON, each)]
    for flight in meeting.flights:
        for aircraft in flight.aircraft:
            for man in aircraft.crew:
                facts = game.facts[man.id] = as_he_stands(man, book)
                facts.words |= {"side": flight.name, "period": game.period, "kind": game.kind}
                facts.words |= {"mission": game.mission, "aircraft": aircraft.type}
                facts.numbers |= result_for(Side(flight.id), game.winners)
                facts.numbers |= _of_the_fight(man, aircraft, meeting, outcome, book)
                _enter_the_boxes(facts, man, outcome, book)
    for aircraft in (each for each in meeting.aircraft if outcome.fate(each).lost):
        _credit(aircraft, meeting, outcome, umpire)


def _is_approved(
    question: kit.Debrief, outcome: kit.Outcome, game: Game, umpire: kit.Umpire
) -> bool:
    prompt = f"{game.name} is reported as: {question.in_words(outcome)}."
    return umpire.ask("approval", ORGANISER, kit.Choice(prompt, [_APPROVE, _SEND_BACK])) is _APPROVE


def _share_of(victim: kit.Aircraft, outcome: kit.Outcome, book: Book) -> Score:
    claimants = len(outcome.claimants(victim))
    return (
        Fraction(1, claimants) if book.season.shared_kills == "fractions" and claimants > 1 else 1
    )


def _of_the_fight(
    man: Pilot, own: kit.Aircraft, meeting: kit.Engagement, outcome: kit.Outcome, book: Book
) -> dict[str, Score]:
    def kills(by: Pilot) -> Score:
        victims = (
            e for e in meeting.aircraft if outcome.fate(e).lost and by.id in outcome.claimants(e)
        )
        return sum(_share_of(each, outcome, book) for each in victims)

    fate, friends = outcome.fate(own), outcome.says(BY_A_FRIEND, own)
    collided, crashed = outcome.says(COLLISION, own), outcome.says(ACCIDENT, own)
    damaged = (each for each in meeting.aircraft if outcome.fate(each) is kit.Fate.DAMAGED)
    firers = (each.id for victim in meeting.aircraft for each in outcome.says(BY_A_FRIEND, victim))
    return {
        "game": 1,
        "kills": kills(man),
        "crew kills": sum(map(kills, own.crew)),
        "enemies damaged": sum(man.id in outcome.claimants(each) for each in damaged),
        "friends downed": sum(each == man.id for each in firers),
        "damaged": int(fate is kit.Fate.DAMAGED),
        "down": int(fate.lost),
        "shot down": int(fate.lost and not (collided or crashed or friends)),
        "collision": int(collided),
        "accident": int(crashed),
        "friendly fire": int(bool(friends)),
    }


def _enter_the_boxes(facts: Facts, man: Pilot, outcome: kit.Outcome, book: Book) -> None:
    for box in book.boxes:
        said = outcome.says(_detail(box), man)
        if box.takes == "choice":
            facts.words[box.name] = said
        else:
            facts.numbers[box.name] = int(said)


def _credit(
    victim: kit.Aircraft, meeting: kit.Engagement, outcome: kit.Outcome, umpire: kit.Umpire
) -> None:
    share = _share_of(victim, outcome, book_of(umpire.rulebook))
    victors: list[Any] = [man for man in meeting.crew if man.id in outcome.claimants(victim)]
    for victor in victors:
        whole, part = divmod(victor.part_kill + share, 1)
        victor.kills, victor.part_kill = victor.kills + whole, part or 0
        umpire.results += [kit.Scored(victor.id)] * whole
        deed = "shares in shooting down" if victors[1:] else "shoots down"
        template = "{victor} {deed} {victim.pilot}'s {victim.type}"
        kills = f"{as_written(victor.all_kills)} kill{'' if victor.all_kills == 1 else 's'}"
        template += ", and has {kills}." if victor.player else "."
        umpire.say(
            template, tone=kit.Tone.KILL, victor=victor, deed=deed, victim=victim, kills=kills
        )
    if friends := outcome.says(BY_A_FRIEND, victim):
        template = "{victim.pilot}'s {victim.type} is shot down by his own side: {friends}."
        umpire.say(template, tone=kit.Tone.BAD, victim=victim, friends=friends)
    elif outcome.says(COLLISION, victim) or outcome.says(ACCIDENT, victim):
        cause = "a collision" if outcome.says(COLLISION, victim) else "an accident"
        template = "{victim.pilot}'s {victim.type} is lost in {cause}."
        umpire.say(template, tone=kit.Tone.BAD, victim=victim, cause=cause)
    elif not victors:
        kit.announce_loss(victim, umpire)


def line_ups(league: League, rulebook: kit.Rulebook) -> Iterator[kit.LineUp]:
    for game in (each for each in league.games if each.sorties and not each.facts):
        for flight in flights(game, league, book_of(rulebook)):
            yield kit.LineUp(flight, flight.id, table=game.id)
