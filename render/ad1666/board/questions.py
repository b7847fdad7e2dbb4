"""What the moves by post ask. The referee's own reports keep their wording."""

from functools import cached_property

from content.ad1666.squares import edge_span
from content.translations import Translator
from render.ad1666.answers import yes_or_no
from render.ad1666.board import fight_choices, intention_words, status, terms
from render.ad1666.board.card_tests import card_texts, stake_text
from render.ad1666.board.labels import ANSWERS, QUESTIONS, VERBS
from render.ad1666.board.marks import MARKS, marks_in_view
from render.ad1666.mechanics import all_words
from render.ad1666.scenario import figures, labels, side_sentences
from render.ad1666.scenario.questions import ReportQuestions
from render.markup import dotted, lines, one_line
from render.presenter import Choice, Layout, Question
from rules.ad1666.board import activations, band_orders, counters, intending, intentions, orders
from rules.ad1666.board.card_tests import stake_summaries
from rules.ad1666.board.moves import WHAT
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import COLUMN, Board
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.ground import Route, distance
from rules.ad1666.model.play_state import Figure
from rules.ad1666.scenario import reinforcements
from rules.core.asking import YES, is_open
from rules.core.forms import Form
from rules.core.prompts import Field

_SQUARES = ("square", "to", "second_square", "captive_square")
_CARDS = ("lent", "added", "excess", "thrown", "aside")
_BUTTON_FIELDS = ("how", "verdict", "use", "alarm", "count", "deck", "became", "second_square")


def subject_of(board: Board, form: Form | None) -> Figure | None:
    """The figure on the board that a form is about, or else the one that this seat is moving."""
    named = board.figure.get(str(form.answers.get("figure"))) if form else None
    active = board.state.active
    figure = named or (board.active if active and active.seat == board.seat else None)
    figure = figure or activations.last_figure(board)
    return figure if figure and figure.id in board.state.at else None


class BoardQuestions:
    """Words the moves by post, and hands any other to `ReportQuestions`."""

    def __init__(self, tr: Translator, board: Board) -> None:
        self._tr, self._board = tr, board
        self._reports = ReportQuestions(tr, board)

    def verb(self, verb: str) -> str:
        if verb == "leave" and not self._board.ground.is_photo:
            return self._tr("Leave the board")
        if verb in all_words.VERBS_ON_MAP and not self._board.ground.is_photo:
            return self._tr(all_words.VERBS_ON_MAP[verb])
        if verb == "move" and not self._board.ground.is_photo:
            return self._tr("Go to a square…")
        if verb == intending.INTEND and (figure := intending.figure_intending(self._board)):
            first, *others = intentions.intentions(self._board, figure)
            # A lone intention is not asked for, so the button must say what it does.
            if not others:
                return intention_words.label(self._tr, self._board, figure, first)
        if verb == "done" and (figure := intending.figure_left_to_stay(self._board)):
            staying = intentions.holding(self._board, figure)
            return intention_words.label(self._tr, self._board, figure, staying)
        if verb.startswith(band_orders.PREFIX):
            figure = band_orders.on_offer(self._board)[verb][0]
            return intention_words.order_label(self._tr, self._board, verb, figure) or ""
        if verb in VERBS:
            return self._tr(VERBS[verb])
        fixes = labels.FIXES
        return self._tr(fixes[verb]) if verb in fixes else self._reports.verb(verb)

    def question(self, form: Form, field: Field) -> Question:
        tr, (name, _, number) = self._tr, field.name.partition(".")
        form = Form(str(form.answers.get(WHAT, form.verb)), form.answers, form.picked)
        if name == intending.INTENTION and (figure := intending.figure_intending(self._board)):
            told = tr(
                "{name}: what now?", name=figures.name_of(tr, self._board.content, figure.tag)
            )
            return Question(told, intention_words.choices(tr, self._board, figure))
        asked = QUESTIONS.get(f"{form.verb}.{name}") or QUESTIONS.get(name)
        if name == "fix":
            asked = labels.QUESTIONS[name]
        if asked is None:
            return self._reports.question(self._as_report(form), field)
        test = self._test(number) if number and name != "pairing" else None
        about = status.test_label(tr, self._board, test) if test else ""
        if YES in field.options:
            return yes_or_no(tr, dotted(about, tr(asked)))
        if name == "first_card" and test:
            offered = fight_choices.play_choices(tr, self._board, test, form.answers)
            profiles = fight_choices.profiles_text(tr, self._board, test)
            # A scenario files its rule for a test under the verb that calls it.
            hint = self._reports.hint(test.rule or "")
            # After the first melee, the panel's list of tests is no longer above the question.
            sides = self._note(test) if form.answers else None
            told = fight_choices.card_question(tr, self._board, test) or tr(asked)
            note = lines(sides, profiles, hint)
            return Question(told, offered, note=note, placeholder=tr("Play a card"))
        if name == "shot":
            return Question(tr(asked), fight_choices.shot_choices(tr, self._board))
        choices = _Choices(tr, self._board, form, test)
        layout: Layout = "buttons" if name in _BUTTON_FIELDS else "menu"
        listed = [
            Choice(each, self.verb(each)) if name in (WHAT, "fix") else choices.of(name, each)
            for each in field.options
        ]
        note = self._note(test) if test and name == "verdict" else ""
        if name == "ordered":
            note = tr("They follow it turn after turn, and take its tests with the top card.")
        is_order = name == "ordered" or form.verb in ("queue_move", "queue_stay")
        if is_order and is_open(activations.activate, self._board):
            note = lines(note, tr("It is your go, so the first of these is played at once."))
        none = tr("Nobody") if name == "ordered" else tr("None")
        if form.verb == "arrive":
            note = self._entering(form)
        return Question(tr(asked), listed, layout, 5, note, none)

    def _entering(self, form: Form) -> str:
        """Who is being brought in. A lone reinforcement has not been asked for."""
        board = self._board
        named = board.figure.get(str(form.answers.get("arrival")))
        figure = named or reinforcements.candidates(board, board.my_side)[0]
        return self._tr(
            "Entering: {figure}", figure=figures.told(self._tr, board.content, figure.tag)
        )

    def _as_report(self, form: Form) -> Form:
        """The form as a table would have it: with its figure, and under the mechanic's own verb."""
        board = self._board
        actor = all_mechanics.figure_due_to_act(board) or board.active
        answers = ({"figure": actor.id} if actor else {}) | form.answers
        if form.verb == "activate":
            move = all_mechanics.move_on_activating(board, board.figure[str(answers["figure"])])
            return Form(move.verb if move else form.verb, answers)
        return Form(form.verb, answers)

    def _test(self, number: str) -> CardTest:
        return next(each for each in self._board.state.tests if str(each.id) == number)

    def _note(self, test: CardTest) -> str:
        tr, content = self._tr, self._board.content
        stakes = stake_summaries(self._board, test)
        unseen = None if test.is_shown else ""
        played = (stake_text(tr, content, stake, unseen) for stake in stakes)
        return lines(*played, card_texts(tr, content, stakes))


