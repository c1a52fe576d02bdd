"""The three themes. Every meaning that a colour has is also in a sign, a letter or a word."""

from functools import cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme as TextualTheme

from tutor.progress.settings import Theme

# Dark, light, and no colour. Each was also checked as a 256-colour terminal rounds it.
_INKS = {
    "base": ("#e6e9e4 on #141a18", "#1d2421 on #f7f5ee", "default on default"),
    "bar": ("on #222c28", "on #e4e1d4", "none"),
    "hover": ("on #303d37", "on #e9e6d8", "underline"),
    "brand": ("bold #1d1d1d on #f2c14e", "bold #ffffff on #1a6b45", "bold reverse"),
    "key": ("bold #f2c14e", "bold #8a2d00", "bold"),
    "bold": ("bold", "bold", "bold"),
    "italic": ("italic", "italic", "italic"),
    "link": ("underline", "underline", "underline"),
    "pointed-at": ("reverse", "reverse", "bold underline"),
    "plain": ("none", "none", "none"),
    "heading": ("bold #ffffff", "bold #000000", "bold"),
    "muted": ("#9aa8a1", "#5a645f", "none"),
    "faint": ("#46534d", "#bdbaac", "dim"),
    "edge": ("#4fa578", "#1f6b48", "none"),
    "good": ("bold #6fdc8c", "bold #146c32", "bold"),
    "warning": ("bold #ffc857", "bold #8a5300", "bold"),
    "bad": ("bold #ff8a80", "bold #b3261e", "bold"),
    "alert": ("bold #1d1d1d on #ffc857", "bold #1d1d1d on #ffd67e", "bold reverse"),
    "selected": ("bold #ffffff on #1f6b48", "bold #ffffff on #1f6b48", "bold reverse"),
    "entry": ("#ffffff on #2d3934", "#000000 on #e9e6d8", "underline"),
    "felt": ("#eaf5ee on #0f5e2f", "#ffffff on #17702f", "none"),
    "felt-print": ("#9fd0b3", "#c6ead5", "none"),
    "felt-gold": ("bold #ffd866", "bold #ffe48f", "bold"),
    "felt-active": ("bold #1d1d1d on #ffd866", "bold #1d1d1d on #ffe48f", "bold reverse"),
    "card": ("bold #16181a on #fdfcf7", "bold #16181a on #ffffff", "bold"),
    "card-red": ("#c4161c", "#c4161c", "none"),
    "card-gold": ("#c98a00", "#c98a00", "none"),
    "card-face": ("#16181a on #f8dcb8", "#16181a on #f8dcb8", "none"),
    "card-edge": ("not bold #8c9290", "not bold #8c9290", "not bold"),
    "card-back": ("not bold #7f9bd6 on #27407c", "not bold #7f9bd6 on #27407c", "not bold"),
    "chip-white": ("#eceae2", "#a9a79c", "none"),
    "chip-pink": ("#f29ac0", "#d9679a", "none"),
    "chip-red": ("#e5484f", "#c62f39", "none"),
    "chip-blue": ("#4d8ae6", "#2a68c0", "none"),
    "chip-green": ("#33b36b", "#178a4a", "none"),
    "chip-black": ("#6c727b", "#16181a", "none"),
    "chip-purple": ("#a274e0", "#7a48b8", "none"),
    "chip-yellow": ("#ecc53a", "#c49a00", "none"),
    "chip-orange": ("#f08c33", "#e07b22", "none"),
    "chip-brown": ("#a8744a", "#8a5a34", "none"),
    "qr": ("#000000 on #ffffff", "#000000 on #ffffff", "reverse"),
    "primary": ("#1d1d1d on #f2c14e", "#1d1d1d on #f2c14e", "reverse"),
    "button": ("#e6e9e4 on #37443e", "#1d2421 on #d9d5c5", "reverse"),
    "button-shape": ("none", "none", "reverse not bold not italic not underline"),
    "lit": ("none", "none", "reverse underline"),
    "off": ("#8b9892 on #1e2623", "#6f7772 on #ebe8dd", "none"),
    "hit": ("#ffffff on #2c7a4b", "#0c2e1a on #b5e3c4", "none"),
    "stay": ("#ffffff on #a8403a", "#40100c on #f5bdb6", "reverse"),
    "double": ("#ffffff on #2f66b3", "#0b2347 on #b3d0f7", "bold"),
    "split": ("#1d1d1d on #e0b040", "#3a2b00 on #f7dc86", "bold underline"),
    "surrender": ("#ffffff on #7a52a8", "#2b1547 on #d8c3f0", "italic"),
    "insure": ("#ffffff on #2f66b3", "#0b2347 on #b3d0f7", "none"),
    "decline": ("#ffffff on #55645d", "#1d2421 on #d9d5c5", "none"),
    "known": ("#ffffff on #2c7a4b", "#0c2e1a on #b5e3c4", "none"),
    "shaky": ("#1d1d1d on #e0b040", "#3a2b00 on #f7dc86", "bold"),
    "missed": ("bold #ffffff on #c62828", "bold #ffffff on #c62828", "bold reverse"),
    "unseen": ("#8b9892 on #1e2623", "#6f7772 on #ebe8dd", "none"),
    "cursor": ("bold #000000 on #ffffff", "bold #ffffff on #1d2421", "bold"),
}
_IN_THE_STYLESHEET = (
    *("bar", "hover", "key", "muted", "faint", "edge", "selected", "entry", "cursor", "off"),
    *("primary", "button", "hit", "stay", "double", "split", "surrender", "insure", "decline"),
)
"""Each gives two variables: `$hit` is the colour of the text, and `$hit-ground` is behind it."""
_WITH_A_TEXT_STYLE = ("hover", "selected", "entry", "button")
"""These give a third, such as `$hover-style`."""
_TINT = 0.15
"""Of a button under the pointer."""


