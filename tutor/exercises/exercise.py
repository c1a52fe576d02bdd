"""A question, an answer, a verdict. Drills, exams, lessons, votes and worksheets all use it.

Texts are functions, so that a question can change language while it is being asked. A reply is
a string: a move's name, positions of choices such as "0,2", or what was typed.
"""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from tutor.coach.cases import key_of, topic_of
from tutor.coach.explanation import Explanation
from tutor.coach.grading import Decision, Verdict, grade
from tutor.coach.key_plays import deviation_item
from tutor.exercises.scene_notes import scene_text
from tutor.game.chips import DEFAULT_BET
from tutor.game.moves import INSURANCE_MOVES, PLAYING_MOVES, Move, Situation, is_even_money
from tutor.game.rules import Rules, Surrender
from tutor.inputs.typed_answers import MatchedAnswer, match_answer
from tutor.progress.records import Answer, Facts, Source, situation_facts
from tutor.view.marks import Mark
from tutor.view.notes import Note, Paragraph, Span, Tone, heading, images_in, para, sentences
from tutor.view.scene import Scene
from tutor.wording.coaching import advice_note, decision_note
from tutor.wording.language import _, current_reader, for_trainees
from tutor.wording.names import against, cards_text, move_name, situation_in_full, situation_name
from tutor.wording.phrases import Phrase, Prose

NO_REPLY = ""


@dataclass(frozen=True)
class Marked:
    item: str
    rules: Rules
    verdict: Verdict
    note: Prose
    cost: float = 0.0
    facts: Facts = field(default_factory=dict)

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.CORRECT

    def as_answer(self, at: float, source: Source, seconds: float, helped: bool = False) -> Answer:
        topic = source if source == Source.CHART else topic_of(self.item)
        graded = self.verdict, self.rules, helped, self.cost, seconds, self.facts
        return Answer(at, source, topic, self.item, *graded)


def marked_decision(decision: Decision, note: Prose) -> Marked:
    """An illegal move shows a gap in the rules, not in the strategy."""
    item = deviation_item(decision) or key_of(decision.rules, decision.situation)
    if decision.refusal:
        item = f"rules:{decision.refusal.rule}"
    facts = situation_facts(decision.situation, decision.move)
    return Marked(item, decision.rules, decision.verdict, note, decision.cost, facts)


@dataclass(frozen=True)
class Exercise(ABC):
    scored: ClassVar = True
    item: str
    rules: Rules
    scene: Scene | None
    prompt: Prose

    @property
    @abstractmethod
    def right_reply(self) -> str: ...

    @abstractmethod
    def mark(self, reply: str) -> Marked: ...

    @abstractmethod
    def reply_text(self, reply: str) -> str: ...

    @abstractmethod
    def explanation(self) -> Note:
        """The right answer and why, for someone who has not answered."""

    def label(self) -> str:
        asked = sentences(self.prompt())
        if self.scene is None:
            return asked
        if self.scene.neighbours and self.scene.active is None:
            # No hand is pointed at, so any seat may decide the answer.
            return f"{asked} ({scene_text(self.scene)})"
        hands = " | ".join(cards_text(hand.cards) for hand in self.scene.hands if hand.cards)
        dealer = cards_text(self.scene.dealer)
        with for_trainees(self.scene.learner_deals):
            cards = _("{hands}; dealer: {dealer}", hands=hands, dealer=dealer) if dealer else hands
        return f"{asked} ({cards})" if cards else asked


