"""The steps that are a round of given cards: the learner plays (`deal`) or watches (`demo`)."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from random import Random
from typing import ClassVar, Self

from tutor.coach.grading import Decision, Verdict
from tutor.coach.replay import MovesError, replay
from tutor.exercises.exercise import MoveExercise
from tutor.exercises.pack import Pack
from tutor.game.chips import DEFAULT_BET, DEFAULT_STACK
from tutor.game.moves import Move, Situation
from tutor.game.rules import Rules
from tutor.game.script import Script
from tutor.game.shoe import OutOfCardsError
from tutor.game.table import Table
from tutor.inputs.amounts import check_bet
from tutor.inputs.cards import check_supply, parse_cards, parse_opening, parse_two_cards
from tutor.inputs.moves import parse_moves
from tutor.inputs.typed_yaml.nodes import Node
from tutor.inputs.typed_yaml.reading import Problems, flag, texts
from tutor.lessons.completion import Completion, SpareCards, complete_seats, played_out
from tutor.lessons.keys import (
    HINT,
    IF_WRONG,
    WHY,
    Holds,
    Key,
    StepForm,
    cards_key,
    flag_key,
    group_key,
    value_key,
)
from tutor.lessons.model import Lesson, Step, Task, TextFilter, Translations
from tutor.lessons.retries import NewCards, opening_of
from tutor.lessons.seats import (
    BET,
    CORRECT_MOVES,
    MOVES,
    SEATS,
    Seating,
    playable,
    read_amount,
    read_seats,
    require_cards,
    seats_at,
)
from tutor.lessons.slides import Slide, prose
from tutor.lessons.written import TEXT, Written
from tutor.messages import OczkoError, later
from tutor.play.scripted_table import MOST_BETS_IN_A_ROUND, TableScript
from tutor.play.walkthrough import Moment, moments, with_suits
from tutor.view.notes import Note, Tone, para
from tutor.view.scene import Scene
from tutor.wording.language import _
from tutor.wording.names import against, cards_text, move_name, situation_name
from tutor.wording.refusals import refusal_text

DEALER = cards_key(
    later("The dealer’s cards"),
    later("The upcard first. Oczko adds the second card if you pick none."),
    needed=True,
    most=2,
)
DEAL_KEYS = {
    "player": cards_key(
        later("The player’s cards"), needed=True, fewest=2, most=2, cards=parse_opening
    ),
    "dealer": DEALER,
    "draws": cards_key(later("Further cards"), later("In the order dealt, the dealer’s too.")),
    "bet": replace(BET, rare=True),
    "balance": value_key(
        later("The player’s chips"), later("Leave it empty for enough for any move."), rare=True
    ),
    "seats": SEATS,
}
_DEAL = group_key(DEAL_KEYS, later("Cards"), needed=True)
_MORE_THAN_A_ROUND_CAN_DRAW = 110


class WholeRound(Task):
    """A step that is a round. On paper, what follows a question would give its answer away."""

    def printed(self, slides: list[Slide]) -> tuple[Note, list[Slide]]:
        ends = (number for number, slide in enumerate(slides, 1) if slide.exercise)
        return [], slides[: next(ends, None)]

    def examined(self, slides: list[Slide], random: Random) -> list[Slide]:
        return [slide for slide in slides if slide.exercise][:1]


@dataclass(frozen=True)
class ScriptedRound(WholeRound):
    """A player's round of given cards. With None for `moves`, the chart's are played."""

    script: Script
    moves: tuple[Move, ...] | None
    line: int = field(compare=False)
    moves_line: int = field(compare=False)

    def decisions(self, rules: Rules) -> list[Situation]:
        played = moments(rules, self.script, self.moves)
        return [one.decision.situation for one in played if one.decision]

    def point(self, step: Step) -> str:
        return _("The round that began with {hand}.", hand=situation_name(opening_of(self.script)))

    def completion(self, rules: Rules) -> Completion:
        script, table, completion = self.script, next(iter(self.keys)), Completion()
        seated = script if isinstance(script, TableScript) else TableScript(**vars(script))
        seating = Seating(seated.neighbours, seated.place)
        spare = SpareCards(rules, (*script.player, *script.dealer), (*script.draws, *seating.cards))
        if seating.neighbours:
            seats = complete_seats(completion, table, rules, seating, script.dealer, spare)
            script = replace(seated, neighbours=seats)
        completion.turns["moves",] = played_out(rules, script, self.moves or (), spare)
        completion.cards[table, "draws"] = spare.drawn()
        return completion

    def with_bets_of(self, table: Table) -> Self:
        script, bet = self.script, table.nearest_bet(self.script.bet)
        if bet != script.bet:
            # In proportion, so that a stack too short for a double stays so.
            balance = (script.balance * bet / script.bet).to_integral_value()
            script = replace(script, bet=bet, balance=balance)
        if isinstance(script, TableScript):
            script = replace(script, neighbours=seats_at(script.neighbours, table))
        return replace(self, script=script)

    def _moments(self, step: Step) -> list[Moment]:
        script, _pack = with_suits(step.rules, self.script, Random(step.key))
        return moments(step.rules, script, self.moves)

    def _replay(self, rules: Rules, problems: Problems, mistake: bool) -> list[Decision] | None:
        """Reports its faults, and wrong moves unless they are meant. None if it cannot go on."""
        script, decisions = self.script, list[Decision]()
        neighbours = script.neighbours if isinstance(script, TableScript) else ()
        if not playable(rules, neighbours, script.dealer, problems):
            return None
        failure = None
        try:
            replay(rules, script, self.moves, lambda _round, one: decisions.append(one))
        except MovesError as error:
            failure = self.moves_line, error.problems[0].message, CORRECT_MOVES
        except OczkoError as error:
            advice = later("“draws” lists every further card in the order dealt, the dealer’s too.")
            failure = self.line, error.problems[0].message, advice
        except OutOfCardsError:  # The player had no move, and the dealer draws for the neighbours.
            report_missing_card(self.line, problems)
        for decision in () if mistake else decisions:
            report_move(decision, self.moves_line, problems)
        if failure:
            problems.add(*failure)
        return None if failure else decisions


@dataclass(frozen=True)
class Deal(ScriptedRound):
    """A round that the learner plays."""

    keys: ClassVar = {"deal": _DEAL, "moves": MOVES, "hint": HINT, "why": WHY, "if_wrong": IF_WRONG}
    forms = (
        StepForm(
            later("Hand to play"),
            later("You pick the cards. The learner plays, and the coach judges."),
        ),
    )
    plays = True

    @staticmethod
    def read(step: Written) -> "Deal | None":
        found = _read_round(step, step.keys["deal"])
        return Deal(*found) if found else None

    def prove(self, rules: Rules, problems: Problems) -> None:
        self._replay(rules, problems, mistake=False)

    def to_repeat(self, step: Step) -> str:
        """Only a round with a decision can be missed."""
        played = (one.decision for one in moments(step.rules, self.script, self.moves))
        moves = "; ".join(
            f"{cards_text(one.situation.cards)} – {move_name(one.move)}" for one in played if one
        )
        upcard = against(opening_of(self.script).upcard.value)
        return _("The round {against}: {moves}.", against=upcard, moves=moves)

    def renewed(self, lesson: Lesson, step: Step, random: Random) -> Step:
        script = NewCards(lesson, step.rules, random).round_like(self.script)
        return step.with_new_cards(replace(self, script=script, moves=None))

    def replayed(self, rules: Rules) -> Self | None:
        """With more cards if the chart's moves need them, unless the author gave the moves."""
        task, problems = replace(self, moves=None), Problems()
        if self.moves is None:
            with suppress(OczkoError, OutOfCardsError):
                more = self.completion(rules).cards["deal", "draws"]
                task = replace(task, script=replace(self.script, draws=(*self.script.draws, *more)))
        task.prove(rules, problems)
        return None if problems.found else task

    def reminder(self, step: Step) -> Moment:
        opening = Pack(step.rules, Random(step.key)).suited_situation(opening_of(self.script))
        scene = Scene.of_situation(step.rules, opening, self.script.bet)
        return Moment(scene, prose(step, _not_to_be_played, step.say))

    def slides(self, lesson: Lesson, step: Step, seed: int) -> list[Slide]:
        """Each decision is a question, and the round goes on with the lesson's move."""
        slides: list[Slide] = []
        for number, moment in enumerate(self._moments(step)):
            key, say = f"{step.key}/{number}", Translations() if number else step.say
            if moment.decision:
                exercise = MoveExercise.of(step.rules, moment.decision.situation, moment.scene)
                exercise = replace(exercise, prompt=prose(step, say, exercise.prompt))
                slides.append(Slide(key, moment.scene, exercise.prompt, exercise))
            else:
                slides.append(Slide(key, moment.scene, prose(step, say, moment.note, step.why)))
        return slides


