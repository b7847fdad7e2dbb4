"""What Archenemy mode adds to a scenario's words."""

from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.event_cards.card_text import complication_text
from render.ad1666.scenario import figures
from render.markup import bullets, dotted, lines, plain, small, tally
from render.players import Players
from rules.ad1666.archenemy import complications, summoning, turn
from rules.ad1666.games.archenemy import ArchenemyView
from rules.ad1666.model.context import PlayContext

_DARKNESS = N_("🌑 Darkness this turn: sight is at most 6 squares, and running has difficulty 7.")
_RAIN = N_("🌧️ Rain: sight is at most 10 squares, and firearm shots are 1 harder.")


def role_of(tr: Translator, view: ArchenemyView, seat: int) -> str:
    if seat == view.lineup.archenemy:
        return tr("Archenemy")
    return tr("Team, leader") if seat == view.lineup.leader else tr("Team")


def members_of(tr: Translator, content: Ad1666Content, view: ArchenemyView, seat: int) -> str:
    """The characters in a seat's band, once everybody has been shown it."""
    roster = view.rosters.get(seat) if view.locked[seat] else None
    return tally(tr.name(content.character[member.character].name) for member in roster or ())


def lineup_text(
    tr: Translator, players: Players, content: Ad1666Content, view: ArchenemyView
) -> str:
    told = []
    for seat in (view.lineup.archenemy, *view.lineup.team):
        faction = content.faction.get(view.lineup.factions[seat] or "")
        facts = (role_of(tr, view, seat), tr.name(faction.name) if faction else None)
        members = members_of(tr, content, view, seat)
        told.append(dotted(players.bold(seat), plain(dotted(*facts, members))))
    return bullets(told)


def test_text(tr: Translator, context: PlayContext) -> str:
    mode, _ = turn.mode_of(context)
    target, row = context.figure[mode.target or ""], complications.current_complication(context)
    told = figures.told(tr, context.content, target.tag)
    return lines(f"{told}: {plain(tr.name(row.name))}", complication_text(tr, row, target))


def _step(tr: Translator, players: Players, context: PlayContext) -> str:
    mode, scenario = turn.mode_of(context)
    if mode.step == "test" and context.play.board:
        return test_text(tr, context)
    if mode.step == "test":
        player = players.bold(complications.awaited(context)[0])
        return lines(test_text(tr, context), tr("{player} reports the test.", player=player))
    if mode.step == "thug":
        return tr("The Archenemy brings a Thug in, if a “P” square is free.")
    if context.play.board:
        return ""
    if mode.step == "done":
        return tr("Activate in turn: a Team player, and then the Archenemy.")
    drawn, later = turn.allowance(scenario, mode.size), context.play.turn > 1
    cards = tr(
        "Each Team player draws {team} (hand limit {team_limit}), and the Archenemy {cards} "
        "(limit {limit}).",
        team=turn.TEAM_CARDS,
        team_limit=turn.TEAM_HAND_LIMIT,
        cards=drawn.cards,
        limit=drawn.hand_limit,
    )
    real = tr(
        "The Archenemy also draws {count} event cards, and keeps at most nine.",
        count=drawn.event_cards,
    )
    return lines(
        f"{cards} {real}" if later and context.play.real_cards else cards,
        tr("The Archenemy may summon, and then names a complication's target.")
        if later
        else tr("The Archenemy names a complication's target."),
    )


def _controllers(tr: Translator, players: Players, context: PlayContext) -> str:
    mode, _ = turn.mode_of(context)
    present = [figure for figure in context.band("blue") if figure.place == "board"]
    told = []
    for seat in mode.team:
        own = (f for f in present if mode.controller(f) == seat)
        names = ", ".join(figures.name_of(tr, context.content, figure.tag) for figure in own)
        crown = "👑 " if seat == mode.leader else ""
        told.append(plain(f"{crown}{players.name(seat)}: {names or '—'}"))
    return small(dotted(*told))


def step_text(tr: Translator, players: Players, context: PlayContext) -> str:
    """What the mode waits for."""
    return _step(tr, players, context) if context.play.stage == "play" else ""


def mode_text(tr: Translator, players: Players, context: PlayContext) -> str:
    """The mode's weather, the leader, and who plays which figure."""
    mode, _ = turn.mode_of(context)
    held = (
        None if context.play.real_cards else tr("Archenemy's event cards: {count}", count=mode.held)
    )
    pool = tr("Minions in the pool: {count}", count=len(summoning.minions(context)))
    return lines(
        tr(_RAIN) if mode.is_raining else None,
        tr(_DARKNESS) if mode.is_dark else None,
        dotted(tr("Leader: {player}", player=players.bold(mode.leader)), held, pool),
        _controllers(tr, players, context),
    )
