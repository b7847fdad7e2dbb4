"""A scenario explained: its story, bands, set-up, goals and special rules."""

from collections.abc import Iterable

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.scenario_schema import Objective, Scenario, Side, roman
from content.ad1666.schema import Ad1666Content
from content.schema import Name
from content.translations import N_, Translator
from render.ad1666.characters import SIDES, scenario_style, slots_text
from render.ad1666.mechanics import all_words
from render.ad1666.scenario import side_sentences
from render.ad1666.scenario.labels import VERBS
from render.markup import bold, bullets, dotted, lines, plain, small, tally
from rules.ad1666.archenemy.lineup import archenemy_slots
from rules.core.contract import Options

GLOOM = {
    "night": N_("Night: sight is at most 8 squares, and shooting and Senses tests take −1."),
    "fog": N_("Fog: sight is at most 8 squares, and shooting and Senses tests take −1."),
}
_PLAYERS: dict[Side, str] = {"red": N_("Red player"), "blue": N_("Blue player")}
_MODE_PLAYERS: dict[Side, str] = {"red": N_("Archenemy"), "blue": N_("Team")}
PEACE_ENDS = {
    "seen": N_("Blue sees a red figure that has no Inconspicuous marker"),
    "attack": N_("Somebody attacks (house rule)"),
    "forced": N_("Red tries to force a door"),
    "window": N_("Red tries to climb through a window"),
    "fumble": N_("Red fumbles picking a lock"),
    "open_door": N_("Blue sees past a barred door"),
    "empty_cell": N_("Blue sees the freed prisoner's empty square"),
    "death": N_("Somebody dies (house rule)"),
    "nobody": N_("Red has nobody on the board (house rule)"),
    "paper": N_("It ended on paper"),
}


def _said(tr: Translator, texts: Iterable[Name]) -> list[str]:
    return [plain(tr.name(text)) for text in texts]