@cache
def style_of(theme: Theme, names: str) -> Style:
    column = list(Theme).index(theme)
    style = Style.combine([Style(), *(Style.parse(_INKS[name][column]) for name in names.split())])
    if "lit" in names.split() and style.bgcolor:
        light = Color.from_rich_color(style_of(theme, "base").color)
        style += Style(bgcolor=Color.from_rich_color(style.bgcolor).blend(light, _TINT).rich_color)
    return style


def textual_theme(theme: Theme) -> TextualTheme:
    def ink(name: str) -> str:
        return _colours(theme, name)[0]

    def ground(name: str) -> str:
        return _colours(theme, name)[1]

    variables = {name: ink(name) for name in _IN_THE_STYLESHEET}
    variables |= {f"{name}-ground": ground(name) for name in _IN_THE_STYLESHEET}
    variables |= {f"{name}-style": _text_style(theme, name) for name in _WITH_A_TEXT_STYLE}
    variables |= {
        "ansi-background": ground("base"),
        "ansi-foreground": ink("base"),
        "scrollbar": ink("muted"),
        "scrollbar-hover": ink("key"),
        "scrollbar-active": ink("key"),
        **{f"scrollbar-background{when}": ground("bar") for when in ("", "-hover", "-active")},
    }
    return TextualTheme(
        name=theme,
        dark=theme is not Theme.LIGHT,
        ansi=theme is Theme.MONO,
        primary=ground("primary"),
        foreground=ink("base"),
        background=ground("base"),
        surface=ground("base"),
        variables=variables,
    )


def css_variables(theme: Theme) -> dict[str, str]:
    ours = textual_theme(theme)
    return ours.to_color_system().generate() | ours.variables


def _text_style(theme: Theme, name: str) -> str:
    return str(style_of(theme, name).without_color)


def _colours(theme: Theme, name: str) -> list[str]:
    style = style_of(theme, f"base {name}")
    return [
        colour.name if colour and not colour.is_default else "ansi_default"
        for colour in (style.color, style.bgcolor)
    ]
