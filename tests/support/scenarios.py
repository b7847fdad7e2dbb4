"""A scenario played by its rules alone, with figures called by their characters' ids."""

from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import shipped_ad1666
from rules.ad1666.bands.spec import BandMember
from rules.ad1666.draft.state import Drafter, Drafting
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.draft import handed_on
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.scenario.reinforcements import candidates, sides_due
from rules.core import forms, lobby
from rules.core.contract import SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action, SomeOf

CONTENT = shipped_ad1666()
# The last three are further players of a Team.
SEATS = {"red": 0, "blue": 1, "second": 2, "third": 3, "fourth": 4}
SIDES = ("red", "blue")
# Legal in Morderstwo w tawernie and every later adventure but two, and in any battle.
RED, BLUE = "dartagnan porthos musketeer musketeer", "boss fence henchman henchman"
_BANDS = {
    "uwolnic-wilhelma": ("dartagnan porthos musketeer", f"{BLUE} antonio henchman"),
    "poscig": (f"{RED} musketeer", "boss fence antonio cutthroat"),
}


def content_with(*, all_known=False, **changes):
    data = CONTENT.model_dump()
    for entry in (*data["characters"], *data["factions"], *data["extra_equipment"]):
        entry.update(changes.get(entry["id"], {}))
        if all_known:
            entry["book"] = tuple(entry)
    return Ad1666Content.model_validate(data)


def roster(text):
    """Read a band such as `boss+disguise henchman !urchin`. The scenario adds those with `!`."""
    split = ([*word.lstrip("!").split("+"), word[0] == "!"] for word in text.split())
    return tuple(BandMember(key, tuple(kit), free) for key, *kit, free in split)


class Match:
    """A scenario of red Musketeers against the blue Mafia. A test chooses each card drawn."""

    def __init__(self, scenario, red=None, blue=None, *, content=CONTENT, seed=b"", **chosen):
        usual = _BANDS.get(scenario, (RED, BLUE))
        self.game, self.journal = ScenarioGame(content), Journal(seed)
        options = {"scenario": scenario, "cards": "real"} | chosen
        pool = tuple(key for key in content.forms for _ in range(4))
        drafters = [Drafter("red", "musketeers", pool), Drafter("blue", "mafia", pool)]
        gold = 200 if content.every_scenario[scenario].is_battle else None
        draft = Drafting(scenario, gold, drafters, None, "done", promoted=bool(gold))
        set_up = SetUp(2, options, handed_on=handed_on(draft))
        self.state = self.game.set_up(set_up, self.journal)
        for seat, band in enumerate((red or usual[0], blue or usual[1])):
            for action in (
                Action("paste", {"text": band.replace(" ", ";")}),
                Action("lock", {"overrule": "yes"}),
            ):
                self.game.apply(self.state, seat, action, self.journal)
        self.play_state = self.state.play

    def figure(self, name):
        """Find a figure: `henchman` is the first one, and `henchman2` the second."""
        key, number = (name[:-1], int(name[-1])) if name[-1].isdigit() else (name, 1)
        character = self.game.content.character
        return [f for f in self.play_state.figures if character[f.character].base == key][
            number - 1
        ]

    def _value(self, word):
        return self.figure(word).id if word.rstrip("1234") in self.game.content.forms else word

    def view(self, side="red"):
        return self.game.view(self.state, SEATS.get(side))

    def verbs(self, side="red"):
        return {prompt.verb for prompt in self.game.prompts(self.view(side))}

    @property
    def context(self):
        return self.view(None).context(self.game.content)

    def field(self, report, side="red"):
        form = self._form(report, side)
        return self.game.next_field(self.view(side), form.verb, form.answers)

    def _form(self, report, side):
        verb, *words = report.split()
        view = self.view(side)
        form = forms.fill(self.game, view, forms.Form(verb), None)
        for word in words:
            if isinstance(form, Action):
                break
            if isinstance(self.game.next_field(view, verb, form.answers), SomeOf):
                value = tuple(self._value(each) for each in word.split(",") if each != "-")
            else:
                value = self._value(word)
            form = forms.fill(self.game, view, form, value)
        return form

    def do(self, reports):
        """Make reports, split by `;`: a verb and its answers each. `blue:` makes one blue's."""
        for report in filter(str.strip, reports.split(";")):
            side, _, report = report.strip().rpartition(":")
            form = self._form(report, side or "red")
            action = Action(form.verb, form.answers)
            if side == "organiser":
                self.game.correct(self.state, action, self.journal)
            else:
                self.game.apply(self.state, SEATS[side or "red"], action, self.journal)
        return self

    def begin(self, choices=""):
        """Makes `choices`, then the first possible answer to whatever else the set-up asks."""
        self.do(choices)
        while "begin" not in self.verbs():
            for side in SIDES:
                seat = SEATS[side]
                prompts = self.game.prompts(self.view(side))
                if seat in self.game.awaited(self.state) and prompts:
                    verb = next((p.verb for p in prompts if p.verb == "place"), prompts[0].verb)
                    action = forms.fill_by_chance(self.game, self.view(side), verb, _none_or_first)
                    self.game.apply(self.state, seat, action, self.journal)
                    break
        return self.do("begin")

    def pass_turns(self, count):
        for _ in range(count):
            while "delay" in self.verbs():
                self.do("delay red" if "red" in sides_due(self.context) else "delay blue")
            self.do("end_turn ashore" if self.field_name("end_turn") == "boat" else "end_turn")
        return self

    def field_name(self, report):
        return getattr(self.field(report), "name", None)

    def due(self):
        """Who may enter now."""
        open_to = (side for side in SIDES if side not in self.play_state.delayed)
        return {figure.character for side in open_to for figure in candidates(self.context, side)}

    def told(self, kind):
        return [event.data for event in self.journal.events if event.kind == kind]

    def final(self):
        """Play out the clock: red's points, blue's, and the winner."""
        while self.play_state.stage == "play":
            if self.play_state.in_peace:
                self.do("peace seen")
            elif self.play_state.tokens:
                self.do("token")
            else:
                self.pass_turns(1)
        if self.play_state.stage == "closing":
            self.do("finish")
        result = self.game.result(self.state)
        red, blue = (sum(x.points for x in result.score if x.team == side) for side in SIDES)
        return red, blue, next((self.play_state.sides[seat] for seat in result.winners), None)


