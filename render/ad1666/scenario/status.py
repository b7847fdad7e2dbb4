"""How a scenario stands, in words."""

from collections import Counter

from content.ad1666.scenario_schema import roman
from content.translations import Translator
from render.ad1666.characters import SIDES
from render.ad1666.scenario import briefing, figures, score
from render.markup import HOUSE_MARK, dotted, house_legend, lines, plain, small, spoiler, times
from rules.ad1666.scenario import reinforcements, searches
from rules.ad1666.scenario.clock import has_house_icons
from rules.ad1666.scenario.scene import Scene, tag
from rules.ad1666.scenario.situation import CRATES


def turn_text(tr: Translator, scene: Scene) -> str:
    now, turns = scene.now, scene.scenario.clock.turns
    if now.stage == "set_up":
        return tr("Set-up")
    if turns:
        return tr("Turn {turn} of {turns}", turn=now.turn, turns=turns)
    return tr("Turn {turn}", turn=now.turn)


def clock_text(tr: Translator, scene: Scene) -> str:
    """For pictures, so it is not markdown."""
    now, hunt = scene.now, scene.now.hunt
    return dotted(
        turn_text(tr, scene),
        tr("Peace") if now.in_peace else None,
        {"night": tr("Night"), "fog": tr("Fog"), None: None}[scene.scenario.gloom],
        tr("Rain") if hunt and hunt.is_raining else None,
        tr("Darkness") if hunt and hunt.is_dark else None,
        None if now.tokens is None else tr("Watch tokens: {count}", count=now.tokens),
    )


def _cards_text(tr: Translator, scene: Scene) -> str:
    mark = HOUSE_MARK * (scene.scenario.cards is None and has_house_icons(scene))
    red, blue = (f"{scene.cards_to_draw(side)}{mark}" for side in SIDES)
    if red == blue:
        return plain(tr("Cards to draw: {count} each.", count=red))
    return plain(tr("Cards to draw: red {red}, blue {blue}.", red=red, blue=blue))


def _due_text(tr: Translator, scene: Scene) -> str:
    sides = reinforcements.sides_due(scene)
    due = ", ".join(f"{tr(SIDES[side])} {reinforcements.count_due(scene, side)}" for side in sides)
    return due and tr("Reinforcements due: {due}.", due=due)


def tallies(tr: Translator, scene: Scene) -> list[str]:
    """The scenario's counters, and its items that nobody holds."""
    now, found = scene.now, []
    if now.markers:
        needed = scene.scenario.search and searches.card_needed(scene.scenario.search, now.markers)
        left = tr("Markers: {count}", count=now.markers)
        found.append(f"{left} (≤ {roman(needed)})" if needed else left)
    if now.grave_found and any(item.place == "hidden" for item in now.items):
        found.append(tr("The right grave is open"))
    if "smash" in scene.scenario.deeds:
        found.append(tr("Crates smashed: {count} of {all}", count=now.crates_smashed, all=CRATES))
    if now.fuse is not None:
        found.append(tr("Fuse: {count}", count=now.fuse) if now.fuse else tr("The cellar is gone"))
    loose = Counter(
        (figures.item_name(tr, item.kind, face_down=scene.is_face_down(item)), item.place)
        for item in now.items
        if item.place in ("ground", "sent") or (item.place == "hidden" and now.stage != "set_up")
    )
    return found + [
        f"{times(name, count).capitalize()}: {tr(figures.PLACES[place])}"
        for (name, place), count in loose.items()
    ]


def _phases(tr: Translator, scene: Scene) -> str:
    now, scenario = scene.now, scene.scenario
    first = scenario.must_go_first and now.turn == 1
    guards = (figures.label(tr, scene, guard) for guard in searches.guards_to_move(scene))
    waiting = plain(", ".join(guards))
    steps = [
        _due_text(tr, scene),
        None if now.hunt else _cards_text(tr, scene),
        briefing.initiative_text(tr, now.initiative, first=first),
        None if now.hunt else tr("Then take your actions, and end the turn."),
    ]
    return lines(
        " ".join(filter(None, steps)),
        briefing.peace_rule(tr, scenario) if now.in_peace else None,
        waiting and tr("Guards yet to move: {names}.", names=waiting),
        tr(briefing.GLOOM[scenario.gloom]) if scenario.gloom else None,
    )


def _what_now(tr: Translator, scene: Scene) -> str:
    now = scene.now
    if now.stage == "set_up":
        return briefing.checklist(tr, scene.scenario)
    if now.stage == "closing":
        return tr("**The end has come.** Report what is left of this action, then count the score.")
    if now.stage == "over":
        return ""
    if now.catching_up:
        return tr("**Catching up:** report what has happened so far. No watch token goes for it.")
    return _phases(tr, scene)


def situation_text(tr: Translator, scene: Scene, what_now: str | None = None) -> str:
    """`scene` must know no secret but those that everybody does."""
    now = scene.now
    tokens = None if now.tokens is None else tr("Watch tokens: {count}", count=f"**{now.tokens}**")
    return lines(
        dotted(
            None if now.stage == "set_up" else f"**{turn_text(tr, scene)}**",
            tokens,
            *tallies(tr, scene),
        ),
        _what_now(tr, scene) if what_now is None else what_now,
        score.in_full(tr, scene) if now.stage == "over" else None,
        score.headline(tr, scene) if now.stage in ("play", "closing") else None,
        small(plain(house_legend(tr)))
        if now.stage == "play" and scene.scenario.is_battle and not now.post
        else None,
    )


def figures_text(tr: Translator, scene: Scene) -> str:
    told = []
    for side, badge in figures.BADGES.items():
        described = []
        for figure in (each for each in scene.band(side) if each.place != "reserve"):
            name = figures.name_of(tr, scene.content, tag(figure))
            condition = figures.condition(tr, scene, figure).replace(" · ", ", ")
            described.append(f"{name} ({condition})" if condition else name)
        described += filter(None, [figures.waiting(tr, scene, side)])
        if described:
            told.append(small(f"{badge} {plain(dotted(*described))}"))
    return lines(*told)


def secrets_text(tr: Translator, scene: Scene) -> str:
    """Under a spoiler, since a phone lies on the table where the opponent can see it."""
    known, told = scene.known, []
    if known.objective is not None and known.card:
        objective = briefing.objective_text(tr, scene.scenario.objectives[known.objective])
        secret = spoiler(dotted(roman(known.card), objective))
        told.append(tr("Your secret objective: {secret}", secret=secret))
    for item in scene.now.items:
        if item.id == known.true_item and scene.is_face_down(item):
            holder = scene.figure.get(item.holder or "")
            where = (
                figures.label(tr, scene, holder) if holder else figures.whereabouts(tr, scene, item)
            )
            told.append(tr("The true token: {secret}", secret=spoiler(plain(where))))
    return lines(*(f"🔒 {secret}" for secret in told))