@dataclass(frozen=True)
class Demo(ScriptedRound):
    """A round that the learner watches, with a comment on each move."""

    keys: ClassVar = {
        "demo": _DEAL,
        "moves": MOVES,
        "mistake": flag_key(later("Show a mistake on purpose")),
        "comments": Key(
            {"type": "array", "items": TEXT},
            Holds.LINES,
            later("Comments on the moves"),
            item=later("Comment on move {n}"),
            add=later("Add a comment on a move"),
        ),
        "why": WHY,
    }
    forms = (StepForm(later("Demonstration"), later("You pick the cards. The learner watches.")),)
    mistake: bool
    comments: tuple[Translations, ...]

    @staticmethod
    def read(step: Written) -> "Demo | None":
        if not (found := _read_round(step, step.keys["demo"])):
            return None
        mistake = step.read("mistake", flag, False)
        return Demo(*found, mistake, tuple(map(step.text_in, step.read("comments", texts, ()))))

    def prove(self, rules: Rules, problems: Problems) -> None:
        if (decisions := self._replay(rules, problems, self.mistake)) is None:
            return
        if self.mistake and all(one.verdict is Verdict.CORRECT for one in decisions):
            message = later("This is marked as a mistake, but every move in it is right.")
            problems.add(self.moves_line, message, later("Change “moves”, or remove “mistake”."))
        elif len(self.comments) > len(decisions):
            message = later("There are more comments than moves.")
            problems.add(self.moves_line, message, later("Put the closing words under “why”."))

    def reworded(self, holding: TextFilter) -> Self:
        return replace(self, comments=tuple(map(holding, self.comments)))

    def commented(self, step: Step) -> list[Moment]:
        *moves, ending = played = self._moments(step)
        shown = [Moment(played[0].scene, prose(step, step.say))] if step.say else []
        for one, comment in zip(moves, chain(self.comments, repeat(Translations())), strict=False):
            shown.append(replace(one, note=prose(step, comment, one.note)))
        return [*shown, replace(ending, note=prose(step, ending.note, step.why))]

    def slides(self, lesson: Lesson, step: Step, seed: int) -> list[Slide]:
        shown = enumerate(self.commented(step))
        return [Slide(f"{step.key}/{number}", one.scene, one.note) for number, one in shown]


