"""The slash commands as the bot has sent them to Discord."""

_SUBCOMMANDS = (1, 2)


def syncs(world):
    return [request.json for request in world.env.http_requests if request.method == "PUT"]


def name_in(node, locale):
    return node["name_localizations"].get(locale, node["name"])


def leaves(nodes, above=()):
    """Each command that can be used, as the nodes that lead to it."""
    for node in nodes:
        below = [each for each in node.get("options", []) if each["type"] in _SUBCOMMANDS]
        yield from leaves(below, (*above, node)) if below else [(*above, node)]


def full_name(path, locale="en"):
    return " ".join(name_in(node, locale) for node in path)
