"""What a club keeps beside its campaigns, through the pages and the JSON API."""

import re

import pytest

from opsroom.kit.testing.club import picture

MODELS = [
    {"side": "allied", "name": "Camel", "count": 3, "period": "1918"},
    {"side": "axis", "name": "Gotha", "role": "bomber", "period": "1918"},
    {"side": "allied", "name": "Spitfire", "period": "1940"},
]
TEN_KILLS = "[numbers]\nace-kills = 10\n"


def own(host, name):
    tables = host.get(f"/api/campaigns/{name}/rules").json()["tables"]
    return {each["id"]: each["rows"] for each in tables if each["origin"] == "house"}


@pytest.fixture
def club(host):
    host.put("/api/shelf", json={"models": MODELS}).raise_for_status()
    host.put("/api/rulesets/wings-of-war/house/Hard", json={"text": TEN_KILLS}).raise_for_status()
    form = {"name": "a", "shelf": "1918", "saved": "Hard"}
    host.post("/new/wings-of-war", data=form).raise_for_status()
    return host


def test_a_new_campaign_takes_saved_rules_and_its_own_copy_of_one_period_of_the_shelf(club):
    club.put("/api/shelf", json={"models": []})
    assert own(club, "a") == {
        "collection": [
            ["entente", "Camel", "fighter", 3, 0],
            ["central", "Gotha", "two-seater", 1, 0],
        ],
        "ace-kills": [[10]],
    }


def test_rules_are_saved_and_switched_without_the_shelf(club):
    club.patch("/api/campaigns/a/house", json={"entries": {"delivery-days": 9}}).raise_for_status()
    club.post("/campaigns/a/rules/saved", data={"name": "Slow"})
    saved = club.get("/api/rulesets/wings-of-war/house").json()
    assert "delivery-days" in saved["Slow"]
    assert "Camel" not in saved["Slow"]
    assert "Camel" in club.get("/campaigns/a/rules/download").text
    club.post("/campaigns/a/rules/saved/use", data={"saved": ""})
    assert list(own(club, "a")) == ["collection"]


def test_another_clubs_file_is_checked_before_it_is_saved(host):
    def upload(text):
        files = {"upload": ("theirs.toml", text.encode("utf-16"))}
        return host.post("/rules/wings-of-war/saved", data={"name": "Theirs"}, files=files)

    assert upload("[numbers]\nace-kils = 3").status_code == 400
    assert upload(TEN_KILLS).status_code == 200
    assert host.get("/api/rulesets/wings-of-war/house").json() == {"Theirs": TEN_KILLS}


@pytest.mark.parametrize("name", ["..", "a\\b", "con", " "])
def test_house_rules_have_a_name_that_any_file_can_have(host, name):
    assert host.post("/rules/wings-of-war/saved", data={"name": name}).status_code == 400


def test_saved_rules_can_be_picked_for_a_forecast(club):
    club.post("/rules/wings-of-war/forecast", data={"runs": 2, "saved": "Hard"})
    while club.get("/rules/wings-of-war/forecast/progress").json() is not None:
        pass
    assert "With “Kills" in club.get("/rules/wings-of-war/forecast/report").text


@pytest.mark.parametrize(
    "model",
    [
        {"side": "ours", "name": "Camel"},
        {"side": "allied", "name": "Camel", "count": 0},
        {"side": "allied", "name": "Camel", "quality": 9},
        {"side": "allied"},
    ],
)
def test_a_bad_model_is_refused_and_the_shelf_stays(club, model):
    assert club.put("/api/shelf", json={"models": [model]}).is_client_error
    assert len(club.get("/api/shelf").json()["models"]) == 3


def test_a_seat_reads_the_rules_but_is_offered_no_edit(club, stranger):
    key = club.get("/api/campaigns/a/seats").json()[0]["key"]
    page = stranger.get(f"/seat/{key}/rules").text
    assert "Enemy aircraft" in page
    assert [each for each in ("/entries/", "Hard") if each in page] == []


def test_a_portrait_goes_up_comes_back_and_is_taken_down(host, new):
    (campaign := new("long-haul")).auto(missions=1)
    pilot = next(page.id for page in campaign.sheets() if page.side)
    address = f"/api/campaigns/{campaign.path.stem}/portraits/{pilot}"
    headers = {"Content-Type": "application/octet-stream"}
    host.put(address, content=picture(), headers=headers).raise_for_status()
    assert host.get(address).content == campaign.portrait(pilot)
    host.delete(address)
    assert host.get(address).status_code == 404


def test_a_type_may_be_in_two_periods_and_a_side_with_no_models_is_named(club):
    spitfires = [
        {"side": "allied", "name": "Spitfire", "period": each} for each in ("1940", "1944")
    ]
    club.put("/api/shelf", json={"models": spitfires}).raise_for_status()
    club.post("/api/campaigns", json={"name": "b", "ruleset": "long-haul", "shelf": "*"})
    assert own(club, "b")["collection"] == [["Spitfire", "allied", "fighter", 2]]
    refused = club.post(
        "/api/campaigns", json={"name": "c", "ruleset": "wings-of-war", "shelf": "*"}
    )
    assert "has none that is axis" in refused.text


def test_saved_rules_are_replaced_only_if_that_is_ticked(club):
    assert club.post("/campaigns/a/rules/saved", data={"name": "hard"}).status_code == 400
    assert club.post("/campaigns/a/rules/saved", data={"name": "hard", "replace": "on"}).is_success


@pytest.mark.parametrize(
    ("page", "entry"),
    [("/shelf", "collection"), ("/campaigns/a/rules/entries/club-skills", "club-skills")],
)
def test_a_grid_that_another_phone_has_saved_meanwhile_is_replaced_only_on_a_second_save(
    club, page, entry
):
    def version(reply):
        return re.search(rf'name="{entry}.was" value="(\w+)"', reply.text)[1]

    def save(name, was):
        cells = {f"{entry}.0.0": name, f"{entry}.0.1": "allied", f"{entry}.was": was}
        return club.post(page, data=cells)

    opened = version(club.get(page))
    assert save("First", opened).is_success
    refused = save("Second", opened)
    assert "Somebody changed" in refused.text
    assert 'value="First"' in club.get(page).text
    save("Second", version(refused))
    assert 'value="Second"' in club.get(page).text


def test_a_skill_that_is_rolled_for_is_renamed_together_with_its_table(club):
    skills = {"rows": [{"name": "Sniper", "rule": "Reroll."}]}
    entries = {"club-skills": skills, "skill-award": {"dice": "D6", "rows": {"1-6": "Sniper"}}}
    club.patch("/api/campaigns/a/house", json={"entries": entries}).raise_for_status()
    page = "/campaigns/a/rules/entries/club-skills"
    cells = {"club-skills.0.0": "Marksman", "club-skills.0.1": "Reroll."}
    assert "Together with it: Skill awarded" in club.post(page, data=cells).text
    cells |= {"companions": "skill-award", "skill-award.dice": "D6"}
    club.post(page, data=cells | {"skill-award.0.0": "1-6", "skill-award.0.1": "Marksman"})
    assert own(club, "a")["skill-award"] == [["1-6", "Marksman", "100%"]]


def test_the_form_for_a_start_from_paper_follows_the_chosen_rules(host):
    form = {"name": "a", "saved": "1940 squadron", "begun": "on"}
    page = host.post("/new/league", data=form).text
    assert ("August" in page, "1917" in page) == (True, False)
