"""Each sentence of each account, set against the journal, the debriefs and the record sheets."""

import csv
import io
import re
from collections import Counter
from random import Random

import pytest

import opsroom
from opsroom.airwar.missions.debrief import Debrief
from opsroom.engine.rules.outline import Sentence
from opsroom.kit.testing.at_random import legal_answer
from opsroom.kit.testing.proofreading import indiscretions, slips
from opsroom.storytelling.drafting import notes_on
from opsroom.storytelling.episodes import latest_episodes
from opsroom.storytelling.past import Past
from opsroom.storytelling.prose import PHRASES, Writer, ordinal, spelled

CAMPAIGNS = [
    ("wings-of-war", {"days": 12}),
    ("wings-of-war", {"days": 6, "head_to_head": True}),
    ("battle-of-britain", {}),
    ("long-haul", {"campaign": "II"}),
    ("over-the-lines", {"missions": 16, "tables": 2}),
    ("league", {"games": 16}),
    ("air-support", {"games": 8}),
]
NUMBERS = {spelled(each): each for each in range(500)} | {ordinal(e): e for e in range(1, 500)}
A_NUMBER = re.compile(rf"\d|\b({'|'.join(e for e in NUMBERS if e.isalpha() and e != 'no')})\b")
LINE_UPS = {"led", "flew", "alone", "met", "met-under", "with-them"}
LINE_UPS |= {"led-for", "flew-for", "alone-for"}
KILLS = {"downs", "finishes", "downs-after"}
ROUNDS = {"round", "round-of-one", "meanwhile", "chase"}
NAMES_WITH_FIGURES = {
    *("type", "flight", "squadron", "unit", "side", "medal", "rank", "task", "orders", "escorts"),
    *("raider", "screen", "winner", "loser", "victim", "load", "skills", "host"),
}
"""Such as "Bf 109". The proofreader finds these in the record."""


@pytest.fixture(scope="module", params=CAMPAIGNS, ids=lambda each: "-".join([each[0], *each[1]]))
def played(request, tmp_path_factory):
    """Every third fight is reported from the table, at random, and the rest are modelled."""
    (ruleset, options), rng = request.param, Random(1)
    path = tmp_path_factory.mktemp("facts") / "a.opsroom"
    with opsroom.new(ruleset, path, seed=3, options=options) as campaign:
        while (view := campaign.show(brief=True)).questions:
            question = view.questions[0]
            answer = "auto"
            if view.missions % 3 == 1 and view.missions < 30:
                if question.kind == "debrief":
                    answer = legal_answer(question.form, rng)
                elif "enter" in str(question.schema):
                    answer = "enter"
            campaign.answer(question.id, answer)
        yield campaign


def within(value):
    """Every sentence in a value, however deep."""
    if isinstance(value, list):
        yield from (found for each in value for found in within(each))
    elif isinstance(value, Sentence):
        yield value
        yield from within(list(value.values.values()))


def ids(men):
    """A crew goes by its pilot."""
    men = men if isinstance(men, list) else [men]
    return [each.values["pilot"].id if isinstance(each, Sentence) else each.id for each in men]


class Mission:
    """One mission's sentences, and what the record has for them to be checked against."""

    def __init__(self, campaign, journal, episode, notes):
        self.sentences = list(within([*notes.opening, *notes.action, *notes.sequel]))
        self.checked, self.episode = set(), episode
        steps = {each.record.key for each in (*episode.steps, *episode.later_that_day)}
        self.lines = [each for each in journal if each.step in steps]
        self.earlier = journal[: journal.index(self.lines[0])] if self.lines else []
        own = {each.record.key for each in episode.course}
        self.kills = [e for e in self.lines if e.tone.is_a_kill and e.step in own]
        asked = [campaign.question(e.question) for e in self.lines if e.question and e.step in own]
        self.debrief = next((e for e in asked[::-1] if isinstance(e.form, Debrief)), None)
        self.aircraft = self.debrief.form.engagement.aircraft if self.debrief else []

    def those(self, *keys):
        found = [each for each in self.sentences if each.key in keys]
        self.checked.update(map(id, found))
        return [each.values | {"key": each.key} for each in found]

    def about(self, man, tone=None):
        lines = (each for each in self.lines if man.id in each.mentions)
        return " ".join(each.text for each in lines if tone in (None, each.tone))

    def scores_of(self, man):
        own = (each.text for each in self.kills if next(iter(each.mentions)) == man.id)
        return [float(re.search(r"has ([\d.]+) kill", each)[1]) for each in own]


