import pytest

from tutor.wording.glossary import BY_ID, SIX_TERMS, find_term, search, spellings, terms_in
from tutor.wording.language import say, use_language
from tutor.wording.notes import para
from tutor.wording.terms import TERMS


def test_the_six_terms_have_the_polish_of_the_rules():
    use_language("pl")
    assert [say(BY_ID[name].name) for name in SIX_TERMS] == [
        "DEAL (rozdawaj)",
        "HIT (dodatkowa)",
        "STAY (pozostanie)",
        "SPLIT (rozdzielenie)",
        "DOUBLE DOWN (podwojenie stawki)",
        "INSURANCE (ubezpieczenie)",
    ]


@pytest.mark.parametrize(
    ("typed", "term"),
    [("krupier", "dealer"), ("STAND", "stay"), ("miekka reka", "soft-hand"), ("pas", "stay")],
)
def test_a_term_is_found_by_what_people_say(typed, term):
    assert find_term(typed).id == search(typed)[0].id == term


def test_no_name_belongs_to_two_terms():
    assert [name for term in TERMS for name in spellings(term) if find_term(name) is not term] == []


def test_inflected_words_lead_to_their_terms():
    use_language("pl")
    text = "Po furze bankiera miękkiej ręce pomaga karta zakryta w sabocie."
    assert terms_in([para(text)]) == ["bust", "soft-hand", "hole-card", "shoe"]