@dataclass(frozen=True)
class MoveExercise(Exercise):
    situation: Situation
    bet: Decimal = DEFAULT_BET
    why: Prose = list
    """A lesson's own words, after the coach's."""

    @classmethod
    def of(cls, rules: Rules, situation: Situation, scene: Scene | None = None) -> "MoveExercise":
        scene = scene or Scene.of_situation(rules, situation)
        item, bet = key_of(rules, situation), min(hand.bet for hand in scene.hands)
        return cls(
            item,
            rules,
            scene,
            partial(move_prompt, situation, scene.totals, is_even_money(rules, situation)),
            situation,
            bet,
        )

    @property
    def right_reply(self) -> str:
        return Explanation(self.rules, self.situation).right

    def mark(self, reply: str) -> Marked:
        if reply == NO_REPLY:
            facts = Explanation(self.rules, self.situation)
            stored = situation_facts(self.situation, facts.rival) | {"move": None}
            others = [value for move, value in facts.values.items() if move is not facts.right]
            cost = max(facts.values[facts.right] - max(others, default=0.0), 0.0)
            return Marked(self.item, self.rules, Verdict.MISTAKE, self.explanation, cost, stored)
        decision = grade(self.rules, self.situation, Move(reply))

        def note() -> Note:
            after = self.explanation()[:1] if decision.refusal else []
            return [*decision_note(decision, self.bet), *after, *self.why()]

        return marked_decision(decision, note)

    def reply_text(self, reply: str) -> str:
        return reply and move_name(Move(reply))

    def explanation(self) -> Note:
        return [*advice_note(Explanation(self.rules, self.situation), self.bet), *self.why()]

    def label(self) -> str:
        return situation_in_full(self.situation)


def offered_moves(rules: Rules, situation: Situation) -> tuple[Move, ...]:
    """The moves that get a button, allowed now or not."""
    if situation.insurance_offered:
        return INSURANCE_MOVES
    return PLAYING_MOVES[:-1] if rules.surrender is Surrender.NONE else PLAYING_MOVES


def move_prompt(situation: Situation, total_shown: bool = True, even_money: bool = False) -> Note:
    if even_money:
        text = _(
            "It is insurance by another name: you get 1:1 whatever the dealer has. If you refuse, "
            "you get 3:2, or a push if the dealer has a Blackjack too."
        )
        return [heading(_("Your Blackjack is against an ace. Do you take even money?")), para(text)]
    if situation.insurance_offered:
        return [
            heading(_("The dealer shows an ace. Do you take insurance?")),
            para(_("It costs half your bet, and pays 2:1 if the dealer has a Blackjack.")),
        ]
    hand = f"{cards_text(situation.cards)} {against(situation.upcard.value)}"
    if total_shown:
        hand = situation_name(situation)
    note: Note = [heading(_("What do you play?"))]
    if not current_reader().listens:
        note.append(para(f"{hand}."))
    if situation.after_split:
        note.append(para(_("This hand comes from a split.")))
    if not situation.can_pay:
        note.append(para(_("You have too few chips for an extra bet.")))
    return note


@dataclass(frozen=True)
class Choice:
    text: Phrase
    right: bool = False
    feedback: Prose = list
    drawn: Prose = list
    """In place of its text, if it has a picture or a table."""


@dataclass(frozen=True)
class ChoiceExercise(Exercise):
    choices: tuple[Choice, ...]
    why: Prose
    order: tuple[int, ...] = field(default=(), kw_only=True)
    """The choices' positions as they are shown. A reply names them as they are in `choices`."""
    keeps_order: bool = field(default=False, kw_only=True)

    @property
    def shown(self) -> list[tuple[int, Choice]]:
        return [(index, self.choices[index]) for index in self.order or range(len(self.choices))]

    def mixed(self, random: Random) -> "ChoiceExercise":
        if self.keeps_order:
            return self
        count = len(self.choices)
        return dataclasses.replace(self, order=tuple(random.sample(range(count), count)))

    @property
    def several(self) -> bool:
        return sum(choice.right for choice in self.choices) > 1

    @property
    def right_reply(self) -> str:
        return ",".join(str(n) for n, choice in enumerate(self.choices) if choice.right)

    def mark(self, reply: str) -> Marked:
        right = reply == self.right_reply

        def note() -> Note:
            chosen = [one for one in self._chosen(reply) if right or not one.right]
            feedback = [block for choice in chosen for block in _remark_on(choice)]
            if reply and not (right or feedback):
                own = _("Your answer: {answer}", answer=self.reply_text(reply))
                feedback = [para(own, Tone.MUTED)]
            verdict = _verdict_line(right, self.reply_text(self.right_reply))
            return [verdict, *([] if right else self._right_pictures()), *feedback, *self.why()]

        return Marked(self.item, self.rules, _verdict(right), note)

    def reply_text(self, reply: str) -> str:
        return "; ".join(choice.text() for choice in self._chosen(reply))

    def explanation(self) -> Note:
        answer = _answer_line(self.reply_text(self.right_reply))
        return [answer, *self._right_pictures(), *self.why()]

    def _right_pictures(self) -> Note:
        return [image for one in self.choices if one.right for image in images_in(one.drawn())]

    def _chosen(self, reply: str) -> list[Choice]:
        return [choice for n, choice in self.shown if str(n) in reply.split(",")]


