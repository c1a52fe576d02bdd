import json
import re
from decimal import Decimal
from functools import partial
from random import Random

import pytest

from tests.driver import DAY, Driver
from tutor.app.course.lesson import LessonScreen
from tutor.app.dealer.controls import key_of
from tutor.app.dealer.exam import DealersExam
from tutor.app.dealer.place import DealersPlace
from tutor.app.dealer.table import DealersTable
from tutor.app.practice.drill_menu import DrillMenu, drill_on
from tutor.app.profile.progress import Progress
from tutor.app.session import Face
from tutor.dealer.duty import Act, Option
from tutor.dealer.rounds import DealersRound
from tutor.game.limits import Limits
from tutor.game.round import Round
from tutor.game.rules import CLASSIC, PRESETS, Rules
from tutor.game.seats import Player
from tutor.game.shoe import ScriptedCards
from tutor.game.table import Table
from tutor.inputs.cards import parse_cards
from tutor.lessons.library import track_lessons
from tutor.paths import progress_file
from tutor.play.neighbours import GuestStyle, move_in_style
from tutor.practice.reviews import due_count
from tutor.practice.titles import exam_title
from tutor.practice.topics.registry import items_of
from tutor.practice.tracks import Track
from tutor.progress.settings import DealerLevel
from tutor.progress.statistics import unaided_scores
from tutor.progress.store import Store
from tutor.view.marks import Mark
from tutor.view.notes import Columns, Tone


def dealers_place(trail):
    return DealersPlace(trail, LessonScreen)


def dealing(level=DealerLevel.UNAIDED, seats=3, **settings):
    return Driver(DealersTable, dealer_level=level, dealer_seats=seats, **settings)


def until(driver, act):
    while not (driver.duty and driver.duty.right.act is act):
        driver.play_on()
    return driver


def test_a_guided_round_at_seven_seats_fits_the_screen_and_has_a_key_for_everything():
    driver = Driver(dealers_place, dealer_seats=7, language="pl").press("enter")
    while duty := driver.duty:
        assert driver.fits, driver.painted
        assert len({key_of(duty, one) for one in duty.options}) == len(duty.options)
        driver.deal_on()
    assert set(driver.logged) == {"correct"}
    tallies = driver.session.profile.tallies().values()
    assert all(one.helped == one.answers and not one.mistakes for one in tallies)


def test_a_miss_is_explained_counted_once_and_comes_back_in_the_reviews():
    driver = until(dealing(), Act.DEAL_TO_SEAT).press("2")
    assert "✗ It should be: A card to seat 1" in driver.words
    assert "The rule: Deal a card to each seat from seat 1" in driver.words
    assert driver.press("1").duty.right.figure == 2
    profile, rules = driver.session.profile, driver.session.rules
    assert profile.tallies()["procedure"].mistakes == 1
    assert "procedure:deal" in items_of("mistakes", rules, profile.knowledge())
    assert "procedure:draw" not in items_of("mistakes", rules, profile.knowledge())
    assert due_count(rules, profile.knowledge(), driver.clock.now + DAY) == 1


def test_a_win_is_counted_out_by_taps_and_a_chip_can_be_taken_back():
    driver = until(dealing(), Act.COUNT_OUT).click("500").press("v", "v")
    assert "Counted out: 510 (500 + 2×5)" in driver.words
    assert "Your answer: 505" in driver.click("Take back").click("Pay").words
    assert "In chips:" in driver.words


def test_the_clock_makes_a_miss_of_a_slow_step_but_not_in_line_mode():
    assert dealing(DealerLevel.TIMED).wait(6).logged == ["mistake"]
    assert dealing(DealerLevel.TIMED, face=Face.PLAIN).wait(60).duty
    assert dealing().wait(60).duty


def test_right_cards_do_not_make_up_for_wrong_payouts_in_the_exam(oczko):
    driver = Driver(DealersExam, Store(progress_file())).press("enter")
    while duty := driver.duty:
        assert driver.verdicts == []
        driver.deal_on(right=duty.right.act is not Act.COUNT_OUT)
    while driver.exercise:
        driver.answer()
    (result,) = driver.session.profile.exams()
    assert result.right > 0.9 * result.questions
    assert (result.kind, result.passed) == ("dealer", False)
    assert "In chips:" in driver.press("r").words
    assert re.search(r"Your answer: \d", driver.words)
    progress = Driver(Progress, driver.session.store).press(*["down"] * 4)
    (exams,) = progress.blocks(Columns)
    assert progress.toned(Tone.HEADING) == [exam_title(for_dealers=True)]
    assert [score for _when, score, _passed in exams.rows] == [f"{result.right}/{result.questions}"]
    driver.session.store.close()
    data = json.loads(oczko("progress", "--json").out)
    assert (data["exams"], [one["right"] for one in data["dealer_exams"]]) == ([], [result.right])


