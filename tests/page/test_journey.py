"""The journey: stars, the rating, the menu's leading button, and what the rivals say."""

import pytest

from engine.bots.rivals import RIVALS, rating
from engine.formats.links import pack
from engine.match import history_of, info_of
from engine.match_info import Assist, DeviceInfo, Seat
from sesterce import Match
from tests.helpers import finished
from tests.page.stage import Memory, Stage
from tests.page.travellers import about_to_end, end_against, traveller
from ui import i18n
from ui.cast import rivals
from ui.cast.lines import Voice, line_of
from ui.host import Tap
from ui.play.banter import SHOWN_FOR
from ui.store.matches import MatchStore
from ui.store.profiles import ProfileStore
from ui.store.progress import DayResult, Duel, Progress
from ui.store.standing import DUELS_TO_BE_RATED, standing_in
from ui.tables import TABLES, load_table

HOUR = 3_600_000


def follow(stage, id):
    return stage.send(Tap("go", stage.find(id).attributes["href"].removeprefix("#"))).settle()


def seats(stage):
    return [seat.played_by for seat in info_of(Match.from_json(stage.saved())).seats]


def road(device, game="parlett"):
    return Stage(f"?pace=0#journey={game}", device=device)


def stars_on(stage):
    stops = [stage.select(f"#rival-{number} .star:not(.unwon)") for number in range(1, 11)]
    return {number: len(stars) for number, stars in enumerate(stops, 1) if stars}


@pytest.mark.parametrize("game", TABLES)
def test_the_road_starts_at_the_first_rival_and_nothing_is_locked(game):
    stage = road(Memory(), game).settle()
    assert stage.find("challenge").text == "Play against Siestix"
    assert seats(stage.tap("rival-7").tap("challenge")) == ["human", "rival:7"]


def test_a_win_moves_one_on_in_that_game_only_and_a_loss_does_not():
    device = Memory()
    assert end_against(1, device, won=False).find("challenge").text == "Rematch"
    assert stars_on(road(device)) == {}
    stage = end_against(1, device)
    assert stars_on(road(device)) == {1: 3}
    assert road(device).find("challenge").text == "Play against Pirouetta"
    assert stars_on(road(device, "egypt")) == {}
    assert seats(follow(stage, "challenge")) == ["human", "rival:2"]


@pytest.mark.parametrize(
    ("assists", "stars"),
    [
        ([Assist.HINTED], 2),
        ([Assist.HINTED, Assist.TAKEN_BACK], 2),
        ([Assist.OPEN_HANDS], 1),
    ],
)
def test_a_win_with_help_moves_one_on_with_fewer_stars_and_the_best_stays(assists, stars):
    device = Memory()
    stage = end_against(1, device, *assists)
    assert len(stage.select("#verdict .star:not(.unwon)")) == stars
    assert (stars_on(road(device)), stage.find("challenge").text) == ({1: stars}, "Next: Pirouetta")
    assert not ProfileStore(device).current().progress_in("parlett").duels
    end_against(1, device)
    end_against(1, device, *assists)
    assert stars_on(road(device)) == {1: 3}


def test_a_rival_beaten_away_from_the_road_counts_too():
    stage = end_against(3, device := Memory(), journey=False)
    assert (stars_on(road(device)), bool(stage.find("rematch"))) == ({3: 3}, True)


def test_a_hint_on_the_road_says_what_it_costs():
    stage = road(Memory()).tap("challenge").settle().tap("tool-hint")
    assert "one star fewer" in stage.find("sheet-hint").text


def test_a_match_under_way_is_resumed_rather_than_dealt_again():
    stage = road(Memory()).tap("challenge").settle()
    again = road(stage.device)
    assert again.find("challenge").text == "Resume the match"
    assert again.tap("challenge").address() == stage.address()


