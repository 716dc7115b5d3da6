import pytest


def test_a_battle_is_one_tap_for_a_round_one_for_a_call_and_one_for_a_result(phone):
    phone.start("Air support", games=1, rounds=4)
    phone.press("Confirm")
    phone.press("Confirm")
    phone.press("Allies: No. 1 P-40")
    phone.press("Next round")
    phone.sees("24% through, 63% driven off, 13% shot down")

    phone.taps = 0
    phone.press("Allies: No. 2 Dauntless")
    while phone.step.endswith("Orders"):
        phone.press("Next round")
    phone.press("It attacked")
    rounds = phone.taps - 1
    assert phone.step == f"Game 1 · Round {rounds} · Orders"
    phone.sees("The Allied Dauntless attacks.")

    phone.page.mouse.wheel(0, 2000)
    phone.has_in_sight(f"Points {216 - 14 * rounds} of 300 Bombs 4 Screen No. 1 P-40")
    while phone.step != "The campaign is over":
        phone.take_the_suggestion()
    phone.sees("Attacks made")


@pytest.mark.thorough
def test_a_campaign_refuses_overspending_with_the_sum_and_keeps_what_was_typed(phone):
    phone.follow("Start Air support")
    phone.unfold("Options")
    phone.tick("Allies", under="Lightly armed")
    phone.press("Start")
    phone.sees("60 each, fighter")
    phone.fill("B-17", "1")
    phone.sees("390 of 300: 90 too many")
    phone.press("Confirm")
    phone.sees("70 + 70 + 180 + 20 + 50 = 390, which is 90 more than the 300 in hand")
    phone.fill("Dauntless", "")
    phone.fill("Load of bombs", "3")
    phone.press("Confirm")
    phone.press("Confirm")
    phone.press("Next round")

    phone.follow("Actions")
    phone.unfold("Plan a raid")
    phone.tick("Allies: No. 1 P-40", under="Escorts")
    phone.fill("Rounds over the table", "6")
    phone.press("Confirm")
    phone.press("Allies: No. 2 B-17 bombs, 6 rounds, escorted by No. 1 P-40")
    phone.sees("0 + 6 = 6 is more than the 5")
    phone.press("Play out this game for me")
    assert phone.step == "Game 2 · Buying"
