"""Scenes and exercises as notes, for paper."""

from dataclasses import replace
from string import ascii_lowercase

from tutor.practice.exercise import ChoiceExercise, Exercise, MoveExercise, offered_moves
from tutor.practice.scene import Scene
from tutor.wording.language import _
from tutor.wording.names import cards_text, move_name
from tutor.wording.notes import CardRow, Note, Paragraph, Span, Tone, para


def scene_note(scene: Scene | None, bets: bool = False) -> Note:
    if scene is None:
        return []
    note: Note = [CardRow(scene.dealer, _("Dealer"), scene.hole_card)] if scene.dealer else []
    return note + [
        CardRow(
            hand.cards,
            _("Player, bet {bet}", bet=hand.bet) if bets and scene.dealer else _("Player"),
        )
        for hand in scene.hands
        if hand.cards
    ]


def scene_line(scene: Scene | None) -> Note:
    rows = [row for row in scene_note(scene) if isinstance(row, CardRow)]
    return (
        [para(" · ".join(f"{row.label}: {cards_text(row.cards)}" for row in rows), Tone.MUTED)]
        if rows
        else []
    )


def question_note(exercise: Exercise) -> Note:
    note = [
        *exercise.prompt(),
        *scene_note(exercise.scene, bets=not isinstance(exercise, MoveExercise)),
    ]
    if isinstance(exercise, ChoiceExercise):
        if exercise.several:
            note.append(para(_("More than one answer is right."), Tone.MUTED))
        choices = zip(ascii_lowercase, exercise.choices, strict=False)
        return note + [para(choice.text(), bullet=f"{letter})") for letter, choice in choices]
    if isinstance(exercise, MoveExercise):
        moves = offered_moves(exercise.rules, exercise.situation)
        return [*note, para("   ".join(f"☐\xa0{move_name(move)}" for move in moves))]
    return [*note, para("…" * 24, lead=_("Answer:"))]


def key_text(exercise: Exercise) -> str:
    """The right answer as an answer key gives it."""
    answer = exercise.reply_text(exercise.right_reply)
    if isinstance(exercise, ChoiceExercise):
        letters = (ascii_lowercase[int(n)] for n in exercise.right_reply.split(","))
        return f"{', '.join(letters)}) {answer}"
    return answer


def numbered(number: int, note: Note) -> Note:
    first = note[0] if note else None
    if not isinstance(first, Paragraph):
        return [para("", lead=f"{number}."), *note]
    return [replace(first, spans=(Span(f"{number}. ", bold=True), *first.spans)), *note[1:]]
