"""`make locales`: collect the source's strings, and bring every catalogue up to date.

With a language code as its argument, it starts a catalogue for that language.
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tutor.wording.po_files import compile_catalogue

ROOT = Path(__file__).parent.parent
_KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def source_strings() -> Catalog:
    template = Catalog(project="Oczko")
    for folder in ("tutor", "tools/dist"):
        for file, _line, text, _notes, context in extract_from_dir(
            ROOT / folder, keywords=_KEYWORDS
        ):
            template.add(text, locations=[(Path(folder, file).as_posix(), None)], context=context)
    return template


def path_of(language: str) -> Path:
    return ROOT / "locales" / language / "LC_MESSAGES" / "oczko.po"


def load(language: str) -> Catalog:
    if not path_of(language).exists():
        return Catalog(language, header_comment="# Oczko", project="Oczko", fuzzy=False)
    with path_of(language).open("rb") as file:
        return read_po(file)


def save(language: str, catalogue: Catalog) -> None:
    path = path_of(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".json").write_bytes(compile_catalogue(path))


def main() -> None:
    template = source_strings()
    for language in {*sys.argv[1:], *(path.name for path in (ROOT / "locales").iterdir())}:
        catalogue = load(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        save(language, catalogue)
        missing = sum(
            not all(m.string if m.pluralizable else [m.string]) for m in catalogue if m.id
        )
        print(f"{language}: {len(catalogue)} strings, {missing} to translate")


if __name__ == "__main__":
    main()
