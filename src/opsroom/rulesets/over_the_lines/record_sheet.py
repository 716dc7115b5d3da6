"""A crewman's record sheet and card, and the two teams' rosters."""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from typing import Any, Self

from opsroom import kit

from .rules.honours import Award, medals_of, next_medal, next_rank, rolls_earned
from .rules.results import line_ups
from .state import SEASONS_BY_NAME, Flyer, Nation, Post, Side, Standing, TeamPlayer, War, ladder

_HERITAGE = {Nation.BRITISH: "English", Nation.FRENCH: "French", Nation.GERMAN: "Prussian"}


class FlyerSheet(kit.RecordSheet[War, Flyer]):
    """A crewman's sheet. Its boxes hold his real kills and missions, without those for medals."""

    first = ("name", "rank", "post", "player", "heritage", "status", "missions", "kills", "medals")
    nobodys = "the team"
    left_behind = ("cannot_fly_in",)

    def ranks(self) -> list[str]:
        return [rank.name for rank in ladder(self.man.nation, self.rulebook)]

    def players(self) -> list[TeamPlayer]:
        flown_for = [*self.state.teams[self.man.side].rosters, self.man.player]
        return [player for player in self.state.players if player.id in flown_for]

    def medals(self) -> list[Award]:
        return medals_of(self.man, self.rulebook)

    def odd_boxes(self) -> list[kit.Box[Any]]:
        return [
            kit.Box.one_of("Post", kit.Slot(self.man.post, self._take_up), Post),
            kit.Box.some_of("Cannot fly in", kit.Slot.of(self.man, "barred"), SEASONS_BY_NAME),
        ]

    def _take_up(self, post: Post) -> None:
        if self.is_flying:
            raise kit.BadAnswer(f"{self.name} is in the open mission, and cannot change his post.")
        self.man.post, self.man.player = post, self.players()[0].id if post is Post.PILOT else ""

    def join(self, instead_of: Self | None) -> None:
        man, war = self.man, self.state
        pilots = Counter(map(attrgetter("player"), self.book.roster.serving))
        fewest = min(war.present(man.side), key=lambda player: pilots[player.id])
        man.rank = next(each.name for each in ladder(man.nation, self.rulebook) if each.officer)
        man.player = instead_of.man.player if instead_of else fewest.id
        self.book.roster.add(man)

    def take_a_name(self, name: str, nation: str) -> None:
        self.man.name, self.man.heritage = name, nation

    def set_status(self, status: Standing) -> None:
        self.man.lost_in = (self.man.lost_in or "an earlier season") if status.is_fallen else ""
        super().set_status(status)

    @property
    def place(self) -> str | None:
        return self.man.player if self.man.player and self.man.is_serving else None

    @property
    def has_flown(self) -> bool:
        return self.man.has_flown

    def take_as_read(self) -> None:
        man = self.man
        man.imported_kills = man.kills_with_medals
        man.promotion_rolls = max(man.promotion_rolls, rolls_earned(man, self.rulebook))

    def carried_over(self) -> dict[str, kit.Cell] | None:
        """A pilot whose player has left, or gone to the other team, goes to whoever has room."""
        boxes, man = super().carried_over(), self.man
        team = [each.id for each in self.state.members() if each.side is man.side]
        if boxes and man.player and man.player not in team:
            del boxes["player"]
        return boxes if man.nation is self.state.teams[man.side].nation else None

    def owner(self) -> str:
        return super().owner() if self.man.player else f"{self.book.name} {self.man.post}"

    def remarks(self) -> list[str]:
        forces = (each.under_way.forces[self.man.side] for each in self.state.at_each_table())
        leads = any(force.leader == self.id for force in forces)
        return [self.owner(), self.man.character(self.rulebook), "flight leader" if leads else ""]

    def fate(self) -> str:
        man = self.man
        if not man.is_serving:
            return f"{man.status} in {man.lost_in}" if man.lost_in else man.status
        if man.player and (player := self.state.player(man.player)).side is not man.side:
            return f"in the rear while {player.name} is on the other team"
        seasons = " or ".join(season.called for season in man.barred)
        return f"cannot fly in {seasons}" if seasons else ""

    def facts(self) -> dict[str, kit.Cell]:
        man, facts = self.man, {"Heritage": self.man.heritage, **super().facts()}
        if medals := sum(man.medals.values()):
            for label, real in (("Missions", man.missions), ("Kills", man.kills)):
                facts[label] = f"{real + medals} ({real} real, {medals} for medals)"
            if man.earlier_kills:
                facts["Earlier kills"] = man.earlier_kills
        if man.is_serving:
            if man.barred:
                facts["Cannot fly in"] = ", ".join(season.called for season in man.barred)
            facts["Next rank"] = next_rank(man, self.rulebook)
            facts["Next medal"] = next_medal(man, self.rulebook)
        return facts


def _books(war: War) -> Iterator[kit.RosterBook[Flyer]]:
    def recruit(id_: str, name: str, side: str) -> Flyer:
        nation = war.teams[Side(side)].nation
        return Flyer(id_, name, Side(side), nation, Post.PILOT, heritage=_HERITAGE[nation])

    def by_player(man: Flyer) -> int:
        owners = [*(player.id for player in war.players), *Post]
        return owners.index(man.player or man.post)

    for side, team in war.teams.items():
        yield kit.RosterBook(
            side,
            team.usual_name,
            team.roster,
            recruit,
            kills=team.kills,
            losses=team.losses,
            flying=war.aboard,
            order=by_player,
        )


ROSTERS = kit.Rosters(
    _books,
    FlyerSheet,
    are_raised=lambda war: war.number > 0,
    players=lambda war: war.players,
    briefed=line_ups,
)
