from dataclasses import replace

import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, everything, state_of, stored_state, story
from opsroom.rulesets import long_haul
from tests.players import amend, open_question, play_until, roster, sheet, to_the_debrief


def kill_by(debrief, which):
    raf, luftwaffe = debrief.form.engagement.flights
    victim = luftwaffe.aircraft[0]
    return {victim.id: {"fate": "down", "by": [raf.crew[which].id]}}


def copy_answers(original, copy):
    """Gives `copy` whatever `original` was answered at the same point, until it has caught up."""
    with original.reading():
        given = {a.asked.key: a.given for r in original._game.since(1) for a in r.answers}
    while copy.show().step != original.show().step:
        with copy.reading():
            asked = copy._archive.open_step().questions[0]
        copy.answer(asked.id, given.get(asked.key, "auto"))


def refused(campaign, question, answer):
    before = campaign.path.read_bytes()
    with pytest.raises(opsroom.CannotCorrect) as refusal:
        campaign.correct(question, answer, why="a slip")
    assert campaign.path.read_bytes() == before
    return refusal.value


class TestAKillTenMissionsBack:
    @pytest.fixture
    def wrong(self, new):
        """The later fights are entered by hand, so that another campaign can be given the same."""
        campaign = new("long-haul", seed=2)
        campaign.debrief = to_the_debrief(campaign)
        campaign.answer(campaign.debrief.id, kill_by(campaign.debrief, 0))
        while campaign.show().missions < 11:
            debrief = to_the_debrief(campaign)
            campaign.answer(debrief.id, kill_by(debrief, 0) if campaign.show().missions % 4 else {})
        return campaign

    def test_it_gives_the_campaign_in_which_it_was_entered_rightly(self, new, wrong):
        right = new("long-haul", seed=2)
        right.answer(to_the_debrief(right).id, kill_by(wrong.debrief, 1))
        copy_answers(wrong, right)
        assert stored_state(wrong) != stored_state(right)
        wrong.correct(wrong.debrief.id, kill_by(wrong.debrief, 1), why="it was Baker's")
        assert stored_state(wrong) == stored_state(right)
        assert [e.roll for e in wrong.log() if e.roll] == [e.roll for e in right.log() if e.roll]

    def test_a_dry_run_says_what_would_change_and_changes_nothing(self, wrong):
        baker, before = wrong.debrief.form.engagement.crew[1].name, wrong.path.read_bytes()
        kills = sheet(wrong, baker)["kills"]
        preview = wrong.correct(wrong.debrief.id, kill_by(wrong.debrief, 1), why="", dry_run=True)
        assert wrong.path.read_bytes() == before
        change = next(each for each in preview.changes if each.startswith(baker))
        assert f"Kills from {kills} to {kills + 1}" in change
        assert any(entry.text.startswith(f"{baker} shoots down") for entry in preview.written)
        assert preview == wrong.correct(wrong.debrief.id, kill_by(wrong.debrief, 1), why="Baker's")

    def test_it_has_its_reason_in_the_journal_and_can_be_undone_and_redone(self, wrong):
        before = story(wrong), stored_state(wrong)
        wrong.correct(wrong.debrief.id, kill_by(wrong.debrief, 1), why="it was Baker's")
        after = story(wrong), stored_state(wrong)
        notes = [entry.text for entry in wrong.log() if entry.is_note]
        assert notes == ["The umpire corrects an answer in Mission 1 · Debrief: it was Baker's"]
        answer_next(wrong)
        for _ in range(2):
            wrong.undo()
        assert (story(wrong), stored_state(wrong)) == before
        wrong.redo()
        assert (story(wrong), stored_state(wrong)) == after


