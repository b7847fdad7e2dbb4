"""A game by post played by its rules alone, with standing orders followed as the bot does."""

from rules.ad1666.board import phases
from rules.ad1666.board.all_rules import RULES
from rules.ad1666.draft.settings import map_counts
from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.sums import Outcome
from rules.ad1666.reasons.board import BoardTestsFirst
from rules.ad1666.reasons.movement import MovementReason
from rules.core import forms
from rules.core.prompts import Action
from tests.support.scenarios import CONTENT, SEATS, ArchenemyMatch, Match


def _options(scenario, content):
    drawn = content.maps_for(scenario)[-1]
    counts = map_counts(content.every_scenario[scenario], drawn)
    return {"cards": "bot", "play": "post", "map": drawn.id, "decides": "players"} | counts


def _is_limit(field):
    return isinstance(getattr(field, "doubt", None), MovementReason | BoardTestsFirst)


class _ByPost:
    # Where the players decide, a script goes past each limit's warning unless this is turned off.
    passes_warnings = True

    @property
    def board_state(self):
        return self.play_state.board

    @property
    def board(self):
        return self.view(None).board(self.game.content)

    @property
    def awaited(self):
        return self.game.awaited(self.state)

    def at(self, name):
        return self.board_state.at.get(self.figure(name).id)

    def hand(self, side):
        return self.state.secrets.private[SEATS[side]].hand

    def _answers(self, answers):
        def value(each):
            return tuple(map(value, each)) if isinstance(each, tuple) else self._value(each)

        return {name: value(each) for name, each in answers.items()}

    def offered(self, side, verb, **answers):
        """The next field's options. A square's are all of them, and not one column's."""
        field = self.game.next_field(self.view(side), verb, self._answers(answers))
        if self.passes_warnings and _is_limit(field):
            return self.offered(side, verb, overrule="yes", **answers)
        if field and field.name == "column":
            return {s for c in field.options for s in self.offered(side, verb, column=c, **answers)}
        return set(field.options) if field else set()

    def _past_warnings(self, view, form):
        field = self.game.next_field(view, form.verb, form.answers)
        return forms.fill(self.game, view, form, "yes") if _is_limit(field) else form

    def play(self, side, verb, *taps, **answers):
        """Named answers, and then taps for whatever else is asked."""
        view, form = self.view(side), forms.Form(verb, self._answers(answers))
        form = forms.fill(self.game, view, form, None)
        for tap in taps:
            if self.passes_warnings and tap != "yes":
                form = self._past_warnings(view, form)
            if isinstance(form, forms.Form):
                form = forms.fill(self.game, view, form, self._answers({"": tap})[""])
        if self.passes_warnings:
            form = self._past_warnings(view, form)
        self.game.apply(self.state, SEATS[side], Action(form.verb, form.answers), self.journal)
        return self.follow_orders()

    @property
    def sides(self):
        return list(SEATS)[: len(self.play_state.sides)]

    def follow_orders(self):
        while due := [side for side in self.sides if "follow" in self.verbs(side)]:
            self.game.apply(self.state, SEATS[due[0]], Action("follow"), self.journal)
        return self

    def choose_anything(self):
        for side in self.sides:
            while SEATS[side] in self.awaited and (
                verbs := sorted({"choose", "hide"} & self.verbs(side))
            ):
                pick = lambda options: options[-1 if forms.ENOUGH in options else 0]  # noqa: E731
                action = forms.fill_by_chance(self.game, self.view(side), verbs[0], pick)
                self.game.apply(self.state, SEATS[side], action, self.journal)
                if verbs[0] == "hide":
                    break
        return self

    def deployed(self):
        self.choose_anything()
        for side in self.sides:
            if "deploy_rest" in self.verbs(side):
                self.play(side, "deploy_rest")
        return self

    def stand(self, **squares):
        """Put figures where a test needs them."""
        self.board_state.at |= {self.figure(name).id: square for name, square in squares.items()}
        return self

    def rule_on_test(self, verdict="passed", *, fumbled=False):
        """Give the oldest open test this outcome, whatever its cards would have been."""
        test, state = self.board_state.tests.pop(0), self.state
        seat = test.stakes[0].seat
        referee = BoardReferee(self.game.content, state.play, seat, state.secrets, self.journal)
        RULES[test.rule].apply(referee, test, Outcome(verdict, fumbles=(fumbled, False)))
        phases.advance(referee)
        return self

    def to_actions(self, first="red"):
        """Go through the start of the turn by its simplest moves. `first` wins any initiative."""
        simplest = (
            "trim",
            "discard",
            "wait",
            "arrive",
            "card",
            "accept",
            "declare",
            "stand",
            "complicate",
            "thug",
        )
        while self.board_state.phase != "actions":
            side = self.sides[self.awaited[0]]
            verb = next(each for each in simplest if each in self.verbs(side))
            if verb == "accept" and not self.board_state.tests[0].proposal.is_changed:
                verb = "change"
            pick = lambda o: first if first in o else "top" if "top" in o else o[0]  # noqa: E731
            action = forms.fill_by_chance(self.game, self.view(side), verb, pick)
            self.game.apply(self.state, SEATS[side], action, self.journal)
        return self

    def give_go_to(self, side):
        self.to_actions(side).board_state.acting = side
        return self

    def end_turn(self):
        """Everybody stays where they are, and no melee is fought."""
        self.to_actions().board_state.fought = [each.id for each in self.play_state.figures]
        while self.board_state.phase == "actions":
            side = self.sides[self.awaited[0]]
            verb = "done" if self.board_state.active else "activate"
            action = forms.fill_by_chance(self.game, self.view(side), verb, lambda o: o[0])
            self.game.apply(self.state, SEATS[side], action, self.journal)
        return self if self.board_state.bot_decides else self.play("red", "end_turn")


class BoardMatch(_ByPost, Match):
    def __init__(self, scenario, red=None, blue=None, *, content=CONTENT, seed=b"", **chosen):
        chosen = _options(scenario, content) | chosen
        super().__init__(scenario, red, blue, content=content, seed=seed, **chosen)


class ArchenemyBoardMatch(_ByPost, ArchenemyMatch):
    def __init__(self, scenario, size=2, *, content=CONTENT, seed=b"", **chosen):
        chosen = _options(scenario, content) | chosen
        super().__init__(scenario, size, content=content, seed=seed, **chosen)
