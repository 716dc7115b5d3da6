from collections import Counter

import opsroom
from opsroom.kit.testing.inspecting import state_of

NAMES = ["Ann", "Bob", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo"]
ONE_POINT_A_GAME, A_KILL, A_WIN = 1, 4, 2


def standings_on(phone):
    rows = phone.page.locator("#board-standings tbody tr")
    cells = rows.evaluate_all(
        "rows => rows.map(row => [...row.cells].map(e => e.textContent.trim()))"
    )
    return {name: list(map(int, figures)) for name, *figures in cells}


def test_a_first_game_is_recorded_from_a_starter_and_reported_in_a_few_taps(phone):
    phone.follow("Start Club League")
    phone.page.get_by_label("Rules to begin with").select_option("1940 squadron")
    phone.press("Start")
    phone.answer("Who is playing?")
    phone.press("Record a game")
    phone.answer("Who played?")
    phone.answer("Who flies?")
    phone.taps, (ours, theirs) = 0, phone.names_in_the_debrief
    phone.shoots_down(ours, theirs)
    phone.tick("Won")
    phone.press("Save the result")
    assert phone.taps == 4
    assert standings_on(phone)["Player 1"] == [5, 1, 1]
    phone.unfold("Umpire")
    phone.follow("Rules")
    phone.unfold("The rules in plain words")
    phone.follow("A page to print")
    phone.sees("Points: +3 for each of his kills.")


def test_ten_players_at_three_tables_report_out_of_order(phone, phone_at, phones_for, new):
    campaign = new("league", players=10)
    rows = [{"name": name, "team": ["allied", "axis"][n % 2]} for n, name in enumerate(NAMES)]
    campaign.answer(campaign.show().questions[0].id, rows)
    phone.visit(campaign)
    phone.press("Start a club night")
    phone.answer("Who is here, and at how many tables?")
    phone.answer("Who plays where?")
    tables = campaign.show().tables
    assert sorted(len(each.seats) for each in tables) == [3, 3, 4]
    phones = phones_for(campaign, *(each.seats[-1] for each in tables))
    for table, his in zip(tables, phones, strict=True):
        assert his.step == table.name
        his.answer("Who flies?")
    hall = phone_at("/?key=host-key")
    hall.visit(campaign, "hall")
    for table in tables:
        hall.sees(table.name)

    # The count is made from who tapped what, and not from anything that Opsroom works out.
    league, expected = state_of(campaign), {}
    owners = {man.name: league.player(man.player).name for man in league.roster.serving}
    for place, his in enumerate(phones):
        flying = his.names_in_the_debrief
        victor, victim = (flying[0], flying[-1]) if place else (flying[-1], flying[0])
        his.shoots_down(victor, victim)
        winners = NAMES[NAMES.index(owners[victor]) % 2 :: 2]
        his.page.get_by_label("Won", exact=True).nth(NAMES.index(owners[victor]) % 2).click()
        kills, losses = Counter([owners[victor]]), Counter([owners[victim]])
        for name in map(owners.get, flying):
            points = ONE_POINT_A_GAME + A_KILL * kills[name] + A_WIN * (name in winners)
            expected[name] = [points, kills[name], losses[name], 1]

    phones[2].press("Save the result")
    phones[0].finds_in_the_latest("shoots down")
    saved = next(e.question for e in campaign.log() if e.text.startswith("Debrief"))
    stands = campaign.question(saved).given
    campaign.correct(saved, {}, why="a slip")
    phones[0].sees("a slip")
    campaign.correct(saved, stands, why="no slip after all")
    phones[0].press("Save the result")
    phones[1].press("Save the result")
    phone.sees("wins the night")
    assert standings_on(phone) == standings_on(phones[1]) == expected
    assert sorted(expected) == NAMES
    with opsroom.open(campaign.path) as reopened:
        assert reopened.show().tables == []


def test_a_report_that_is_sent_back_comes_up_again_on_an_open_phone(phones_for, new):
    campaign = new("league", approval=True)
    campaign.answer(campaign.show().questions[0].id, "auto")
    player, organiser = phones_for(campaign, "player-1", "organiser")
    player.press("Record a game")
    player.answer("Who played?")
    player.answer("Who flies?")
    player.press("Save the result")
    organiser.press("Send it back")
    player.sees("is sent back")
    player.sees("How did it go?")
