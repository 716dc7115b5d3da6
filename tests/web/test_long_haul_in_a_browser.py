def to_the_briefing(phone):
    while not phone.step.endswith("Briefing"):
        phone.take_the_suggestion()
    phone.taps = 0


def test_a_quiet_mission_is_one_tap_and_a_kill_and_a_damaged_at_most_seven(phone):
    phone.start("The Long Haul")
    to_the_briefing(phone)
    phone.press("Nothing happened")
    assert phone.taps == 1
    assert phone.step.startswith("Mission 2")
    phone.sees("Everyone came home")

    to_the_briefing(phone)
    phone.press("Enter the result")
    victor, wingman, *_, damaged, victim = phone.names_in_the_debrief
    phone.shoots_down(victor, victim)
    phone.tick("Damaged", under=damaged)
    phone.tick(wingman, under=damaged)
    phone.press("Save the result")
    assert phone.taps <= 7
    phone.finds_in_the_latest(f"{victor} shoots down {victim}'s Bf 109E-3, and has 1 kill.")
    phone.sees(f"{damaged.split()[-1]}'s Bf 109E-3")

    phone.press("Play to the end of the month")
    phone.has_in_sight("November, week 1")
    phone.follow("Boards")
    phone.sees("today is 9")
    phone.follow("Pilots")
    phone.follow("Regular")
    phone.sees("Next medal")


def test_a_roll_for_real_dice_shows_its_chances(phone):
    phone.start("The Long Haul", real_dice=True)
    phone.press("Confirm")
    phone.press("Confirm")
    phone.sees("7-10 gives no event (40%)")
    phone.press("6")
    phone.press("7")
    to_the_briefing(phone)
    phone.sees("not before turn 10")