def test_a_wound_whose_stand_in_has_since_flown_cannot_be_corrected_away(new):
    campaign = new("long-haul", pilots=2, dice="real")
    debrief = to_the_debrief(campaign)
    campaign.answer(debrief.id, {debrief.form.engagement.crew[0].id: {"wounded": True}})
    campaign.answer(play_until(campaign, "wound").id, [7])
    campaign.answer(to_the_debrief(campaign).id, {})
    stand_in = [e.text for e in campaign.log() if " joins No." in e.text][-1]
    stand_in = next(name for name in roster(campaign, "RAF") if name in stand_in)
    assert sheet(campaign, stand_in)["missions"] == 1

    refusal = refused(campaign, debrief.id, {})
    assert stand_in in str(refusal)
    assert "amend the present instead, or go back to Mission 2 · Debrief" in str(refusal)
    campaign.undo(to=refusal.step)
    campaign.correct(debrief.id, {}, why="he was not hit")
    assert stand_in not in roster(campaign, "RAF")


def test_a_fight_that_the_model_fought_keeps_its_result(new):
    campaign = new("battle-of-britain")
    first = to_the_debrief(campaign)
    campaign.answer(first.id, {})
    campaign.auto(missions=2)
    fights = [line for line in story(campaign) if "own dogfight model)" in line]
    raf, raid = first.form.engagement.flights
    five_kills = {each.id: {"fate": "down", "by": [raf.crew[0].id]} for each in raid.aircraft[:5]}
    campaign.correct(first.id, five_kills, why="an ace in a day")
    assert len(fights) == 2
    assert [line for line in story(campaign) if "own dogfight model)" in line] == fights


def test_a_question_that_is_new_answers_itself(new):
    campaign = new("wings-of-war", dice="real")
    debrief = play_until(campaign, "debrief")
    campaign.answer(debrief.id, {})
    while not campaign.show().step.startswith("day-2"):
        question = open_question(campaign)
        campaign.answer(question.id, {} if question.kind == "debrief" else "auto")
    pilot, step = debrief.form.engagement.crew[0], campaign.show().step
    changed = campaign.correct(debrief.id, {pilot.id: {"wounded": True}}, why="hit")
    (survival,) = (e for e in changed.written if e.roll and e.roll.rule == "survival")
    assert survival.auto
    assert campaign.show().step == step


def test_later_actions_and_house_rules_are_taken_again_where_they_were(new):
    campaign = new("long-haul")
    debrief = to_the_debrief(campaign)
    campaign.answer(debrief.id, {})
    amend(campaign, "luftwaffe", extra_vp=7)
    campaign.act("void", {"why": "snow"})
    campaign.set_house('[tables.first-sighting]\ndice = "D6"')
    campaign.answer(play_until(campaign, "result").id, "nothing")
    campaign.correct(debrief.id, kill_by(debrief, 0), why="missed one")
    sightings = [e.roll for e in campaign.log() if e.roll and e.roll.rule == "first-sighting"]
    assert (sightings[0].origin, sightings[-1].origin) == ("stand-in", "house")
    assert sheet(campaign, "luftwaffe")["extra_vp"] == 7
    assert "The umpire voids mission 2, and nothing scores: snow" in story(campaign)


def test_a_later_fight_that_would_never_take_place_is_not_dropped(new):
    campaign = new("wings-of-war", days=3, dice="real")
    scramble = play_until(campaign, "scramble")
    campaign.answer(scramble.id, [5, 5])
    while (question := open_question(campaign)).kind != "debrief":
        campaign.answer(question.id, [6] if question.id.startswith("contact-") else "auto")
    campaign.answer(question.id, {})
    assert "never come to Day 1 · Mission 4 · Debrief" in str(
        refused(campaign, scramble.id, [1, 2])
    )


def test_nothing_is_corrected_once_the_rules_no_longer_give_what_is_stored(new, monkeypatch):
    campaign = new("long-haul")
    debrief = to_the_debrief(campaign)
    campaign.answer(debrief.id, {})
    campaign.auto(missions=1)

    def careers(war, umpire):
        war.everyone()[0].missions += 1
        return long_haul.sequence.careers(war, umpire)

    steps = [careers if each.__name__ == "careers" else each for each in long_haul.RULES.steps]
    monkeypatch.setattr(long_haul, "RULES", replace(long_haul.RULES, steps=steps))
    with opsroom.open(campaign.path) as reopened:
        reopened.path = campaign.path
        refusal = refused(reopened, debrief.id, kill_by(debrief, 0))
    assert "rules have been changed since Mission 1 · Careers" in str(refusal)