def _lower(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def opening(tr: Translator, scenario: Scenario) -> str:
    story = _said(tr, [scenario.briefing.story] if scenario.briefing else [])
    return lines(dotted(bold(tr.name(scenario.name)), scenario_style(tr, scenario)), *story)


def _limits(tr: Translator, scenario: Scenario, side: Side, options: Options) -> str:
    if isinstance(scenario, ArchenemyScenario):
        sizes = [int(options["team"])] if "team" in options else range(2, scenario.largest_team + 1)
        if side == "blue":
            return tr("the Team, each with {band}", band=slots_text(tr, scenario.mini_band))
        bands = (
            tr(
                "against {count} players, {band}",
                count=n,
                band=slots_text(tr, archenemy_slots(scenario, n)),
            )
            for n in sizes
        )
        return tr("the Archenemy: {bands}", bands="; ".join(bands))
    if scenario.slots is None:
        return tr("up to {gold} gold", gold=options.get("gold", 45))
    agreed = {"commoners": int(options["commoners"])} if "commoners" in options else {}
    return slots_text(tr, scenario.slots[side].model_copy(update=agreed))


def band_rules(tr: Translator, content: Ad1666Content, scenario: Scenario, options: Options) -> str:
    def names(keys: Iterable[str]) -> str:
        return tally(plain(tr.name(content.character[key].name)) for key in keys)

    told = []
    for side, label in SIDES.items():
        limits = _limits(tr, scenario, side, options)
        joining = names(content.joining(scenario, side))
        added = joining and tr("the scenario adds: {names}", names=joining)
        told.append(f"{tr(label)}: {'; '.join(filter(None, (limits, added)))}")
    if scenario.agreed_commoners and "commoners" not in options:
        most = max(scenario.agreed_commoners)
        told.append(tr("By agreement, commoners in each band: {count}.", count=most))
    if offers := scenario.offers:
        swap = tr("Red may swap a commoner for a hero, and then so may blue.")
        claim = N_("Red may take into its pool without drafting: {names}.")
        told.append(tr(claim, names=names([offers[0].character])) if offers[0].character else swap)
    if scenario.draftless:
        told.append(tr("Without a draft, red adds all its commoners and all the Viennese."))
    if scenario.neutrals:
        told.append(tr("Neutral: {names}.", names=names(scenario.neutrals)))
    return bullets(told)


def _own_steps(tr: Translator, scenario: Scenario) -> list[str]:
    return _said(tr, scenario.briefing.checklist if scenario.briefing else ())


def checklist_in_short(tr: Translator, scenario: Scenario) -> str:
    """The steps of this scenario's set-up, without those that every scenario has."""
    rest = small(tr("The full set-up is under **More…**."))
    return lines(tr("**Set-up**"), bullets(_own_steps(tr, scenario)), rest)


def checklist(tr: Translator, scenario: Scenario) -> str:
    usual = tr(
        "Other doors begin shut but not barred. Lay out item cards and parry tokens, and shuffle "
        "your decks."
    )
    return lines(tr("**Set-up**"), bullets([*_own_steps(tr, scenario), usual]))


def objective_text(tr: Translator, objective: Objective) -> str:
    return f"{bold(tr.name(objective.name))}: {plain(tr.name(objective.text))}"


def goal_of(tr: Translator, scenario: Scenario, side: Side) -> str:
    if scenario.objectives and side == "blue":
        return tr("Foil red's secret objective, whichever of the three it is (5 VP).")
    goals = scenario.briefing.goals if scenario.briefing else {}
    return "".join(_said(tr, filter(None, [goals.get(side) or goals.get("both")])))


def _sides_goals(tr: Translator, scenario: Scenario) -> list[str]:
    players = _MODE_PLAYERS if isinstance(scenario, ArchenemyScenario) else _PLAYERS
    own = {side: goal_of(tr, scenario, side) for side in SIDES}
    if own["red"] == own["blue"]:
        return [own["red"]] if own["red"] else []
    return [f"{tr(players[side])}: {text}" for side, text in own.items() if text]


def goals(tr: Translator, scenario: Scenario) -> str:
    told = [
        f"{tr(_PLAYERS['red'])}, {'–'.join(map(roman, each.cards))}: {objective_text(tr, each)}"
        for each in scenario.objectives
    ]
    told += _sides_goals(tr, scenario)
    if scenario.scores_kills:
        told.append(tr("Each enemy commoner killed is 1 VP, and each enemy hero 2 VP."))
    told += _said(tr, [scenario.briefing.tie] if scenario.briefing else [])
    secret = N_("**Goals** (an event card gives red one, in secret)")
    return lines(tr(secret if scenario.objectives else N_("**Goals**")), bullets(told))


def goals_in_short(tr: Translator, scenario: Scenario) -> str:
    """The goals as play begins. Ties, kills and a battle's objectives are left to their page."""
    if not scenario.objectives:
        return lines(tr("**Goals** (in full under **More…**)"), bullets(_sides_goals(tr, scenario)))
    return tr(
        "**Goals:** red has a secret objective, blue must foil it, and kills score too. The "
        "details are under **More…**."
    )


def _clock(tr: Translator, scenario: Scenario) -> list[str]:
    clock = scenario.clock
    if clock.turns:
        length = tr("Turns: {count}, with no watch tokens.", count=clock.turns)
    elif more := clock.for_each_further_player:
        told = N_(
            "Watch tokens: {count} against two players, and {more} more for each further one."
        )
        length = tr(told, count=clock.tokens, more=more)
    elif clock.by_size:
        length = tr("Watch tokens: both bands' sizes plus 2, at least {count}.", count=clock.tokens)
    else:
        length = tr("Watch tokens: {count}.", count=clock.tokens)
    cards = tr("Cards each turn: by each band's icons.")
    if isinstance(scenario, ArchenemyScenario):
        cards = tr(
            "Each turn has a complication, and from turn 2 the Archenemy can summon minions."
        )
        if scenario.more_event_cards:
            cards += f" {tr('It draws one event card more than usual.')}"
    elif scenario.peace:
        message = N_("Cards each turn: {fewer} in Peace, and then {count}.")
        cards = tr(message, fewer=scenario.peace.cards, count=scenario.cards)
    elif scenario.cards:
        cards = tr("Cards each turn: {count}.", count=scenario.cards)
    first = initiative_text(tr, scenario.initiative, first=scenario.must_go_first)
    return [f"{length} {cards}", tr("Turn 1: {initiative}", initiative=first)]


def initiative_text(tr: Translator, side: Side | None, *, first: bool) -> str:
    if side is None:
        return tr("Play for initiative.")
    return tr((side_sentences.MUST_GO_FIRST if first else side_sentences.HAS_INITIATIVE)[side])


def peace_rule(tr: Translator, scenario: Scenario) -> str:
    if scenario.peace is None:
        return ""
    if scenario.parts[scenario.peace.awake].patrols:
        return tr("Peace: no watch token goes, and blue activates only its guards.")
    return tr("Peace: no watch token goes, and blue activates only its ring bearers.")


def _hints(tr: Translator, scenario: Scenario) -> list[str]:
    hints = scenario.briefing.hints if scenario.briefing else {}
    return [
        f"{bold(tr(VERBS[verb]))}: {plain(tr.name(hint))}"
        if verb in VERBS
        else plain(tr.name(hint))
        for verb, hint in hints.items()
    ]


def _archenemy_rules(tr: Translator, scenario: Scenario, *, has_tables: bool) -> list[str]:
    if not isinstance(scenario, ArchenemyScenario):
        return []
    rows = (
        f"{'–'.join(map(roman, row.cards))} {tr.name(row.name)}" for row in scenario.complications
    )
    trade = tr(
        "The Archenemy may trade a hero for a commoner to begin with one character costing 8 or 9."
    )
    if has_tables:
        return [trade]
    return [
        tr("Complications: {rows}.", rows=plain(dotted(*rows))),
        f"{trade} {tr('`/archenemy summons` has the table for summoning.')}",
    ]


def special_rules(tr: Translator, scenario: Scenario, *, has_tables: bool = False) -> str:
    """A page that `has_tables` of the Archenemy's needs no pointers to them."""
    briefing, peace = scenario.briefing, scenario.peace
    told = [
        *_clock(tr, scenario),
        tr(GLOOM[scenario.gloom]) if scenario.gloom else "",
        tr("Inconspicuous does not work here.") if scenario.no_inconspicuous else "",
        peace_rule(tr, scenario),
        tr(
            "Peace ends when: {causes}.",
            causes="; ".join(_lower(tr(PEACE_ENDS[e])) for e in peace.ends),
        )
        if peace
        else "",
        *(words.special_rule(tr, scenario) for words in all_words.used_in(scenario)),
        *_archenemy_rules(tr, scenario, has_tables=has_tables),
        *_hints(tr, scenario),
        *_said(tr, briefing.notes if briefing else ()),
    ]
    return lines(tr("**Special rules**"), bullets(filter(None, told)))


def briefing(tr: Translator, content: Ad1666Content, scenario: Scenario) -> str:
    return lines(
        opening(tr, scenario),
        band_rules(tr, content, scenario, {}),
        checklist(tr, scenario),
        goals(tr, scenario),
        special_rules(tr, scenario),
    )
