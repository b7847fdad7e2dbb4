"""Changing one part of a result, and leaving the rest of it as it was."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.campaign.facts import Played, Served
from rules.ad1666.campaign.fielding import fielded, figures_of
from rules.ad1666.model.copies import numbered, plain_key
from rules.ad1666.model.play_state import SIDES, enemy_of

THIEF = "thief"


def dead_in(game: Played) -> tuple[str, ...]:
    return tuple(dict.fromkeys(life.figure for life in game.figures if life.died))


def everybody_in(content: Ad1666Content, game: Played) -> dict[str, Served]:
    """Who can have fallen or killed, by id: the bands, and whom the scenario itself brings.

    An entered game lists one of the latter only if they did either.
    """
    scenario, figures = content.every_scenario[game.scenario], figures_of(game)
    if game.game is not None:
        return figures
    brought: dict[Side | None, tuple[str, ...]] = {s: content.joining(scenario, s) for s in SIDES}
    brought[None] = scenario.neutrals
    extras = {
        (figure := f"{side or 'neutral'}.extra.{key}"): Served(figure, plain_key(key), side)
        for side, keys in brought.items()
        for key in numbered(keys)
    }
    soldiers = {k: f for side in SIDES for k, f in figures.items() if f.soldier and f.side == side}
    return soldiers | extras | figures


def is_thief(life: Served) -> bool:
    return life.character.startswith(THIEF) and not life.soldier


def _with_lives(game: Played, lives: list[Served]) -> Played:
    """The game with these lives, less killers who are gone and extras who did nothing."""
    present, killers = {life.figure for life in lives}, {life.killer for life in lives}
    kept = (
        life if life.killer in present else replace(life, killer=None)
        for life in lives
        if life.soldier or life.died or life.figure in killers or game.game is not None
    )
    return replace(game, figures=tuple(kept))


def with_band(game: Played, side: Side, cards: Mapping[str, str]) -> Played:
    """The game with these soldiers on a side, each as a card. Whoever stays keeps their fate."""
    lives = [f for f in game.figures if f.side != side or not f.soldier or f.soldier in cards]
    taken, before = figures_of(game), fielded(game, side)
    for key, card in cards.items():
        if key not in before:
            figure = f"{side}.{key}"
            lives.append(Served(f"{figure}+" if figure in taken else figure, card, side, key))
    return _with_lives(game, lives)


def with_fallen(content: Ad1666Content, game: Played, fallen: Collection[str]) -> Played:
    """The game in which just these fell. Whoever's fate stays keeps every life and killer."""
    lives, dead = [], dead_in(game)
    for figure, life in everybody_in(content, game).items():
        if (figure in fallen) == (figure in dead):
            lives += [each for each in game.figures if each.figure == figure]
        else:
            lives.append(replace(life, died=figure in fallen, killer=None))
            game = replace(game, thief_died=figure in fallen) if is_thief(life) else game
    return _with_lives(game, lives)


def with_killer(content: Ad1666Content, game: Played, victim: str, killer: str | None) -> Played:
    """The game with another killer for a figure's last death."""
    lives = list(game.figures)
    last = max(at for at, life in enumerate(lives) if life.figure == victim and life.died)
    lives[last] = replace(lives[last], killer=killer)
    if killer and killer not in figures_of(game):
        lives.append(everybody_in(content, game)[killer])
    return _with_lives(game, lives)


def with_scenario(game: Played, scenario: str) -> Played:
    """The same bands in another scenario, without the figures that the first one brought."""
    moved = replace(game, scenario=scenario, thief_died=False)
    return _with_lives(moved, [life for life in game.figures if life.soldier])


def with_sides_swapped(game: Played) -> Played:
    """The same players with the same points and bands, in each other's colours."""
    if game.game is None:
        # Whoever joins a side belongs to its colour, and not to its player.
        game = _with_lives(game, [f for f in game.figures if f.soldier or f.side is None])

    def recoloured(figure: str) -> str:
        colour, dot, rest = figure.partition(".")
        other = {"red": "blue", "blue": "red"}.get(colour, colour)
        return f"{other}{dot}{rest}" if game.game is None else figure

    figures = (
        replace(
            life,
            figure=recoloured(life.figure),
            side=life.side and enemy_of(life.side),
            killer=life.killer and recoloured(life.killer),
        )
        for life in game.figures
    )
    return replace(
        game,
        players={side: game.players[enemy_of(side)] for side in SIDES},
        points={side: game.points[enemy_of(side)] for side in SIDES},
        winner=game.winner and enemy_of(game.winner),
        figures=tuple(figures),
        conceded=tuple(map(enemy_of, game.conceded)),
        equipment=game.equipment and {enemy_of(s): kit for s, kit in game.equipment.items()},
    )
