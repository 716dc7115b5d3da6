"""Each player's pilots: his crews, the places that are empty, and the men who fill them."""

from dataclasses import dataclass

from opsroom import kit

from ..state import CLUB, Intake, League, Member, Pilot, Standing
from .book import Book, Place, book_of
from .careers import find_his_level, mark_his_peaks, set_a_term
from .effects import Career


@dataclass(frozen=True)
class Crew:
    """Those who fly together: one pilot, a crew or a pair."""

    place: Place
    men: list[Pilot]
    """One for each post that is filled, in the order of the posts."""

    @property
    def id(self) -> str:
        return self.men[0].id

    @property
    def name(self) -> str:
        return " and ".join(man.name for man in self.men)

    @property
    def note(self) -> str:
        return self.men[0].level

    @property
    def empty_posts(self) -> list[str]:
        return [post for post in self.place.posts if all(man.post != post for man in self.men)]


def crews_of(player: Member, league: League, book: Book) -> list[Crew]:
    """A man whose post is taken in his crew, as an amendment can bring about, begins another."""
    crews: list[Crew] = []
    for man in league.pilots_of(player.id):
        place = book.place(man.place)
        own = (e for e in crews if e.place is place and e.men[0].crew == man.crew)
        if crew := next((each for each in own if man.post in each.empty_posts), None):
            crew.men.append(man)
            crew.men.sort(key=lambda each: place.posts.index(each.post))
        else:
            crews.append(Crew(place, [man]))
    return crews


def room_in(place: Place, crews: list[Crew]) -> int:
    return place.most - sum(crew.place is place for crew in crews)


def is_short(player: Member, league: League, book: Book) -> bool:
    crews = crews_of(player, league, book)
    too_few = any(room_in(each, crews) > each.most - each.least for each in book.places)
    return too_few or any(crew.empty_posts for crew in crews)


def call_for_pilots(
    player: Member, league: League, *, are_his_first: bool = False, extra: str = ""
) -> None:
    """Opens an intake, where the player can roll and type while the games go on."""
    player.intakes += 1
    id_ = f"intake-{league.players.index(player) + 1}.{player.intakes}"
    name = f"{player.name}'s new pilots"
    league.intakes.append(
        Intake(
            id_,
            name,
            [player.id],
            "new_pilots",
            player=player.id,
            are_his_first=are_his_first,
            extra=extra,
        )
    )


def make_good_any_losses(player: Member, league: League, book: Book) -> None:
    """A player has one intake at a time, which fills every vacancy that he has by its end."""
    has_one = any(each.player == player.id for each in league.intakes)
    if not has_one and is_short(player, league, book):
        call_for_pilots(player, league)


def fill_the_roster(
    player: Member,
    league: League,
    umpire: kit.Umpire,
    *,
    are_his_first: bool = False,
    extra: str = "",
) -> None:
    """Fills the empty posts in his crews, and raises crews until he has the least of each."""
    book = book_of(umpire.rulebook)
    crews = crews_of(player, league, book)
    vacancies = [(e.place, post, e.men[0].crew) for e in crews for post in e.empty_posts]
    number = max((man.crew for crew in crews for man in crew.men), default=0)
    for place in book.places:
        room = room_in(place, crews)
        for _ in range(max(room - (place.most - place.least), place.name == extra and room > 0)):
            number += len(place.posts) > 1
            vacancies += [(place, post, number if place.posts[1:] else 0) for post in place.posts]
    for place, post, crew in vacancies:
        man = make_a_pilot(player, league, umpire)
        man.place, man.post, man.crew = place.name, post, crew
        league.roster.add(man)
        _give_him_his_start(man, are_his_first, league, umpire)


def blank_pilot(id_: str, name: str, book: Book) -> Pilot:
    """A man of the first level, rank and place."""
    man, place = Pilot(id_, name, CLUB), book.places[0]
    man.word, man.place, man.post = (
        book.word_for(Standing.AVAILABLE).name,
        place.name,
        place.posts[0],
    )
    man.level, man.rank = next(iter(book.names("levels")), ""), next(iter(book.ranks), "")
    return man


def make_a_pilot(player: Member, league: League, umpire: kit.Umpire) -> Pilot:
    book = book_of(umpire.rulebook)
    team = next(iter(book.sides)) if book.season.sides == "opposition" else player.team
    name = kit.period_name(book.sides[team].nation, umpire, player, unlike=league.roster.serving)
    man = blank_pilot(umpire.new_id("pilot", player), name, book)
    man.player = player.id
    return man


def _give_him_his_start(man: Pilot, is_a_first: bool, league: League, umpire: kit.Umpire) -> None:
    career, who = Career(man, league, umpire), "first pilots" if is_a_first else "replacements"
    rows = [each for each in career.book.new_pilots if each.who in ("everyone", who)]
    career.undergo(rows, "new-pilots")
    find_his_level(career)
    mark_his_peaks(man, career.book)
    set_a_term(man)
    about = ", ".join(filter(None, [man.level, man.post if man.crew else ""]))
    template = "{man} joins {player}'s roster" + (" ({about})." if about else ".")
    umpire.say(template, tone=kit.Tone.NEWS, man=man, player=league.player(man.player), about=about)
