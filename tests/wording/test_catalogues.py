import gettext
import io
import re
import shutil
from datetime import date
from decimal import Decimal

import pytest
from babel.messages.mofile import write_mo

from tests.driver import Driver
from tools import catalogues
from tutor.lessons.library import shipped_lessons
from tutor.lessons.questions import Ask
from tutor.view.reader import Reader
from tutor.wording import language
from tutor.wording.language import SOURCE, languages, use_reader
from tutor.wording.numbers import chips, date_text, percent

TRANSLATED = [code for code in languages() if code != SOURCE]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{\w+\}|%\(\w+\)[sr]|%[sr]", text))


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_string_is_translated_with_the_same_placeholders(code):
    catalogue, source = catalogues.load(code), catalogues.source_strings()
    for wanted in filter(lambda message: message.id, source):
        found = catalogue.get(wanted.id, wanted.context)
        assert found, f"run make locales: {wanted.id}"
        assert not found.fuzzy
        assert len(forms(found.string)) == (catalogue.num_plurals if found.pluralizable else 1)
        for text in forms(found.string):
            assert text, f"untranslated: {wanted.id}"
            assert placeholders(text) == placeholders(forms(wanted.id)[0]), text
    assert len(catalogue) == len(source), "run make locales to drop unused strings"


def test_polish_assumes_no_gender_and_has_polish_quotes():
    texts = [
        text for message in catalogues.load("pl") if message.id for text in forms(message.string)
    ]
    texts += [
        path.read_text(encoding="utf-8") for path in (catalogues.ROOT / "lessons").glob("*.yaml")
    ]
    gendered = re.compile(
        r"\b\w+(?:łeś|łaś|łbyś|łabyś)\b|\b(?:powinieneś|powinnaś|gotowy\?)", re.IGNORECASE
    )
    assert [found for text in texts for found in gendered.findall(text)] == []
    assert not any("“" in text for text in texts if "\n" not in text)


def test_polish_numbers():
    use_reader(Reader("pl"))
    amounts = [chips(Decimal(n)) for n in ("1", "1.0", "2", "5", "12", "22", "1.5")]
    assert amounts == [
        "1 żeton",
        "1 żeton",
        "2 żetony",
        "5 żetonów",
        "12 żetonów",
        "22 żetony",
        "1,5 żetonu",
    ]
    assert (percent(0.0043), percent(0.004979, 3)) == ("0,4%", "0,498%")


def test_a_third_language_needs_only_a_catalogue(tmp_path, monkeypatch, oczko):
    shutil.copytree(catalogues.ROOT / "locales", tmp_path / "locales")
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    monkeypatch.setattr(language, "shipped", lambda folder: tmp_path / folder)
    german = catalogues.load("de")
    german.add("Help", "Hilfe")
    german.add("The right move: {move}.", "Richtig: {move}.")
    catalogues.save("de", german)
    assert "Hilfe" in Driver().press("l").text
    assert "Richtig: HIT" in oczko("advise", "A 7", "--dealer", "9", lang="de").out


def test_a_compiled_catalogue_says_what_gettext_would():
    source, standard = catalogues.load("pl"), io.BytesIO()
    write_mo(standard, source)
    theirs = gettext.GNUTranslations(io.BytesIO(standard.getvalue()))
    ours = language.catalogue("pl")
    for one in filter(lambda one: one.id, source):
        if one.pluralizable:
            for n in (0, 1, 2, 5, 12, 22, 101):
                assert ours.plural(*one.id, n) == theirs.ngettext(*one.id, n)
        elif one.context:
            assert ours.text(one.id, one.context) == theirs.pgettext(one.context, one.id)
        else:
            assert ours.text(one.id) == theirs.gettext(one.id)


RETIRED = {
    r"myślnik": "YAML needs the sign „-”, so show it",
    r"pseudonim": "imię",
    r"dołączani": "zapisy",
    r"odkryt(?:a karta|ą kartę|ej karty)": "karta odkryta",
    r"(?<!stół )płaci \S*[\d{]": "wypłata 1:1",
    r"bankier (?:już |nie |nigdy nie )?sprawdz": "podgląda kartę zakrytą",
    r"bankier (?:zostaje|kończy przy)|musia?ł? zostać": "bankier nie dobiera",
    r"podwoi\w+ stawkę": "zakład",
    r"100 (?:takich )?rąk|[%}] przypadków": "runda",
    r"\b(?:w|stół) Vegas": "Las Vegas",
    r"\b(?:para|wiersz\w*) (\d+),\1\b": "8-8, as 8,8 reads as a number",
}
ONLY_TYPED = ["face-up card"]
"""Spellings that are accepted from a learner and never shown."""


def lesson_texts(code):
    for lesson in shipped_lessons():
        for step in lesson.steps:
            texts = [step.say, step.hint, step.why, step.notes]
            if isinstance(step.task, Ask):
                texts.append(step.task.question)
                texts += [text for one in step.task.options for text in (one.text, one.why)]
            yield from (" ".join(text.versions.get(code, "").split()) for text in texts)


@pytest.mark.parametrize("wording", RETIRED)
def test_one_thing_has_one_polish_name(wording):
    shown = [one for one in catalogues.load("pl") if one.id and one.id not in ONLY_TYPED]
    texts = [text for one in shown for text in forms(one.string)]
    texts += lesson_texts("pl")
    texts += (catalogues.ROOT / "docs" / "przewodnik.md").read_text(encoding="utf-8").splitlines()
    found = [text for text in texts if re.search(wording, text, re.IGNORECASE)]
    assert found == [], RETIRED[wording]


def test_lessons_make_sense_on_paper():
    on_screen = re.compile(r"\b(?:klik|naciśnij|wpisz|click|press\b|type\b|enter\b)", re.IGNORECASE)
    texts = [*lesson_texts("pl"), *lesson_texts("en")]
    assert [text for text in texts if on_screen.search(text)] == []


def test_the_house_edge_has_one_precision(oczko):
    for command in (["rules"], ["chart"], ["lesson", "show", "edge"]):
        assert "0.498%" in oczko(*command).out


def test_no_screen_tells_a_finger_to_press_a_key():
    on_screens = [
        text
        for message in catalogues.source_strings()
        if any("app/" in path for path, _line in message.locations)
        for text in forms(message.id)
    ]
    assert "Main menu" in on_screens
    assert [text for text in on_screens if re.search(r"\b(Enter|Esc|digit|[Pp]ress)\b", text)] == []


@pytest.mark.parametrize(("code", "text"), [("en", "2027-01-09"), ("pl", "09.01.2027")])
def test_a_date_is_written_as_the_language_writes_it(code, text):
    with language.speaking(code):
        assert date_text(date(2027, 1, 9)) == text
