"""Numbers, percentages and counted things."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from math import ceil

from tutor.wording.language import _, current_language, format_number, ngettext, pgettext


def number(value: float | Decimal, places: int | None = None) -> str:
    if places is None:
        return format_number(value)
    return format_number(
        round(float(value), places) + 0, "#,##0" + ("." + "0" * places if places else "")
    )


def ungrouped(typed: str) -> str:
    """A typed `1,000` as `1000`, in a language that writes its thousands so."""
    grouped = re.fullmatch(r"\s*[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?\s*", typed)
    return typed.replace(",", "") if grouped and "," in number(10_000) else typed


def signed(value: float | Decimal, places: int | None = None) -> str:
    shown = value if places is None else round(float(value), places)
    return ("+" if shown > 0 else "") + number(value, places)


def percent(share: float, places: int = 0) -> str:
    """A chance that is neither impossible nor certain is never shown as 0% or 100%."""
    while places < 2 and 1e-9 < share < 1 - 1e-9 and round(share * 100, places) in (0, 100):
        places += 1
    return _("{number}%", number=number(share * 100, places))


def progress_text(progress: tuple[int, int], working: bool) -> str:
    """The program's own work is told in per cent, so that it is not taken for steps to make."""
    done, total = progress
    return percent(done / total) if working else f"{done}/{total}"


def chips(amount: Decimal) -> str:
    if amount == amount.to_integral_value():
        return ngettext("{n} chip", "{n} chips", int(amount))
    # gettext has no plural form for fractions, and Polish needs one.
    return pgettext("a fraction such as 7.5", "{n} chips", n=amount)


def about_chips(amount: float) -> str:
    """An average, rounded as far as it can be without becoming zero."""
    size = abs(amount)
    places = 0 if size >= 9.5 else 1 if size >= 0.1 else 2 if size >= 0.01 else 4
    return chips(round(Decimal(size), places))


def decks(count: int) -> str:
    return ngettext("{n} deck", "{n} decks", count)


def listing(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{items} and {last}", items=", ".join(items[:-1]), last=items[-1])


def seconds_text(seconds: float) -> str:
    return _("{n} s", n=number(seconds, 1))


def clock_text(seconds: float) -> str:
    """Time that is left, such as "4:05"."""
    minutes, rest = divmod(max(ceil(seconds), 0), 60)
    return f"{minutes}:{rest:02}"


def date_text(day: date) -> str:
    """Such as "2027-01-09", and in Polish "09.01.2027"."""
    year, month, number = day.isoformat().split("-")
    return pgettext("a date", "{year}-{month}-{day}", year=year, month=month, day=number)


def moment_text(at: float) -> str:
    moment = datetime.fromtimestamp(at)
    return f"{date_text(moment.date())} {moment:%H:%M}"


def day_text(day: date) -> str:
    """Such as "Saturday, 9 January"."""
    from babel import Locale  # Slow to load.

    names = Locale(current_language())
    weekday, month = names.days["format"]["wide"], names.months["format"]["wide"]
    return f"{weekday[day.weekday()]}, {day.day} {month[day.month]}"


def short_day(day: date) -> str:
    """Such as "9 Jan"."""
    from babel import Locale

    return f"{day.day} {Locale(current_language()).months['format']['abbreviated'][day.month]}"