TEAM = ("dartagnan musketeer", "porthos thief", "athos musketeer", "aramis courtesan")
FUGITIVES = ("dartagnan kmicic", "porthos basia", "athos milady", "aramis fabris")


class ArchenemyMatch(Match):
    """Archenemy mode. The Mafia, in seat 0, is against the Musketeers."""

    def __init__(self, scenario, size=2, red="boss fence", *, content=CONTENT, seed=b"", **chosen):
        self.game, self.journal = ArchenemyGame(content), Journal(seed)
        chosen = {"scenario": scenario, "team": str(size), "cards": "real"} | chosen
        self.state = self.game.set_up(
            SetUp(size + 1, lobby.options(self.game, chosen)), self.journal
        )
        while self.state.lineup.choosing and not chosen.get("pact"):
            (seat,) = self.state.lineup.choosing
            self.act(seat, "faction", faction="musketeers" if seat else "mafia")
        if red:
            bands = FUGITIVES if scenario == "wielka-ucieczka" else TEAM
            for seat, band in (*enumerate(bands[:size], 1), (0, red)):
                self.lock(seat, band)
        self.play_state = self.state.play

    def act(self, seat, verb, **answers):
        self.game.apply(self.state, seat, Action(verb, answers), self.journal)

    def band(self, seat, text):
        self.act(seat, "paste", text=text.replace(" ", ";"))
        return self.game.view(self.state, seat).band(self.game.content, seat)

    def lock(self, seat, text):
        self.band(seat, text)
        self.act(seat, "lock", overrule="yes")

    def pass_turns(self, count):
        """Let turns go by, with real cards and nothing but rats for a complication."""
        for _ in range(count):
            if self.play_state.archenemy_mode.step == "target":
                targets = self.field("complicate")
                named = targets.options[0] if targets.name == "figure" else ""
                self.do(f"complicate {named} 24")
            self.do("delay; end_turn ashore" if "delay" in self.verbs() else "end_turn ashore")
        return self


def _none_or_first(options):
    return forms.ENOUGH if forms.ENOUGH in options else options[0]