def test_a_beginners_drill_menu_has_nothing_for_a_dealer_or_a_counter():
    assert Driver(DrillMenu).view.stage.rows[-1].label == "Hand signals"
    drills = Driver(dealers_place).click("Drills").view.stage.rows
    assert "Settling bets" in [row.label for row in drills]
    assert Driver(DrillMenu, counting=True).view.stage.rows[-1].label == "Counting cards"


def test_guided_steps_leave_the_accuracy_alone_but_hints_lower_it():
    driver = dealing(DealerLevel.GUIDED).deal_on().deal_on().deal_on(right=False)
    assert unaided_scores(driver.session.profile) == {"procedure": (0, 0)}
    driver = Driver(DealersTable, driver.session.store, dealer_level=DealerLevel.UNAIDED)
    driver.deal_on().press("t").deal_on()
    assert unaided_scores(driver.session.profile) == {"procedure": (1, 2)}


@pytest.mark.parametrize("rules", [CLASSIC, PRESETS["european"]])
@pytest.mark.parametrize("dealer", ["A K", "A 7"])
def test_even_money_is_paid_at_once_and_only_once(rules, dealer):
    guests = [
        Player(Decimal(35), Decimal(100), partial(move_in_style, style, rules))
        for style in (GuestStyle.TIMID, GuestStyle.BY_THE_CHART)
    ]
    cards = ScriptedCards(parse_cards("A 10 J 9"))
    table = Round(rules, cards, guests, parse_cards(dealer))
    dealt = DealersRound(table, ["Ola", "Jan"], Table(table.rules), Random(1))
    rights = [(duty.right, duty.scene.seat) for duty in dealt.duties()]
    offered = [right.act for right, _seat in rights].index(Act.OFFER_INSURANCE)
    payment = Option(Act.COUNT_OUT, 35), 1
    assert rights[offered + 1] == payment
    assert [one for one in rights if one[0].act is Act.COUNT_OUT and one[1] == 1] == [payment]
    assert dealt.scene().neighbours[0].results == (table.seats[0].settlement.net,)


def test_in_a_lesson_the_left_arrow_has_one_meaning():
    driver = Driver(lambda trail: LessonScreen(trail, track_lessons(Track.DEALER)[0]))
    until(driver, Act.OWN_CARD_UP)
    assert [one.id for one in driver.view.actions if "left" in one.keys] == ["last-answer"]


@pytest.mark.parametrize("level", DealerLevel)
@pytest.mark.parametrize("limits", [Limits(5, 10), Limits(15, 30), Limits(500, 100_000)])
def test_a_round_can_be_dealt_within_any_limits(level, limits):
    driver = Driver(DealersTable, dealer_level=level, dealer_seats=7, limits=limits)
    steps = 0
    while driver.duty:
        steps += 1
        assert Mark.WRONG not in driver.deal_on().verdicts
    assert steps > 20


def test_wrong_chip_work_alone_fails_the_exam():
    driver = Driver(DealersExam).press("enter")
    while driver.duty:
        driver.deal_on()
    while driver.exercise:
        driver.answer(right=False)
    (marks,) = driver.blocks(Columns)
    assert marks.rows[-1] == ("Chip work", "0/10", "9")
    assert not driver.session.profile.exams()[0].passed


@pytest.mark.parametrize("shuffler", [False, True])
def test_a_card_is_burnt_after_each_shuffle_and_under_a_shuffler_only_once(shuffler):
    driver = dealing(seats=5, table=Table(Rules(decks=1), shuffler=shuffler))
    shoe, burnt = driver.screen._shoe, []
    for _round in range(5):
        burnt.append(driver.duty.right.act is Act.BURN)
        scene = driver.screen.dealing._dealt.scene()
        seats = (scene, *scene.neighbours)
        dealt = len(scene.dealer) + sum(len(hand.cards) for one in seats for hand in one.hands)
        assert len(shoe.in_play) == dealt + burnt[-1]
        assert shuffler or burnt[-1] == (not shoe.discards)
        while driver.duty:
            driver.deal_on()
        driver.press("enter")
    assert burnt[0]
    assert any(burnt[1:]) != shuffler


@pytest.mark.parametrize("topic", ["stacks", "change", "perfect-pairs"])
def test_chip_work_fits_the_screen_and_ends_with_its_time(topic):
    driver = Driver(partial(drill_on, topic), language="pl")
    while driver.exercise:
        assert driver.fits, driver.painted
        assert driver.answer().fits, driver.painted
        driver.press("enter")
    assert set(driver.logged) == {"correct"}
    assert re.search(r"Typowy czas odpowiedzi: \d", driver.words)
