"""What every campaign of pilots gets from its rosters."""

from dataclasses import dataclass, field
from typing import Annotated

import pytest

import opsroom
from opsroom import kit
from opsroom.engine.paging import Snapshot
from opsroom.kit.testing.inspecting import answer_next, replay, story
from tests.players import amend, board, sheet, to_the_debrief

CAMPAIGNS = {
    "battle-of-britain": {},
    "long-haul": {"lethality": "tabletop"},
    "over-the-lines": {},
    "wings-of-war": {},
}


@pytest.fixture(params=CAMPAIGNS)
def start(request, new):
    return lambda **options: new(request.param, **CAMPAIGNS[request.param] | options)


def between_missions(campaign, missions=1):
    """Plays on until nobody is in the air, so that anyone's status can be amended."""
    campaign.auto(missions=missions)
    while campaign.show().ruleset == "wings-of-war" and "flights" not in campaign.show().step:
        answer_next(campaign)
    return campaign


def with_status(campaign, *statuses):
    pages = (page for page in campaign.sheets() if page.side not in (None, "Enemy"))
    return [page for page in pages if page.values["Status"] in statuses]


def names_on(campaign, name):
    return [card.id for card in board(campaign, name).cards]


def test_a_pilot_is_retired_and_brought_back(start):
    campaign = between_missions(start())
    man = with_status(campaign, "serving", "present")[0]
    amend(campaign, man.id, status="retired")
    assert man.id in names_on(campaign, "moved-on")
    amend(campaign, man.id, status="fit")
    assert sheet(campaign, man.id)["status"] == man.values["Status"]
    assert man.id not in names_on(campaign, "moved-on")
    campaign.auto(missions=2)
    assert replay(campaign)


def test_a_dead_pilot_is_brought_back_after_he_has_been_replaced(start):
    campaign = start()
    while not (dead := with_status(campaign, "killed")):
        between_missions(campaign)
    assert dead[0].id in names_on(between_missions(campaign), "roll-of-honour")
    amend(campaign, dead[0].id, status="alive")
    assert dead[0].id not in names_on(campaign, "roll-of-honour")
    assert sheet(campaign, dead[0].id)["kills"] == dead[0].values["Kills"]
    campaign.auto(missions=2)
    assert replay(campaign)


def test_notes_are_kept_on_a_pilots_card_and_can_be_cleared(start):
    campaign = between_missions(start())
    man = campaign.sheets()[0].id
    amend(campaign, man, notes="Owes the mess £3")
    assert campaign.card(man).facts["Notes"] == "Owes the mess £3"
    assert any("(Notes from nothing to Owes the mess £3)" in line for line in story(campaign))
    amend(campaign, man, notes="")
    assert "Notes" not in campaign.card(man).facts


def test_sparing_keeps_every_pilot_alive_through_modelled_fights(start):
    spared, unspared = (start(spare_pilots=each) for each in (True, False))
    for campaign in (spared, unspared):
        campaign.auto(missions=10)
    assert with_status(spared, "killed", "captured") == [] != with_status(unspared, "killed")


class TestSparingInACorrection:
    @pytest.fixture
    def campaign(self, new):
        campaign = new("battle-of-britain", spare_pilots=True)
        self.debrief = to_the_debrief(campaign)
        self.pilot = self.debrief.form.engagement.crew[0]
        self.death = {"raf-1": {"fate": "down"}, self.pilot.id: {"killed": True}}
        return campaign

    def test_a_fight_on_the_table_spares_nobody(self, campaign):
        campaign.answer(self.debrief.id, self.death)
        assert sheet(campaign, self.pilot.id)["status"] == "killed"

    def test_a_modelled_fight_is_stored_as_one_and_still_spares_when_corrected(self, campaign):
        campaign.answer(self.debrief.id, "auto")
        assert campaign.question(self.debrief.id).given["modelled"] is True
        campaign.correct(self.debrief.id, self.death | {"modelled": True}, why="misread")
        assert f"{self.pilot.name} would be killed, but is spared." in story(campaign)
        assert sheet(campaign, self.pilot.id)["wounds"] == 1


def test_a_rival_sees_of_a_secret_roster_only_the_kills_of_those_who_have_any(new):
    campaign = between_missions(new("wings-of-war", head_to_head=True))
    scorer, unknown = with_status(campaign, "serving")[:2]
    amend(campaign, scorer.id, kills=7, notes="the pick of them")
    amend(campaign, unknown.id, kills=0, notes="new")
    assert campaign.card(scorer.id, seat="central").facts == {"Kills": 7}
    assert campaign.card(unknown.id, seat="central") is None
    assert campaign.card(scorer.id, seat="entente").facts["Notes"] == "the pick of them"
    assert "the pick of them" not in str(campaign.show(seat="central").to_json())


def test_a_player_renames_himself_his_pilots_and_nobody_elses(new):
    campaign = between_missions(new("over-the-lines"))
    (rename,) = (each for each in campaign.show(seat="player-1").actions if each.id == "rename")
    offered = {each.id for each in rename.form.fields["who"].options}
    owners = {page.values["Player"] for page in campaign.sheets() if page.id in offered}
    assert "player-1" in offered
    assert owners - {"the team"} == {"Player 1"}


def test_a_status_that_a_rule_set_lacks_is_refused_by_name(new):
    campaign = between_missions(new("battle-of-britain"))
    with pytest.raises(opsroom.BadAnswer, match="Choose from: serving, killed, missing, retired"):
        amend(campaign, campaign.sheets()[0].id, status="POW")


def test_annotated_fields_give_boxes_of_their_kinds():
    @dataclass
    class Pilot(kit.Airman):
        times_lost: Annotated[int, kit.OnSheet(most=9)] = 0
        lucky: Annotated[bool, kit.OnSheet("Is lucky")] = False
        skills: Annotated[list[str], kit.OnSheet()] = field(default_factory=list)
        unmarked: int = 0

    pilot = Pilot("a", "Able", "raf")
    boxes = {box.title: box for box in kit.OnSheet.boxes(pilot)}
    assert set(boxes) == {
        "Name",
        "Missions",
        "Kills",
        "Earlier kills",
        "Skills",
        "Times lost",
        "Is lucky",
    }
    for title, typed in {"Times lost": "2", "Is lucky": "Y", "Skills": "Aim; Luck"}.items():
        boxes[title].enter(typed)
    assert (pilot.times_lost, pilot.lucky, pilot.skills) == (2, True, ["Aim", "Luck"])
    with pytest.raises(kit.BadAnswer, match="from 0 to 9"):
        boxes["Times lost"].enter("10")


def test_a_man_who_was_fetched_before_a_save_is_never_on_the_roster_twice():
    war = Squadron(kit.Roster([man := kit.Airman("a", "Abel", "raf")]))
    war.roster.set_status(man, kit.UsualStatus.KILLED)
    Snapshot.of(war)
    war.roster.set_status(man, kit.UsualStatus.SERVING)
    assert (war.roster.everyone, len(war.roster.gone)) == ([man], 0)


def test_a_roster_moves_a_man_whose_status_was_set_behind_its_back():
    roster = kit.Roster([man := kit.Airman("a", "Abel", "raf")])
    man.status = kit.UsualStatus.KILLED
    roster.set_status(man, kit.UsualStatus.RETIRED)
    assert (roster.serving, list(roster.gone)) == ([], [man])


@dataclass
class Squadron:
    roster: kit.Roster
