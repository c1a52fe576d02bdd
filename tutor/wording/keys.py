"""What keys are called on the screen."""

from tutor.wording.language import _

_SIGNS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "-": "−"}


def key_name(key: str) -> str:
    return _("Space") if key == " " else _SIGNS.get(key, key.title())