def test_the_end_of_the_road_is_told():
    stage = end_against(10, device := traveller("Zoé", beaten=9))
    assert stage.find("challenge").text == "Rematch"
    assert road(device).find("journey-done")


@pytest.mark.parametrize("number", ["0", "11", "x", ""])
def test_a_bad_rival_gets_the_valid_range(number):
    assert "It goes from 1 to 10." in Stage(f"#journey=egypt&play={number}").text


def test_the_rating_is_shown_once_it_means_something_and_points_to_a_fair_rival():
    device = traveller("Zoé", duels=DUELS_TO_BE_RATED - 1)
    assert not road(device).select("#my-rating, .journey-fair")
    assert "After 1 more match" in road(device).tap("journey-help").text
    stage = end_against(10, device, won=False)
    (fair,) = road(device).select(".journey-stop:has(.journey-fair) .journey-plate")
    number, name = fair.text.split()
    assert int(number) in (2, 3, 4)  # half the duels against the third were won
    assert stage.find("fairer").text == f"A fairer match: {name}"
    assert road(device).select("#my-rating")


def test_set_up_compares_a_rivals_rating_with_the_players_once_they_have_one():
    def notes(duels):
        stage = Stage("#setup=parlett", device=traveller("Zoé", duels=duels))
        return stage.choose("played-by-1", "rival:6").find("seat-notes").text

    assert "Rating" not in notes(DUELS_TO_BE_RATED - 1)
    assert f"Rating {rating('parlett', 'rival:6')}; yours is " in notes(DUELS_TO_BE_RATED)


def rated(*points, level="rival:5"):
    duels = {str(at): Duel(at, level, each) for at, each in enumerate(points)}
    return standing_in("egypt", Progress(duels=duels)).rating


def test_the_rating_follows_elo_and_recent_results_weigh_more():
    theirs = rating("egypt", "rival:5")
    assert rated(*[1] * 10) == pytest.approx(theirs, abs=10)
    assert rated(*[2, 2, 0, 2] * 10) == pytest.approx(theirs + 191, abs=25)  # three wins in four
    assert rated(*[0] * 10, *[2] * 10) > theirs > rated(*[2] * 10, *[0] * 10)
    assert rated(*[2] * 10, level="champion") is None  # an add-on has no rating


def test_the_menu_leads_with_a_match_then_the_daily_deal_then_the_next_rival():
    assert Stage().find("lead") is None  # a newcomer is shown the lesson
    device = traveller("Zoé", beaten=2)
    stage = road(device, "egypt").tap("challenge").settle()
    assert stage.send(Tap("go")).find("lead").text.startswith("Resume: Asterix in Egypt")
    stage.clock += 100 * HOUR
    assert stage.send(Tap("go")).find("lead").attributes["href"] == "#daily=egypt&play"
    assert "Resume: Asterix in Egypt" in stage.text
    profiles, day = ProfileStore(device), DayResult(1, "m", True, False, 0, (1, 0))
    profiles.add_progress(profiles.current(), "company", Progress(days={stage.today(): day}))
    assert "Play against Spaghettus" in stage.send(Tap("go")).find("lead").text


@pytest.mark.parametrize("day", ["1970-01-01", "2025-12-31", "2100-01-01"])
def test_a_clock_outside_the_calendar_does_not_hold_the_menu_on_the_daily_deal(day):
    stage = road(traveller("Zoé", beaten=2))
    stage.day = day
    assert "Play against" in stage.send(Tap("go")).find("lead").text


def test_someone_on_the_road_is_not_sent_to_the_daily_deal():
    stage = end_against(1, Memory()).send(Tap("go"))
    assert seats(follow(stage, "lead")) == ["human", "rival:2"]


