def test_a_club_flies_a_mission_and_a_player_who_is_shot_down_changes_sides(phone):
    phone.start("Over the Lines")
    phone.fill("Name", "Ann")
    phone.press("Confirm")
    phone.press("Confirm")
    phone.follow("Actions")
    phone.unfold("Add a player")
    phone.fill("Name", "Eve")
    phone.press("Confirm")
    phone.follow("Play")
    phone.press("Player 3 sits out")
    phone.sees("Ann, Player 3 (sitting out), Eve")
    while not phone.step.endswith("Briefing"):
        phone.take_the_suggestion()
    phone.sees("British flight")

    phone.taps = 0
    phone.press("Enter the result")
    first, second, *germans = phone.names_in_the_debrief
    phone.shoots_down(second, germans[0])
    phone.shoots_down(germans[1], first)
    phone.tick("Heavy wound", under=first)
    phone.press("Save the result")
    assert phone.taps <= 10
    phone.sees("was wounded, and now cannot fly in Winter 1917-18 or Spring 1918.")
    phone.finds_in_the_latest(f"{germans[0]} is killed.")

    phone.follow("Actions")
    phone.unfold("Change sides")
    phone.press("Ann")
    phone.sees("Ann goes over to the German team.")
    phone.follow("Pilots")
    phone.sees("in the rear while Ann is on the other team")
    phone.follow("Boards")
    phone.sees("rolled, with no earlier season on record")
    phone.unfold("Umpire")
    phone.follow("Rules")
    phone.unfold("Vintage charts: 126")
    phone.sees("German fighters, Winter 1916-17")
