import re
from functools import partial

import pytest

from tests.driver import Driver, given_hand
from tutor.app.course.lesson import LessonScreen
from tutor.app.dealer.controls import key_of
from tutor.app.home import Home
from tutor.app.practice.chart import Chart
from tutor.app.practice.drill_menu import drill_on
from tutor.app.session import Face
from tutor.dealer.duty import Act
from tutor.exercises.exercise import ChoiceExercise, MoveExercise
from tutor.game.rules import CLASSIC
from tutor.lessons.checker import lesson_from
from tutor.lessons.library import shipped_series
from tutor.practice.topics.counting import Countdown
from tutor.progress.store import Store
from tutor.ui.plain.dialogue import Dialogue
from tutor.view.notes import para
from tutor.wording.language import speaking
from tutor.wording.narration import note_lines

DRAWING = re.compile("[\x00-\x09\x0b-\x1f←-⇿⊘─-◿✓✗]")


class Listener:
    def __init__(self, first=Home, **settings):
        self.driver = Driver(first, face=Face.PLAIN, animation=True, **settings)
        self.heard = []
        self._dialogue = Dialogue(self.driver.nav, self.heard.append)
        self._dialogue.begin()

    def say(self, *lines):
        for line in lines:
            self._dialogue.hear(line)
            assert not DRAWING.search(self.heard[-1]), self.heard[-1]
        return self.heard[-1]


def right_line(driver):
    if duty := driver.duty:
        paying = duty.right.act is Act.COUNT_OUT
        return str(duty.right.figure) if paying else key_of(duty, duty.right)
    exercise = driver.exercise
    if not exercise and driver.view.buttons[0].answers:
        played = driver.nav.question.seat_view
        exercise = MoveExercise.of(played.rules, played.situation)
    if isinstance(exercise, ChoiceExercise):
        return " ".join(str(n) for n, one in enumerate(exercise.choices, 1) if one.right)
    if isinstance(exercise, Countdown) and not driver.view.field:
        return ""
    with speaking(driver.view.reader.language):
        return exercise.right_reply if exercise else ""


@pytest.mark.parametrize("language", ["pl", "en"])
@pytest.mark.parametrize("series", shipped_series(), ids=lambda series: series[0].id)
def test_the_whole_course_and_each_track_can_be_taken_in_lines(series, language):
    store = Store(None)
    for lesson in series:
        listener = Listener(partial(LessonScreen, lesson=lesson), store=store, language=language)
        driver = listener.driver
        while driver.nav.question:
            revision = driver.view.revision
            heard = listener.say(right_line(driver))
            assert driver.view.revision != revision, heard
    profile = driver.session.profile
    assert [place.done for place in profile.places().values()] == [True] * len(series)
    assert sum(tally.mistakes + tally.illegal for tally in profile.tallies().values()) == 0


def test_a_round_is_told_in_sentences_with_cards_by_name():
    listener = Listener(given_hand(CLASSIC, "A♠ 7♥", "9♣ K♦", "2♦"), language="pl")
    dealt = listener.say("")
    assert "dziewiątka trefl i karta zakryta" in dealt
    assert "as pik, siódemka kier: miękkie 18" in dealt
    assert "król" not in dealt
    assert dealt.index("Karty bankiera") < dealt.index("Co zagrasz?") < dealt.index("H: HIT")
    stopped = listener.say("zostaję")
    assert stopped.startswith("Błąd. Lepiej: HIT")
    assert "Karty gracza" not in stopped
    assert listener.say(".") == stopped
    assert "Karty gracza" in listener.say("..")
    assert "Wygrywasz 10 żetonów" in listener.say("dobierz", "s")


def test_split_hands_say_which_is_in_play_and_insurance_is_told():
    listener = Listener(given_hand(CLASSIC, "8♠ 8♥", "A♣ 6♦", "10♦ 9♦"))
    heard = listener.say("", "i", "i", "p")
    assert "Hand 1, now in play: eight of spades, ten of diamonds: hard 18." in heard
    assert "Insurance: 5." in heard


def test_nothing_goes_on_by_itself():
    listener = Listener(partial(drill_on, "hard"))
    shown = listener.driver.change(clock=3).view
    assert listener.driver.wait(60).view == shown


def test_menus_the_chart_and_the_glossary():
    listener = Listener(welcomed=True)
    assert "Short lessons" in listener.say("learn", "?course")
    assert "Short lessons" in listener.say("?course"), "also of the row that is selected"
    assert "Soft 18. Against 2, 7, 8: STAY." in listener.say(
        "esc", "analysis", "strategy chart", "A 7 vs 9"
    )
    assert "over 21" in listener.say("esc", "glossary", "fura")
    changed = listener.say("/esc", "esc", "settings", "show totals")
    assert "Show totals, no." in changed
    assert "Language" not in changed
    assert "not one of the choices" in listener.say("xyzzy")


def test_it_needs_no_terminal_and_ends_with_its_input(oczko):
    ran = oczko("play", "--plain", "--seed", "1", stdin=b"b\n25\n\n\xb3\n")
    assert (ran.status, ran.err, "Bet: 25." in ran.out) == (0, "", True)
    assert "--plain" in oczko("play").err
    oczko("--plain", stdin=b"4\nsettings\nline mode\nq\n")
    assert "Main menu" in oczko().out


def test_a_question_is_not_read_again_before_its_verdict():
    listener = Listener(partial(drill_on, "totals"))
    choices = listener.driver.exercise.choices
    wrong = next(str(n) for n, one in enumerate(choices, 1) if not one.right)
    assert listener.say(wrong).startswith("It should be:")


def test_a_lone_question_mark_opens_help_and_is_no_answer():
    lesson = lesson_from("title: T\nsteps:\n  - ask: Which word?\n    answer: DEAL\n")
    listener = Listener(lambda nav: LessonScreen(nav, lesson))
    assert "Help" in listener.say("?")
    assert not listener.driver.session.profile.tallies()


@pytest.mark.parametrize("typed", ["Strzałka w prawo", "prawo", "right"])
def test_an_arrow_is_typed_as_it_is_called_or_by_its_direction(typed):
    listener = Listener(Chart, language="pl")
    listener.say(typed)
    assert listener.driver.view.stage.cursor.upcard == 3


def test_the_cheat_sheet_is_read_out_and_a_number_drills_a_rule():
    listener = Listener(Chart)
    assert re.search(r"^7: Never take INSURANCE, saves 0.28%", listener.say("s"), re.MULTILINE)
    listener.say("7")
    assert listener.driver.exercise.item == "insurance"


def test_an_address_is_told_as_it_must_be_typed():
    assert note_lines([para("http://10.0.0.5:8021")]) == ["http://10.0.0.5:8021"]