def check_who_flew(mission):
    types, unnamed = Counter(), 0
    for each in mission.those(*LINE_UPS):
        if isinstance(each["types"], Sentence):
            unnamed += NUMBERS[each["types"].values["machines"]]
            continue
        for count, _, name in (told.partition(" ") for told in each["types"]):
            types[name.removesuffix("s")] += NUMBERS[count]
        assert set(ids(each.get("men", []))) <= {e.pilot.id for e in mission.aircraft}
    mission.those("mixed")
    flown = Counter(each.type.removesuffix("s") for each in mission.aircraft)
    assert types <= flown
    assert types.total() + unnamed == flown.total()
    aboard = [(man.id, each.type) for each in mission.aircraft for man in each.crew]
    assert all((e["pilot"].id, e["type"]) in aboard for e in mission.those("aircraft", "stranger"))


def check_the_losses(mission):
    given, told = mission.debrief.given, {}
    reports = {each.pilot.id: given.get(each.id, {}) for each in mission.aircraft}
    for each in mission.those(*KILLS):
        told[ids(each["aircraft"])[0]] = ids(each["victor"])
    for each in mission.those("shot-down", "shared"):
        told |= dict.fromkeys(ids(each["victims"]), ids(each["victors"]))
    for each in mission.those("fate.down", "fate.wrong edge"):
        told |= dict.fromkeys(ids(each["victims"]), ())
    assert told.keys() == {e for e in reports if reports[e].get("fate") in ("down", "wrong edge")}
    for victim, victors in told.items():
        assert set(victors) <= {*reports[victim].get("by", []), *reports[victim].get("tied", [])}
    for each in mission.those("detail.bombed"):
        assert NUMBERS[each["value"]] == given["luftwaffe"]["bombed"]


def check_the_rounds(mission):
    events, told = mission.episode.fight[1].working or [], set()
    pilots = {each.id: each.pilot.id for each in mission.aircraft}
    aboard = {man.id: each.pilot.id for each in mission.aircraft for man in each.crew}
    for each in mission.those(*ROUNDS):
        for clause in (e.values for e in within(each["what"]) if "men" in e.values):
            firers = ids(clause["men"]) + ids(clause.get("victor", []))
            hit = ids(clause.get("victim") or clause.get("aircraft") or clause["wounded"])[0]
            told |= {(NUMBERS[each["nth"]], by, aboard[hit]) for by in firers}
    shots = {(number, by, pilots[of]) for number, _, of, by, _ in events if by}
    assert told <= shots
    assert {(number, of) for number, _, of in told} == {(number, of) for number, _, of in shots}
    ran = [number for number, what, *_ in events if what == "runs"]
    assert [NUMBERS[each["nth"]] for each in mission.those("runs", "runs-at-once")] == ran


def check_the_milestones(mission):
    for each in mission.those("first-kill"):
        assert all(mission.scores_of(man)[0] == 1 for man in each["men"])
    for each in mission.those("ace"):
        count, scores = each["kills"].split()[0], mission.scores_of(each["man"])
        assert scores[0] - 1 < 5 <= scores[-1] == float(NUMBERS.get(count, count))
    for each in mission.those("round-score"):
        scores = mission.scores_of(each["man"])
        assert scores[0] - 1 < NUMBERS[each["nth"]] <= scores[-1]


def check_the_old_enemies(mission):
    earlier = {tuple(each.mentions)[:2] for each in mission.earlier if each.tone.is_a_kill}
    pairs = [(e["victor"], man) for e in mission.those("again") for man in e["men"]]
    pairs += [(man, e["victor"]) for e in mission.those("revenge") for man in e["men"]]
    pairs += [(e["man"], man) for e in mission.those("old-enemy") for man in e["victims"]]
    pairs += [(e["victor"], man) for e in mission.those("meets-again") for man in e["men"]]
    assert {(victor.id, victim.id) for victor, victim in pairs} <= earlier


def check_what_came_of_it(mission, sheets):
    for each in mission.those("medal", "bar"):
        assert each["medal"] in mission.about(each["man"], "medal")
    for each in mission.those("rank"):
        assert each["rank"] in mission.about(each["man"])
    for each in mission.those("status.killed", "died-of-wounds", "status.captured"):
        fates = {sheets[man.id]["Status"].lower() for man in each["men"] if man.id in sheets}
        assert fates <= {"killed"} or each["key"] == "status.captured"
        assert all(mission.about(man) for man in each["men"])
    for each in mission.those("survived"):
        assert not any(
            re.search("is (dead|killed|captured)", mission.about(e)) for e in each["men"]
        )
    for each in mission.those(*(e.key for e in mission.sentences if "fate" in e.values)):
        for man in each["men"] if "{fate}" in str(mission.phrases.get(each["key"])) else ():
            recorded = " ".join(
                e.text for e in mission.earlier + mission.lines if man.id in e.mentions
            )
            assert set(re.findall(r"\d+", each["fate"])) <= set(re.findall(r"\d+", recorded))


