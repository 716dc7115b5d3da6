import pytest


def test_two_days_are_played_through_the_forms(phone):
    phone.start("Wings of War")
    phone.fill("Squadron", "The Camel Corps")
    phone.press("Confirm")
    phone.unfold("Change")
    phone.page.get_by_label("Hunt 1", exact=True).filter(visible=True).last.click()
    phone.press("Confirm")
    phone.press("A Flight")
    phone.press("South")

    victor, *_, victim = phone.names_in_the_debrief
    phone.taps = 0
    phone.tick("Table held")
    phone.tick("Down", under=victim)
    phone.tick(victor, under=victim)
    phone.press("Save the result")
    assert phone.taps <= 5
    phone.finds_in_the_latest(f"{victor} shoots down {victim}'s")

    phone.press("Go on to the next contact")
    phone.press("East")
    phone.page.reload()
    phone.press("Fight it for me")
    phone.press("Undo")
    assert phone.step.endswith("Debrief")
    phone.press("Fight it for me")
    while not phone.step.startswith("Day 2"):
        phone.take_the_suggestion()

    phone.page.get_by_role("button", name="Same flights as yesterday").click()
    phone.press("Confirm")
    phone.sees("Hunt 1 (patrol)")
    while not phone.step.startswith("Day 3"):
        phone.take_the_suggestion()
    phone.follow("Pilots")
    phone.follow(victor)
    phone.sees(f"shoots down {victim}'s")
    phone.follow("Journal")
    phone.sees("The Camel Corps is formed")


def test_real_dice_are_tapped_in(phone):
    phone.start("Wings of War", real_dice=True)
    phone.press("Confirm")
    phone.press("3")
    phone.tick("6", under="Die 1")
    phone.tick("5", under="Die 2")
    phone.press("Enter the roll")
    phone.sees("rolled 6 and 5 = 11: balloon busting (typed)")
    phone.press("Roll it for me")
    phone.sees("A Flight (balloon busting) and B Flight (reconnaissance)")


def reach_a_debrief(phone):
    phone.start("Wings of War")
    while not phone.step.endswith("Debrief"):
        phone.take_the_suggestion()
    ours, *_, theirs = phone.names_in_the_debrief
    return ours, theirs


def test_a_half_entered_debrief_outlasts_another_page_a_slip_of_the_thumb_and_an_undo(phone):
    victor, victim = reach_a_debrief(phone)
    phone.shoots_down(victor, victim)
    phone.follow("Pilots")
    phone.follow("Play")
    with phone.page.expect_event("dialog"):
        phone.page.once("dialog", lambda dialog: dialog.dismiss())
        phone.page.get_by_role("button", name="Fight it for me").click()
    phone.press("Save the result")
    phone.press("Undo")
    phone.press("Save the result")
    phone.finds_in_the_latest(f"{victor} shoots down {victim}'s")


def test_a_claim_that_is_taken_back_before_saving_is_not_recorded(phone):
    victor, victim = reach_a_debrief(phone)
    for label in ("Down", victor, "Home"):
        phone.tick(label, under=victim)
    phone.press("Save the result")
    phone.follow("Journal")
    phone.sees("Debrief: everyone home.")


@pytest.mark.thorough
def test_two_squadrons_meet_head_to_head(phone):
    phone.start("Wings of War", head_to_head="true", days=2, machines=6)
    phone.fill("Entente squadron", "Camels")
    phone.press("Confirm")
    phone.unfold("Umpire")
    phone.follow("Entente")
    phone.press("Confirm")
    phone.sees("Waiting for Central Powers")
    assert "Central Powers A Flight" not in phone.page.content()

    phone.unfold("Entente view")
    phone.follow("Umpire")
    while not phone.step.endswith("Debrief"):
        phone.take_the_suggestion()
    victim, *_, victor = phone.names_in_the_debrief
    phone.shoots_down(victor, victim)
    phone.press("Save the result")
    phone.finds_in_the_latest(f"{victor} shoots down {victim}'s")
    while phone.step != "The campaign is over":
        phone.take_the_suggestion()
    phone.has_in_sight("reputation earned against")