@pytest.mark.parametrize("embed", [None, "here"])
@pytest.mark.parametrize("device_info", [DeviceInfo(), DeviceInfo(daily=Stage.day)])
def test_winning_a_position_from_elsewhere_earns_nothing(embed, device_info):
    link = pack(about_to_end(9, Seat("human"), device_info).to_json())
    stage = Stage(f"?pace=0#link={link}", embed=embed).play_on()
    assert stage.state == "over"
    me = ProfileStore(stage.device).current()
    assert (me.progress_in("parlett"), me.results) == (Progress(), {})


def test_a_named_player_who_moves_a_match_to_another_device_still_earns_its_stars():
    link = pack(about_to_end(9, Seat("human", "Zoé"), DeviceInfo()).to_json())
    stage = Stage(f"?pace=0#link={link}", device=traveller("Zoé")).play_on()
    assert ProfileStore(stage.device).current().progress_in("parlett").stars == {9: 3}


def test_the_menu_does_not_lead_with_someone_elses_match():
    stage = road(traveller("Zoé")).tap("challenge").settle()
    stage.send(Tap("go", "who")).choose("add-name", "Al").tap("add")
    assert "Resume" not in stage.find("lead").text


def test_the_menu_does_not_lead_with_a_match_that_waits_for_a_far_friend():
    stage = Stage("?game=parlett&seats=human,remote&pace=0").settle()
    MatchStore(stage).link(stage.address()[1].removeprefix("match="))
    assert "Resume" not in stage.send(Tap("go")).find("lead").text


def lines_heard(stage):
    """Play to the end at the usual pace, thinking long, and give each line that was on show."""
    heard = []
    while stage.state != "over":
        heard += [e.text for e in stage.select(".speech .speech-words") if [e.text] != heard[-1:]]
        if not stage.step():
            stage.clock += 60_000
            stage.send(stage.lit()[0].tap)
    return heard


def duel(device=None):
    return Stage("?game=parlett&seats=human,rival:5&rounds=1&seed=3", device=device)


def test_a_rival_greets_gloats_and_sulks_without_repeating_and_has_the_last_word():
    stage = duel()
    heard = lines_heard(stage)
    said = {kind: {line_of("Tornada", kind, n) for n in range(3)} for kind in Voice._fields}
    assert heard[0] in said["greets"]
    assert len(set(heard)) == len(heard)
    assert said["gloats"] & {*heard}
    assert said["sulks"] & {*heard}
    assert all(any(line in spoken for spoken in stage.spoken) for line in heard)
    has_won = Match.from_json(stage.saved()).winners() == [1]
    assert stage.find("last-word").text.endswith(*said["wins" if has_won else "loses"])


def test_a_line_goes_by_itself():
    stage = duel()
    assert stage.find("speech")
    stage.wait(SHOWN_FOR)
    assert not stage.find("speech")


def test_a_tap_on_a_line_sends_it_away_and_does_nothing_else():
    stage = duel()
    before = stage.address(), stage.status
    assert not stage.tap("speech").find("speech")
    assert (stage.address(), stage.status) == before


def test_rivals_can_be_silenced_from_the_table():
    stage = duel().tap("tool-menu").choose("banter-off").tap("close")
    assert (lines_heard(stage), stage.find("last-word")) == ([], None)
    assert not road(stage.device).select(".journey-quote")


@pytest.mark.parametrize("game", TABLES)
def test_every_game_has_moments_to_remark_on_and_none_holds_a_secret(game):
    history, table = history_of(finished(game, 2)), load_table(game)
    events = [beat.event for ply in range(1, history.ply + 1) for beat in history.beats(ply, None)]
    coups = [event for event in events if table.coup(event, history.setup)]
    assert coups
    assert not any(event.secrets for event in coups)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_line_is_short_and_one_rivals_own(language):
    Stage(language=language)
    voices = [
        {line_of(rival.name, kind, turn) for kind in Voice._fields for turn in range(3)}
        for rival in rivals.RIVALS
    ]
    lines = set().union(*voices)
    assert len(lines) == 10 * len(RIVALS)
    assert max(map(len, lines)) <= 56