def check_the_running_totals(mission):
    """Air support's losses are counted from the journal."""
    so_far = " ".join(each.text for each in mission.earlier + mission.lines)
    for each in mission.those("losses"):
        for side, called in (("allies", "Allied"), ("axis", "Axis")):
            lost = re.findall(rf"(?:The|An) {called} [^.]*? is (?:shot down|destroyed)", so_far)
            assert each[side] == len(lost)
    mission.those("figure")


def test_a_leagues_running_total_is_that_of_its_standings(new):
    campaign = new("league")
    for _ in range(6):
        campaign.auto(missions=1)
        sides = next(each for each in campaign.show().boards if each.title == "Sides")
        told = opsroom.story(campaign).accounts()[-1].paragraphs[-1].partition("so far: ")[2]
        assert set(told[:-1].split(", ")) == {f"{name} {points}" for name, points, *_ in sides.rows}


def test_every_name_and_number_in_the_accounts_is_on_record(played):
    assert [*slips(played), *indiscretions(played)] == []
    journal, sheets = played.log(seat="spectator"), {e.id: e.values for e in played.sheets()}
    with played.reading():
        past, phrases = Past(played._game), {**PHRASES, **played._game.rules.phrases}
        episodes = latest_episodes(played._game, None)
        notes = [notes_on(each, past, Writer(phrases, "")) for each in episodes]
    for episode, its in zip(episodes, notes, strict=True):
        mission = Mission(played, journal, episode, its)
        mission.phrases = phrases
        if mission.debrief:
            check_who_flew(mission)
            check_the_losses(mission)
            check_the_rounds(mission)
            check_the_milestones(mission)
            check_the_old_enemies(mission)
        check_what_came_of_it(mission, sheets)
        check_the_running_totals(mission)
        for each in (each for each in mission.sentences if id(each) not in mission.checked):
            texts = [v for name, v in each.values.items() if name not in NAMES_WITH_FIGURES]
            unchecked = [e for e in texts if isinstance(e, str | int) and A_NUMBER.search(str(e))]
            assert unchecked == [], each.key


def test_every_heading_and_score_is_that_of_the_record(played):
    series = next(each for each in played.show().boards if each.kind == "series")
    accounts, scores = opsroom.story(played).accounts(), 0
    for account, following in zip(accounts, [*accounts[1:], None], strict=True):
        assert set(re.findall(r"\d+", account.when)) <= {
            *re.findall(r"\d+", account.moment),
            "1940",
        }
        if told := re.search(rf"{series.title} so far: (.*)\.$", account.paragraphs[-1]):
            place = series.missions.index(following.number - 1) if following else -1
            figures = [int(each) for each in re.findall(r"-?\d+", told[1])]
            assert figures == [line[place] for line in series.lines.values()]
            scores += 1
    assert scores or played.show().ruleset == "league"


def test_every_career_has_the_figures_on_the_mans_sheet(played):
    story = opsroom.story(played)
    for page in (each for each in played.sheets(seat="spectator") if "Missions" in each.values):
        career = story.career(page.id).partition("That includes")[0]
        assert page.values["Name"] in career
        for count in re.findall(r"(\w+) missions?\b", career.replace("fly a", "")):
            assert NUMBERS.get(count, 0) == page.values["Missions"]
        for count in re.findall(r"([\w.]+) victor(?:y|ies)\b", career.replace("a victory", "")):
            assert NUMBERS.get(count, count) == page.values["Kills"]


def test_the_closing_summary_counts_the_men_on_the_sheets(played):
    verdict, *of_sides = opsroom.story(played).closing()
    assert played.show().boards[0].text in verdict
    men = [
        each
        for each in played.sheets()
        if each.side not in ("", None, "Enemy") and played.card(each.id)
    ]
    fallen = {
        e.id for board in played.show().boards if board.id == "roll-of-honour" for e in board.cards
    }
    for side, told in zip(dict.fromkeys(each.side for each in men), of_sides, strict=True):
        ours = {each.id for each in men if each.side == side}
        assert [NUMBERS[e] for e in re.findall(r"carried (\w+) m", told)] in ([], [len(ours)])
        cost = re.findall(r"(\w+) (?:killed|captured|missing)", told)
        assert sum(NUMBERS[each] for each in cost) == len(fallen & ours)


def test_the_victories_export_has_both_sides_claims_and_no_blanks(played):
    text = opsroom.export(played, "csv", table="victories").decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert all(all(row.values()) for row in rows)
    assert len({row["Victor's side"] for row in rows}) == 2
    assert len(rows) >= sum(each.tone.is_a_kill for each in played.log())
