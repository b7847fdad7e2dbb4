"""The slash commands as the bot has sent them to Discord."""

from collections.abc import Iterable, Iterator
from typing import Any

from simcord import Env

# A command, a group or an option, in Discord's JSON.
Node = dict[str, Any]

_SUBCOMMANDS = (1, 2)


def syncs(env: Env) -> list[Any]:
    """Each list of commands that the bot has sent."""
    return [request.json for request in env.http_requests if request.method == "PUT"]


def name_in(node: Node, locale: str) -> str:
    return str(node["name_localizations"].get(locale, node["name"]))


def leaves(nodes: Iterable[Node], above: tuple[Node, ...] = ()) -> Iterator[tuple[Node, ...]]:
    """Each command that can be used, as the nodes that lead to it."""
    for node in nodes:
        below = [each for each in node.get("options", []) if each["type"] in _SUBCOMMANDS]
        yield from leaves(below, (*above, node)) if below else [(*above, node)]


def full_name(path: Iterable[Node], locale: str = "en") -> str:
    return " ".join(name_in(node, locale) for node in path)
