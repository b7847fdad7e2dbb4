"""`tablewarden simulate`, which has the shared options and those of each game's simulator."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from bot import registry
from bot.cli.pack import checked, content_of
from bot.simulator import Simulation
from content.languages import Language


def _parameters(function: Callable[..., None], kind: object) -> list[Parameter]:
    return [each for each in signature(function).parameters.values() if each.kind is kind]


def _game_that_plays(subject: str) -> str:
    simulators = registry.simulators()
    # A game that the subject names is asked first, since another may load its content to answer.
    for game in sorted(simulators, key=lambda game: game != subject):
        if subject in simulators[game].subjects():
            return game
    known = ", ".join(each for simulator in simulators.values() for each in simulator.subjects())
    raise typer.BadParameter(f"choose one of: {known}", param_hint="SUBJECT")


def simulate(
    subject: Annotated[str, typer.Argument(help="imperium, or a scenario's id, such as zasadzka.")],
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    pack: Annotated[Path | None, typer.Option(help="A pack of your own cards.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
    **of_games: Any,
) -> None:
    """Let computers play Imperium or a scenario.

    Only --games, --seed, --by-post, --red, --blue and --json bear on a scenario. With no levels
    named, it is played by random legal reports.
    """
    game = _game_that_plays(subject)
    simulator = registry.simulators()[game]
    if pack and not simulator.takes_a_pack:
        raise typer.BadParameter(f"{subject} is simulated without a pack", param_hint="--pack")
    for other in (each for key, each in registry.simulators().items() if key != game):
        for name in (each for each in other.exclusive_options if of_games[each]):
            raise typer.BadParameter(f"{subject} is simulated without it", param_hint=f"--{name}")
    content = content_of(checked(pack, Language.EN, game)) if pack else None
    own = {p.name: of_games[p.name] for p in _parameters(simulator.run, Parameter.KEYWORD_ONLY)}
    simulator.run(Simulation(subject, games, seed, as_json, content), **own)


def _all_options() -> Signature:
    """The command's signature as Typer must see it, with `of_games` spelt out."""
    options = _parameters(simulate, Parameter.POSITIONAL_OR_KEYWORD)
    for simulator in registry.simulators().values():
        options += _parameters(simulator.run, Parameter.KEYWORD_ONLY)
    return Signature(options)


simulate.__signature__ = _all_options()  # type: ignore[attr-defined]