def _read_round(
    step: Written, node: Node
) -> tuple[Script, tuple[Move, ...] | None, int, int] | None:
    """The fields of a `ScriptedRound`."""
    problems, before = step.problems, len(step.problems.found)
    moves = step.words("moves", parse_moves, None)
    table = step.inner(node, DEAL_KEYS)
    if len(problems.found) == before:
        require_cards(table, "player", "dealer")
    player = table.words("player", parse_opening, ())
    dealer = table.words("dealer", parse_two_cards, ())
    bet = table.read("bet", read_amount, DEFAULT_BET)
    balance = table.read("balance", read_amount, max(DEFAULT_STACK, MOST_BETS_IN_A_ROUND * bet))
    draws = table.words("draws", parse_cards, ())[:_MORE_THAN_A_ROUND_CAN_DRAW]
    seating = table.read("seats", lambda one: read_seats(one, table, with_player=True), Seating())
    with problems.at(table.line("bet")):
        check_bet(bet, balance)
    if len(problems.found) > before:
        return None
    script = Script(player, dealer, draws, bet, balance)
    if seating.neighbours:
        check_supply(step.rules, (*player, *dealer, *draws, *seating.cards))
        pack = Pack(step.rules, Random(0))
        player, dealer, draws = map(pack.suited, (player, dealer, draws))
        neighbours = seating.suited(pack).neighbours
        script = TableScript(player, dealer, draws, bet, balance, neighbours, seating.place)
    return script, moves, table.line("draws"), step.keys.get("moves", node).line


def _not_to_be_played() -> Note:
    return [para(_("Only a reminder: you will play other cards next."), Tone.WARNING)]


def report_missing_card(line: int, problems: Problems) -> None:
    problems.add(line, later("The dealer has to draw another card."), later("Add it to “draws”."))


def report_move(decision: Decision, line: int, problems: Problems) -> None:
    move, hand = move_name(decision.move), situation_name(decision.situation)
    advice = later("The right move is “{move}”.", move=decision.table.value)
    if decision.refusal:
        why = refusal_text(decision.situation, decision.refusal)
        message = later("{move} is illegal for {hand}. {why}", move=move, hand=hand, why=why)
        problems.add(line, message, advice)
    elif decision.verdict is Verdict.MISTAKE:
        problems.add(line, later("{move} is a mistake for {hand}.", move=move, hand=hand), advice)
