import json

import pytest

from tests.driver import Driver
from tests.paper.reading import words
from tutor.app.practice.chart import Chart, CheatSheetScreen
from tutor.app.session import Face
from tutor.app.solving import SlicedQueue
from tutor.coach.thumb import cheat_sheet, items_to_drill
from tutor.game.rules import CLASSIC, PRESETS
from tutor.paths import progress_file
from tutor.progress.store import Store
from tutor.strategy.cells import Kind
from tutor.view.marks import Mark
from tutor.wording.cheat_sheet import rule_of_thumb_text
from tutor.wording.language import speaking


def test_the_sheet_is_the_charts_last_tab():
    driver = Driver(Chart).press("tab", "tab", "tab")
    assert driver.view.title == "Cheat sheet"
    assert driver.press("tab").view.stage.cursor.row.kind is Kind.HARD
    assert driver.click("Cheat sheet").click("Pairs").view.stage.cursor.row.kind is Kind.PAIRS
    assert driver.press("s").view.title == "Cheat sheet"


@pytest.mark.parametrize("language", ["pl", "en"])
def test_the_longest_sheet_shows_whole_in_a_plain_terminal(language):
    rules = PRESETS["vegas"]
    driver = Driver(CheatSheetScreen, rules=rules, language=language)
    with speaking(language):
        texts = [rule_of_thumb_text(rule) for rule in cheat_sheet(rules).saves]
    assert len(texts) == 14
    assert [text for text in texts if text not in driver.painted] == []
    assert driver.fits


@pytest.mark.parametrize("face", Face)
def test_only_a_rule_that_was_asked_says_how_much_of_it_is_known(face):
    driver = Driver(CheatSheetScreen, face=face)
    assert {row.value.count("%") for row in driver.view.stage.rows} == {1}
    first, *others = driver.press("enter").answer(right=False).press("escape").view.stage.rows
    assert first.value.endswith(" 0%")
    assert {row.value.count("%") for row in others} == {1}


def test_enter_drills_a_rule_and_the_sheet_then_shows_how_it_went(oczko):
    sheet = cheat_sheet(CLASSIC)
    rule = list(sheet.saves)[2]
    driver = Driver(CheatSheetScreen, Store(progress_file()), welcomed=True)
    assert {row.mark for row in driver.view.stage.rows} == {None}
    driver.press("down", "down", "enter")
    assert driver.exercise.item in sheet.items[rule]
    for _question in range(3):
        assert driver.exercise.item in items_to_drill(CLASSIC, rule)
        driver.answer(right=False).press("enter")
    while driver.view.title != "Cheat sheet":
        driver.press("escape")
    assert driver.view.stage.rows[2].mark is Mark.WRONG
    driver.session.store.close()
    printed = json.loads(oczko("cheat-sheet", "--json").out)["rules_of_thumb"]
    assert [printed[0]["mastery"], printed[2]["mastery"]] == ["unseen", "missed"]
    assert "You know" in words(oczko("chart", "--format", "html").out)


def test_the_card_has_the_sheet_on_its_back_unless_cards_have_left_the_shoe(oczko, tmp_path):
    assert oczko("cheat-sheet", "-o", tmp_path / "sheet.html").status == 0
    alone = words((tmp_path / "sheet.html").read_text(encoding="utf-8"))
    assert alone in words(oczko("chart", "--format", "html").out)
    assert "You know" not in alone
    assert all(rule_of_thumb_text(rule) in alone for rule in cheat_sheet(CLASSIC).saves)
    assert "Cheat sheet" not in oczko("chart", "--format", "html", "--seen", "5 5").out


def test_a_narrow_terminal_spells_out_the_selected_rule():
    driver = Driver(CheatSheetScreen, size=(40, 24)).press("down", "down", "down")
    assert rule_of_thumb_text(list(cheat_sheet(CLASSIC).saves)[3]) in driver.painted


def test_the_sheet_is_worked_out_behind_a_waiting_screen():
    driver = Driver(Chart)
    queue = driver.session.solving = SlicedQueue()

    def wait():
        while queue.busy:
            queue.advance()
        driver.nav.tick()

    driver.nav.refresh()
    queue.progress = 40, 100
    driver.nav.refresh()
    assert "40%" in driver.painted
    wait()
    assert driver.press("s").waiting
    wait()
    assert driver.view.title == "Cheat sheet"