class _Choices:
    """Words each answer that one question offers."""

    def __init__(self, tr: Translator, board: Board, form: Form, test: CardTest | None) -> None:
        self._tr, self._board, self._form, self._test = tr, board, form, test

    @cached_property
    def _mover(self) -> Figure | None:
        is_walk = self._form.verb in ("move", "queue_move") and not self._board.ground.is_photo
        return subject_of(self._board, self._form) if is_walk else None

    @cached_property
    def _routes(self) -> dict[str, Route]:
        board, figure = self._board, self._mover
        assert figure is not None
        start = orders.start_of_next(board, figure) if self._form.verb == "queue_move" else None
        return activations.routes_for(board, figure, start)

    def _square(self, square: str) -> Choice:
        tr, board, mover = self._tr, self._board, self._mover
        marked = marks_in_view(board)
        marks = [tr(MARKS[mark].name) for mark, squares in marked.items() if square in squares]
        terrain = terms.TERRAIN.get(board.ground.terrain[square])
        way = seen = None
        if mover:
            route, way = self._routes.get(square), f"⚠️ {tr('no open way')}"
            if route and not route.is_locked:
                way = terms.way_text(tr, route.points, [kind for kind, _ in route.crossed])
            count = sum(board.sees(square, board.square_of(f)) for f in board.enemies_of(mover))
            seen = tr("enemies in sight: {count}", count=count) if count else None
        return Choice(square, square, dotted(way, seen, terrain and tr(terrain), *marks))

    def _column(self, column: str) -> Choice:
        figure = subject_of(self._board, self._form)
        square = self._board.square_of(figure) if figure else " "
        note = self._tr("now on {square}", square=square) if square[0] == column else ""
        return Choice(column, column, note)

    def _figure(self, field: str, figure: Figure) -> Choice:
        tr, board = self._tr, self._board
        about = figures.condition(tr, board, figure)
        tester = board.figure.get(str(self._form.answers.get("tester"))) or board.active
        if (
            field == "target"
            and tester
            and tester.id in board.state.at
            and not board.ground.is_photo
        ):
            here, there = board.square_of(tester), board.square_of(figure)
            sight = tr("in sight") if board.sees(here, there) else tr("out of sight")
            about = dotted(tr("distance {count}", count=distance(here, there)), sight, about)
        return Choice(figure.id, figures.label(tr, board, figure), about)

    def of(self, field: str, value: str) -> Choice:
        if f"{field}.{value}" in ANSWERS:
            return Choice(value, self._tr(ANSWERS[f"{field}.{value}"]))
        if field in _SQUARES:
            return self._square(value)
        if field == "pairing":
            return fight_choices.pairing_choice(self._tr, self._board, value)
        if field == COLUMN:
            return self._column(value)
        if value in self._board.figure:
            return self._figure(field, self._board.figure[value])
        label = self._card_label(field, value) or self._board_label(field, value) or value
        return Choice(value, label[:1].upper() + label[1:])

    def _card_label(self, field: str, value: str) -> str | None:
        tr, board = self._tr, self._board
        match field:
            case _ if field in _CARDS:
                return terms.valued(tr, board.content, value)
            case "purpose":
                return tr(terms.PURPOSES[value])
            case "use":
                return tr(status.USES[value])
            case "deck":
                return terms.deck_text(tr, value)
            case "test_modifier":
                return f"{int(value):+}"
            case "contest":
                test = next(each for each in board.state.tests if str(each.id) == value)
                return status.test_label(tr, board, test)
            case "verdict" if self._test:
                stake = next(each for each in self._test.stakes if each.side == value)
                if not stake.figure:
                    return f"{figures.BADGES[stake.side]} {tr(side_sentences.WINS[stake.side])}"
                name = figures.label(tr, board, board.figure[stake.figure])
                return tr("{name} wins", name=name)
        return None

    def _board_label(self, field: str, value: str) -> str | None:
        tr, board = self._tr, self._board
        match field:
            case "door":
                kind = board.ground.edges[edge_span(value)[0]]
                return f"{terms.edge_text(value)}: {tr(terms.EDGES[kind])}"
            case "became":
                return next(tr(name) for kind, name in terms.EDGES.items() if kind == value)
            case "terrain":
                return next(tr(name) for kind, name in terms.TERRAIN.items() if kind == value)
            case "counter":
                name = counters.counter_names(board)[int(value)]
                return one_line(terms.counter_name(tr, name)) or "?"
        return None
