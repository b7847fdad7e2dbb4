"""Amending one part of a result, and leaving the rest of it as it was."""

from dataclasses import replace

from rules.ad1666.campaign import entering
from rules.ad1666.campaign.context import CampaignContext, Effect, review
from rules.ad1666.campaign.facts import Amended, Played, Served
from rules.ad1666.campaign.replay import replayed_before
from rules.ad1666.campaign.state import Act, CampaignState
from rules.ad1666.model.play_state import SIDES, enemy_of
from rules.core.asking import Ask


def _key(life: Served) -> str:
    """A figure's key in forms. One that the scenario added is in no form, and has none."""
    return f"{life.side}.{life.soldier}" if life.soldier and life.side else ""


def _ask_figures(campaign: CampaignState, ask: Ask, act: Act, game: Played) -> tuple[Served, ...]:
    """Ask again who was fielded and who fell.

    Whoever's fate is not changed keeps their killer, and every life that they had.
    """
    before = {_key(life): life for life in game.figures if _key(life)}
    served = entering.ask_bands(campaign, ask, act, game)
    dead = [_key(life) for life in game.figures if life.died and _key(life) in served]
    # A list of ticks cannot be sent unchanged.
    is_same = dead and served.keys() != before.keys() and ask.whether("same_fallen")
    fallen = dead if is_same else entering.ask_fallen(ask, served, dead)
    # A swap of sides leaves figures with ids in their old colour, so a newcomer's must differ.
    taken = {life.figure for life in game.figures}
    lives = [life for life in game.figures if not _key(life)]
    ids = {k: before[k].figure if k in before else f"{k}+" if k in taken else k for k in served}
    for key, fresh in served.items():
        if key in before and (key in fallen) == (key in dead):
            lives += [life for life in game.figures if _key(life) == key]
            continue
        killer = entering.ask_killer(ask, served, key) if key in fallen else None
        life = replace(before.get(key, fresh), figure=ids[key], died=key in fallen)
        lives.append(replace(life, killer=killer and ids[killer]))
    present = {life.figure for life in lives}
    return tuple(life if life.killer in present else replace(life, killer=None) for life in lives)


def _ask_killer(ask: Ask, game: Played) -> tuple[Served, ...]:
    served = {_key(life): life for life in game.figures if _key(life)}
    dead = {_key(life): life for life in game.figures if life.died and _key(life)}
    victim = ask.one("victim", dead)
    killer = entering.ask_killer(ask, served, victim)
    amended = replace(dead[victim], killer=killer and served[killer].figure)
    return tuple(amended if life is dead[victim] else life for life in game.figures)


def amend(context: CampaignContext, ask: Ask) -> Effect:
    """The organiser's move that changes one part of a result."""
    campaign = context.campaign
    line = int(ask.one("result", map(str, reversed(campaign.results)), always=True))
    game = campaign.results[line]
    act, scenario = campaign.acts[game.act], campaign.content.every_scenario[game.scenario]
    parts = ["score", "figures", "sides"]
    parts += ["killer"] if any(life.died and _key(life) for life in game.figures) else []
    parts += ["thief"] if "thief" in scenario.reserved else []
    part = ask.one("part", parts)
    if part == "score":
        points, winner = entering.ask_score(ask, scenario)
        game = replace(game, points=points, winner=winner, conceded=())
    elif part == "figures":
        earlier = replayed_before(campaign, line)
        game = replace(game, figures=_ask_figures(earlier, ask, earlier.acts[act.id], game))
    elif part == "killer":
        game = replace(game, figures=_ask_killer(ask, game))
    elif part == "thief":
        game = replace(game, thief_died=ask.whether("thief_died"))
    else:
        game = _with_sides_swapped(game)
    return review(context, ask, Amended(line, game))


def _with_sides_swapped(game: Played) -> Played:
    """The same players with the same points and figures, in each other's colours."""
    return replace(
        game,
        players={side: game.players[enemy_of(side)] for side in SIDES},
        points={side: game.points[enemy_of(side)] for side in SIDES},
        winner=game.winner and enemy_of(game.winner),
        figures=tuple(replace(f, side=f.side and enemy_of(f.side)) for f in game.figures),
        conceded=tuple(map(enemy_of, game.conceded)),
        equipment=game.equipment and {side: game.equipment[enemy_of(side)] for side in SIDES},
    )
