"""What Archenemy mode adds to a scenario's words."""

from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.event_cards.card_text import complication_text
from render.ad1666.scenario import figures
from render.markup import bullets, dotted, lines, plain, small, tally
from render.players import Players
from rules.ad1666.archenemy import complications, summoning, turn
from rules.ad1666.archenemy.game import ArchenemyView
from rules.ad1666.scenario.scene import Scene, tag

_DARKNESS = N_("🌑 Darkness this turn: sight is at most 6 squares, and running has difficulty 7.")
_RAIN = N_("🌧️ Rain: sight is at most 10 squares, and firearm shots are 1 harder.")


def role_of(tr: Translator, view: ArchenemyView, seat: int) -> str:
    if seat == view.lineup.archenemy:
        return tr("Archenemy")
    return tr("Team, leader") if seat == view.lineup.leader else tr("Team")


def members_of(tr: Translator, content: Ad1666Content, view: ArchenemyView, seat: int) -> str:
    """Only what everybody has been shown."""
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


def test_text(tr: Translator, scene: Scene) -> str:
    hunt, _ = turn.hunt_of(scene)
    target, row = scene.figure[hunt.target or ""], complications.row_in_hand(scene)
    told = figures.told(tr, scene.content, tag(target))
    return lines(f"{told}: {plain(tr.name(row.name))}", complication_text(tr, row, target))


def _step(tr: Translator, players: Players, scene: Scene) -> str:
    hunt, scenario = turn.hunt_of(scene)
    if hunt.step == "test":
        player = players.bold(complications.awaited(scene)[0])
        return lines(test_text(tr, scene), tr("{player} reports the test.", player=player))
    if hunt.step == "thug":
        return tr("The Archenemy brings a Thug in, if a “P” square is free.")
    if scene.now.post:
        return ""
    if hunt.step == "done":
        return tr(
            "Activate in turn, a Team player and then the Archenemy. The leader has the last word."
        )
    drawn = turn.allowance(scenario, hunt.size)
    cards = tr(
        "Each Team player draws {team} cards and keeps at most {team_limit}. The Archenemy draws "
        "{cards} and keeps at most {limit}. The limits apply only right after this draw.",
        team=turn.TEAM_CARDS,
        team_limit=turn.TEAM_HAND_LIMIT,
        cards=drawn.cards,
        limit=drawn.hand_limit,
    )
    real = tr(
        "The Archenemy also draws {count} event cards, and keeps at most nine.",
        count=drawn.event_cards,
    )
    later = scene.now.turn > 1
    return lines(
        " ".join([cards, *[real] * (later and scene.now.real_cards)]),
        tr("The Archenemy may summon. After the initiative, it names a complication's target.")
        if later
        else tr("The Archenemy names a complication's target."),
    )


def _controllers(tr: Translator, players: Players, scene: Scene) -> str:
    hunt, _ = turn.hunt_of(scene)
    present = [figure for figure in scene.band("blue") if figure.place == "board"]
    told = []
    for seat in hunt.team:
        own = (f for f in present if turn.controller(scene, f) == seat)
        names = ", ".join(figures.name_of(tr, scene.content, tag(figure)) for figure in own)
        told.append(plain(f"{'👑 ' * (seat == hunt.leader)}{players.name(seat)}: {names or '—'}"))
    return small(dotted(*told))


def status(tr: Translator, players: Players, scene: Scene) -> str:
    hunt, _ = turn.hunt_of(scene)
    held = None if scene.now.real_cards else tr("Archenemy's event cards: {count}", count=hunt.held)
    pool = tr("Minions in the pool: {count}", count=len(summoning.minions(scene)))
    return lines(
        _step(tr, players, scene) if scene.now.stage == "play" else None,
        tr(_RAIN) if hunt.is_raining else None,
        tr(_DARKNESS) if hunt.is_dark else None,
        dotted(tr("Leader: {player}", player=players.bold(hunt.leader)), held, pool),
        _controllers(tr, players, scene),
    )