@pytest.mark.parametrize(
    ("answer", "why", "cause"),
    [({}, "why", "as it stands"), ({"x": {}}, "why", "no flight"), ("auto", " ", "Say why")],
)
def test_a_correction_that_is_none_is_refused(new, answer, why, cause):
    campaign = new("long-haul")
    debrief = to_the_debrief(campaign)
    campaign.answer(debrief.id, {})
    with pytest.raises(opsroom.BadAnswer, match=cause):
        campaign.correct(debrief.id, answer, why=why)


@pytest.mark.usefixtures("toys")
class TestSecrets:
    def test_an_umpire_who_flies_cannot_correct_the_other_sides(self, new):
        campaign = new("auction")
        bid = open_question(campaign, "blue").id
        campaign.answer(bid, 4)
        with pytest.raises(opsroom.QuestionClosed):
            campaign.correct(bid, 5, why="peeking", dry_run=True, seat="red")

    def test_his_preview_has_only_what_his_seat_may_see(self, new):
        campaign = new("air-support")
        campaign.answer(play_until(campaign, "round").id, "next")
        campaign.answer((first := open_question(campaign)).id, "next")
        seen, whole = (
            str(campaign.correct(first.id, "staff", why="", dry_run=True, seat=seat))
            for seat in ("allies", None)
        )
        assert "Ju 87 is called" in whole
        assert "Ju 87 is called" not in seen
        assert "Axis air forces" not in seen

    def test_the_reason_for_correcting_one_is_as_secret_as_it_is(self, new):
        campaign = new("auction")
        campaign.answer(bid := open_question(campaign, "blue").id, 4)
        campaign.correct(bid, 5, why="he meant 5")
        notes = [e.text for e in campaign.log(seat="red") if e.is_note]
        assert notes == ["The umpire corrects an answer in Lot 1 · Bidding."]
        assert "Why: he meant 5" in str(everything(campaign, "blue"))


class TestOverruling:
    def roll(self, campaign, rule):
        return next(e for e in campaign.log() if e.roll and e.roll.rule == rule)

    def test_the_dice_stay_and_the_outcome_is_the_umpires(self, new):
        campaign = new("battle-of-britain")
        play_until(campaign, "aircraft")
        was = self.roll(campaign, "raid")
        campaign.overrule(was.roll.id, "Kenley", why="we own those models")
        now = self.roll(campaign, "raid")
        assert now.text == f"{was.text} Overruled: Kenley."
        assert now.roll == replace(was.roll, outcome="Kenley", overruled=True)
        assert state_of(campaign).game.raid == "Kenley"

    def test_it_stands_through_later_answers_corrections_and_undoing_them(self, new):
        campaign = new("battle-of-britain")
        answer_next(campaign)
        rolled = self.roll(campaign, "pilot-quality").roll
        assert campaign.show().step == "start/set-up"
        campaign.overrule(rolled.id, "Veteran Squadron Leader", why="he is the CO")
        answer_next(campaign, "Marksman")
        ability = next(e.question for e in campaign.log() if "Marksman" in e.text)
        campaign.auto(missions=1)
        campaign.correct(ability, "Lucky", why="misheard")
        assert "Squadron Leader" in [each.rank for each in state_of(campaign).roster.everyone]

    def test_a_roll_that_an_action_made_can_be_overruled(self, new):
        campaign = new("air-support")
        campaign.answer(play_until(campaign, "round").id, "next")
        campaign.act("call", seat="allies")
        rolled = self.roll(campaign, "arrival").roll
        other = rolled.outcome % 3 + 1
        campaign.overrule(rolled.id, other, why="cocked die")
        assert state_of(campaign).forces["allies"].raids[0].due == 1 + other

    def test_an_outcome_that_the_table_does_not_have_is_refused(self, new):
        campaign = new("battle-of-britain")
        play_until(campaign, "aircraft")
        with pytest.raises(opsroom.BadAnswer, match="Did you mean 'Kenley'"):
            campaign.overrule(self.roll(campaign, "raid").roll.id, "Kenly", why="typo")