@dataclass(frozen=True)
class PollExercise(ChoiceExercise):
    """Choices of which none is right, so that no reply is a mistake."""

    scored: ClassVar = False

    def mark(self, reply: str) -> Marked:
        def note() -> Note:
            own = heading(_("Your answer: {answer}", answer=self.reply_text(reply)))
            remarks = [block for choice in self._chosen(reply) for block in choice.feedback()]
            return [own, *remarks, *self.explanation()]

        return Marked(self.item, self.rules, Verdict.CORRECT, note)

    def explanation(self) -> Note:
        return [para(_("This is a poll: no answer is right or wrong."), Tone.MUTED), *self.why()]


@dataclass(frozen=True)
class TypedExercise(Exercise):
    accepted: Callable[[], Sequence[str]]
    """The first is the one to show."""
    why: Prose
    wrong: Callable[[], Sequence[str]] = tuple
    near: Callable[[str], bool] = field(default=lambda reply: False, kw_only=True)
    """Whether a number that is not the answer is close enough to it."""
    tolerance: str = field(default="", kw_only=True)

    @property
    def answer_text(self) -> str:
        return f"{self.right_reply} (±{self.tolerance})" if self.tolerance else self.right_reply

    @property
    def right_reply(self) -> str:
        return self.accepted()[0]

    def mark(self, reply: str) -> Marked:
        found: MatchedAnswer | None = match_answer(reply, self.accepted(), self.wrong())
        right = bool(found) or self.near(reply)

        def note() -> Note:
            lines: Note = [_verdict_line(right, self.answer_text)]
            if found and found.typo:
                lines.append(para(_("Mind the spelling: {word}.", word=found.spelling)))
            elif reply and not found:
                lines.append(para(_("Your answer: {answer}", answer=reply), Tone.MUTED))
            return [*lines, *self.why()]

        return Marked(self.item, self.rules, _verdict(right), note)

    def reply_text(self, reply: str) -> str:
        return reply

    def explanation(self) -> Note:
        return [_answer_line(self.answer_text), *self.why()]


def shuffled(random: Random, right: Choice, wrong: Sequence[Choice]) -> tuple[Choice, ...]:
    choices = [right, *wrong]
    random.shuffle(choices)
    return tuple(choices)


def yes_or_no(yes: bool) -> tuple[Choice, ...]:
    return Choice(lambda: _("Yes"), yes), Choice(lambda: _("No"), not yes)


def _remark_on(choice: Choice) -> Note:
    """After the right answer, a bare remark on a wrong one would seem to deny it."""
    match choice.feedback():
        case [Paragraph() as first, *rest] if not choice.right:
            chosen = _("You chose “{answer}”.", answer=choice.text().removesuffix("."))
            return [replace(first, spans=(Span(f"{chosen} "), *first.spans)), *rest]
        case note:
            return note


def _verdict(right: bool) -> Verdict:
    return Verdict.CORRECT if right else Verdict.MISTAKE


def _verdict_line(right: bool, answer: str) -> Paragraph:
    if right:
        return para(_("Correct: {answer}", answer=answer), Tone.GOOD, mark=Mark.RIGHT)
    return para(_("It should be: {answer}", answer=answer), Tone.BAD, mark=Mark.WRONG)


def _answer_line(answer: str) -> Paragraph:
    return heading(_("The right answer: {answer}", answer=answer))
