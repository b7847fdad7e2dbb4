"""Figures and items in words."""

from collections import Counter

from content.ad1666.scenario_schema import ItemKind, Side
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.board.terms import counter_name
from render.markup import bold, dotted, one_line, tally, times
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_parts import FigureTag
from rules.ad1666.model.play_state import Figure

# A shape for each side as well as a colour.
BADGES: dict[Side | None, str] = {"red": "🟥", "blue": "🔷", None: "⚪"}
ITEMS: dict[ItemKind, str] = {
    "letter": N_("letter"),
    "ring": N_("ring"),
    "map": N_("map"),
    "document": N_("document"),
    "papers": N_("papers"),
    "hand": N_("hanged man's hand"),
    "head": N_("bronze head"),
    "root": N_("mandrake root"),
}
_EFFECTS = {"knocked_down": N_("knocked down"), "partial_action": N_("partial action only")}
PLACES = {
    "board": N_("on the board"),
    "bound": N_("bound"),
    "reserve": N_("in reserve"),
    "hidden": N_("not yet found"),
    "left": N_("left the board"),
    "dead": N_("dead"),
    "ground": N_("on the ground"),
    "off": N_("carried off"),
    "gone": N_("destroyed"),
}


def name_of(tr: Translator, content: Ad1666Content, figure: FigureTag) -> str:
    """A figure's name without its side's badge, and not as markdown."""
    name = tr.name(content.character[figure.character].name)
    if figure.name:
        return f"{one_line(figure.name)} ({name})"
    return f"{name} {figure.number}" if figure.number else name


def told(tr: Translator, content: Ad1666Content, figure: FigureTag) -> str:
    """A figure's name in bold after its side's badge, for sentences."""
    return f"{BADGES[figure.side]} {bold(name_of(tr, content, figure))}"


def label(tr: Translator, context: PlayContext, figure: Figure) -> str:
    """A figure's name after its side's badge, for menus, which take no markdown."""
    return f"{BADGES[figure.side]} {name_of(tr, context.content, figure.tag)}"


def item_name(tr: Translator, kind: ItemKind, *, face_down: bool) -> str:
    return tr("face-down token") if face_down else tr(ITEMS[kind])


def carried(tr: Translator, context: PlayContext, figure: Figure) -> list[str]:
    held = [i for i in context.play.items if i.holder == figure.id and i.place in ("held", "off")]
    names = Counter(item_name(tr, i.kind, face_down=context.is_face_down(i)) for i in held)
    return [times(name, count) for name, count in names.items()]


def states(tr: Translator, context: PlayContext, figure: Figure) -> list[str]:
    """All that is worth saying of a figure, but for its items."""
    if figure.place != "board":
        place = tr("fled") if figure.way == "fled" else tr(PLACES[figure.place])
        return [place, tr("captive")] if figure.keeper else [place]
    found = [tr.name(part.name) for part in context.parts(figure) if part.name]
    if figure.is_captive:
        found.append(tr("bound") if figure.is_bound else tr("captive"))
    if figure.wounds and context.play.board:
        health = context.character(figure).health
        found.append(tr("wounds {wounds}/{health}", wounds=figure.wounds, health=health))
    elif figure.wounds:
        found.append(tr.plural("{n} wound", "{n} wounds", figure.wounds))
    if figure.is_seriously_wounded:
        found.append(tr("seriously wounded"))
    if figure.marker:
        found.append(tr("Inconspicuous"))
    if figure.experience:
        found.append(tr("experience {count}", count=figure.experience))
    found += [tr.name(context.content.weapon[key].name) for key in figure.weapons]
    effects = context.play.archenemy_mode.effects if context.play.archenemy_mode else []
    found += [tr(_EFFECTS[effect]) for key, effect in effects if key == figure.id]
    counters = context.play.board.counters.get(figure.id, {}) if context.play.board else {}
    if "unconscious" in counters:
        # That counter is a timer, and the unconscious are always prone.
        counters = {name: n for name, n in counters.items() if name != "prone"} | {"unconscious": 1}
    found += [times(one_line(counter_name(tr, name)), count) for name, count in counters.items()]
    equipment = context.content.equipment
    return found + [
        tr.name(equipment[k.card].name) + " ⏳" for k in figure.kit if k.state == "active"
    ]


def condition(tr: Translator, context: PlayContext, figure: Figure) -> str:
    """A figure's square, items and states, in one line."""
    state = context.play.board
    square = state.at.get(figure.id) if state else None
    if state and square and figure.id in state.activated:
        square += " ▶️" if state.active and state.active.figure == figure.id else " ✓"
    return dotted(square, *carried(tr, context, figure), *states(tr, context, figure))


def waiting(tr: Translator, context: PlayContext, side: Side | None) -> str:
    """A side's reserves, in one phrase."""
    reserves = (figure for figure in context.band(side) if figure.place == "reserve")
    names = tally(tr.name(context.character(figure).name) for figure in reserves)
    return names and f"{tr(PLACES['reserve'])}: {names}"
