"""How a scenario stands, in words."""

from collections import Counter

from content.ad1666.scenario_schema import roman
from content.translations import Translator
from render.ad1666.characters import SIDES
from render.ad1666.mechanics import all_words
from render.ad1666.scenario import briefing, figures, score, side_sentences
from render.markup import bold, dotted, lines, plain, small, spoiler, times
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Item
from rules.ad1666.scenario import reinforcements, setting_up

_ITEM_PLACES = figures.PLACES | all_words.ITEM_PLACES


def turn_text(tr: Translator, context: PlayContext) -> str:
    play, turns = context.play, context.scenario.clock.turns
    if play.stage == "set_up":
        return tr("Set-up")
    if turns:
        return tr("Turn {turn} of {turns}", turn=play.turn, turns=turns)
    return tr("Turn {turn}", turn=play.turn)


def clock_text(tr: Translator, context: PlayContext) -> str:
    """The turn, the weather and the watch tokens, for pictures, so not as markdown."""
    play, mode = context.play, context.play.archenemy_mode
    return dotted(
        turn_text(tr, context),
        tr("Peace") if play.in_peace else None,
        {"night": tr("Night"), "fog": tr("Fog"), None: None}[context.scenario.gloom],
        tr("Rain") if mode and mode.is_raining else None,
        tr("Darkness") if mode and mode.is_dark else None,
        None if play.tokens is None else tr("Watch tokens: {count}", count=play.tokens),
    )


def _cards_text(tr: Translator, context: PlayContext) -> str:
    red, blue = (context.cards_to_draw(side) for side in SIDES)
    if red == blue:
        return plain(tr("Cards to draw: {count} each.", count=red))
    return plain(tr("Cards to draw: red {red}, blue {blue}.", red=red, blue=blue))


def _due_text(tr: Translator, context: PlayContext) -> str:
    return " ".join(
        tr(side_sentences.REINFORCEMENTS_DUE[side], count=reinforcements.count_due(context, side))
        for side in reinforcements.sides_due(context)
    )


def tallies(tr: Translator, context: PlayContext) -> list[str]:
    """The scenario's counters, and its items that nobody holds."""
    play, used = context.play, all_words.used_in(context.scenario)
    found = [tally for words in used for tally in words.tallies(tr, context)]
    loose = Counter(
        (figures.item_name(tr, item.kind, face_down=context.is_face_down(item)), item.place)
        for item in play.items
        if item.place in ("ground", "sent") or (item.place == "hidden" and play.stage != "set_up")
    )
    return found + [
        f"{times(name, count).capitalize()}: {tr(_ITEM_PLACES[place])}"
        for (name, place), count in loose.items()
    ]


def _phases(tr: Translator, context: PlayContext) -> str:
    play, scenario = context.play, context.scenario
    first = scenario.must_go_first and play.turn == 1
    mode = play.archenemy_mode
    is_under_way = mode and mode.step != "target"
    steps = [
        _due_text(tr, context),
        None if mode else _cards_text(tr, context),
        None if is_under_way else briefing.initiative_text(tr, play.initiative, first=first),
    ]
    return lines(
        " ".join(filter(None, steps)),
        *(words.reminder(tr, context) for words in all_words.used_in(scenario)),
    )


def _set_up(tr: Translator, context: PlayContext) -> str:
    """The checklist is shown once: when the choices are made, and the table is to be laid."""
    if setting_up.sides_owing(context):
        return tr("**Set-up:** first the scenario's choices, and then the figures are placed.")
    return briefing.checklist_in_short(tr, context.scenario)


def what_now(tr: Translator, context: PlayContext) -> str:
    """What players at a real table are to do now."""
    play = context.play
    if play.stage == "set_up":
        return _set_up(tr, context)
    if play.stage == "closing":
        return tr("**The end has come.** Report what is left of this action, then count the score.")
    if play.stage == "over":
        return ""
    if play.catching_up:
        return tr("**Catching up:** report what has happened so far. No watch token goes for it.")
    return _phases(tr, context)


def play_text(tr: Translator, context: PlayContext, now: str) -> str:
    """The turn and what to do `now`, or the final score. `context` must know no secret."""
    if context.play.stage == "over":
        return score.in_full(tr, context)
    return dotted(None if context.play.stage == "set_up" else bold(turn_text(tr, context)), now)


def _standing_rules(tr: Translator, context: PlayContext) -> str:
    scenario = context.scenario
    return lines(
        briefing.peace_rule(tr, scenario) if context.play.in_peace else None,
        tr(briefing.GLOOM[scenario.gloom]) if scenario.gloom else None,
    )


def position_text(tr: Translator, context: PlayContext) -> str:
    """All that the referee's sheet shows, in words."""
    return lines(
        plain(dotted(clock_text(tr, context), *tallies(tr, context))),
        None if context.play.stage == "set_up" else score.headline(tr, context),
        figures_text(tr, context),
        _standing_rules(tr, context),
    )


def figures_text(tr: Translator, context: PlayContext) -> str:
    told = []
    for side, badge in figures.BADGES.items():
        described = []
        for figure in (each for each in context.band(side) if each.place != "reserve"):
            name = figures.name_of(tr, context.content, figure.tag)
            condition = figures.condition(tr, context, figure).replace(" · ", ", ")
            described.append(f"{name} ({condition})" if condition else name)
        described += filter(None, [figures.waiting(tr, context, side)])
        if described:
            told.append(small(f"{badge} {plain(dotted(*described))}"))
    return lines(*told)


def secrets_text(tr: Translator, context: PlayContext, *, in_full: bool = False) -> str:
    """A seat's own secrets, under a spoiler, since a phone lies where the opponent can see it."""
    known, told = context.known, []
    if known.objective is not None and known.card:
        objective = context.scenario.objectives[known.objective]
        text = briefing.objective_text(tr, objective) if in_full else bold(tr.name(objective.name))
        secret = spoiler(dotted(roman(known.card), text))
        told.append(tr("Your secret objective: {secret}", secret=secret))
    for item in context.play.items:
        if item.id == known.true_item and context.is_face_down(item):
            holder = context.figure.get(item.holder or "")
            where = figures.label(tr, context, holder) if holder else whereabouts(tr, context, item)
            told.append(tr("The true token: {secret}", secret=spoiler(plain(where))))
    return lines(*(f"🔒 {secret}" for secret in told))


def whereabouts(tr: Translator, context: PlayContext, item: Item) -> str:
    if item.place == "held" and item.holder:
        return figures.label(tr, context, context.figure[item.holder])
    if item.place == "ground" and item.dropped_by and context.is_face_down(item):
        dropper = figures.label(tr, context, context.figure[item.dropped_by])
        return f"{tr(figures.PLACES['ground'])} ({dropper})"
    return tr(_ITEM_PLACES[item.place])
