import pytest

from opsroom import BadAnswer
from opsroom.kit.testing.inspecting import answer_next
from opsroom.rulesets.over_the_lines import sequence
from tests.players import play_until
from tests.rulesets.over_the_lines.aerodrome import (
    BENCH,
    ENTENTE,
    GERMAN,
    act,
    briefed,
    debriefed,
    flying,
    form,
    raised,
    roster,
    shot_down,
    umpire,
)


def on_offer(war, action, seat=None):
    return [each.id for each in offered.options] if (offered := form(war, action, seat)) else []


def downed(war, player, fate="killed"):
    """His pilot is shot down in the next mission."""
    side = war.player(player).side
    sorties = briefed(war).mission.forces[side].sorties
    sorties.sort(key=lambda sortie: war.pilot(sortie).player != player)
    return shot_down(war, side, fate)


def test_players_are_named_and_choose_their_teams_at_set_up():
    war = BENCH.begin(players=3)
    teams = {"entente": ["player-2"], "german": ["player-1", "player-3"]}
    sequence.set_up(war, umpire(players=[[{"name": name} for name in "ABC"]], teams=[teams]))
    assert [(each.name, each.side) for each in war.players] == [
        ("A", GERMAN),
        ("B", ENTENTE),
        ("C", GERMAN),
    ]


def test_a_team_cannot_start_empty():
    with pytest.raises(BadAnswer, match="German cannot be left empty"):
        sequence.set_up(
            BENCH.begin(players=2), umpire(teams=[{"entente": ["player-1", "player-2"]}])
        )


def test_a_player_who_sits_out_is_not_counted_until_he_is_back():
    war = raised(3)
    act(war, "sit-out", "player-3")
    assert [pilot.player for pilot in flying(briefed(war))] == ["player-1"]
    sequence.after_a_mission(war)
    act(war, "sit-out", "player-3-back")
    assert len(flying(briefed(war))) == 2


@pytest.mark.parametrize("action", ["sit-out", "leave"])
def test_a_player_goes_only_between_missions_and_never_so_as_to_empty_a_team(action):
    war = raised(3)
    assert on_offer(war, action) == ["player-1", "player-3"]
    assert on_offer(war, action, "player-3") == ["player-3"]
    sequence.muster(war, umpire())
    assert on_offer(war, action) == []


def test_a_player_who_leaves_and_joins_again_has_his_roster():
    war = raised(3)
    own = roster(war, 3)
    act(war, "leave", "player-3")
    assert war.seats_of_members() == ("player-1", "player-2")
    act(war, "join", {"name": "player 3", "team": "german"})
    assert (roster(war, 3), len(war.players)) == (own, 3)
    with pytest.raises(BadAnswer, match="Player 3 is playing already"):
        act(war, "join", {"name": "Player 3"})


def test_a_latecomer_has_a_seat_at_once_and_flies_from_the_next_mission(new):
    campaign = new("over-the-lines", players=2)
    play_until(campaign, "pilots")
    assert campaign.act("join", {"name": "Zoë"}, seat="player-1")
    assert campaign.show(seat="player-3").questions == []
    campaign.auto(missions=1)
    answer_next(campaign, seat="player-3")
    assert "player-3" in campaign.show().waiting_for


@pytest.mark.parametrize("fate", ["killed", "unhurt"])
def test_only_a_player_who_had_a_pilot_shot_down_may_change_sides(fate):
    war = raised(4)
    assert on_offer(war, "change-sides") == []
    downed(war, "player-1", fate)
    assert on_offer(war, "change-sides") == ["player-1"]


def test_he_must_change_before_his_next_mission_however_long_he_sits_out():
    war = raised(4)
    downed(war, "player-1")
    for attendance, offered in [("player-1", ["player-1"]), ("player-1-back", [])]:
        act(war, "sit-out", attendance)
        debriefed(briefed(war), [])
        sequence.after_a_mission(war)
        assert on_offer(war, "change-sides") == offered


def test_the_last_player_on_a_team_cannot_change_sides():
    war = raised(3)
    downed(war, "player-2")
    assert on_offer(war, "change-sides") == []


def test_a_player_who_changes_sides_and_comes_back_finds_his_roster_waiting():
    war = raised(4)
    downed(war, "player-1")
    survivors = roster(war)
    act(war, "change-sides", "player-1")
    assert [(man.nation, man.kills_with_medals) for man in roster(war)] == [("german", 0)] * 3
    assert on_offer(war, "change-sides") == []
    downed(war, "player-1")
    act(war, "change-sides", "player-1")
    assert roster(war) == survivors
    sequence.orders(war, umpire(season=[4]))
    assert [man.nation for man in roster(war)] == ["british"] * 3


def test_changing_nationality_restarts_the_entente_from_scratch():
    war = briefed(raised(3))
    sequence.after_a_mission(war)
    act(war, "leave", "player-3")
    first, german = roster(war), roster(war, 2)
    assert [form(war, "change-nation", seat) for seat in ("player-2", "player-3")] == [None] * 2
    act(war, "change-nation", "french")
    assert ([man.nation for man in roster(war)], roster(war, 2)) == (["french"] * 3, german)
    assert [len(team.history.entries) for team in war.teams.values()] == [0, 1]
    act(war, "change-nation", "british")
    assert not any(man is each for man in roster(war) for each in first)


def test_an_open_ended_campaign_is_ended_by_the_umpire(new):
    campaign = new("over-the-lines", missions=0)
    campaign.auto(missions=2)
    campaign.act("end")
    assert (campaign.show().finished, campaign.show().missions) == (True, 2)
