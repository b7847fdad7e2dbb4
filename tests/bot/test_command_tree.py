"""The commands as synced, against Discord's limits. SimCord checks none of these."""

import copy
import re

import discord
import pytest

from content.translations import catalogue
from tools.command_tree import full_name, leaves, name_in, syncs
from tools.messages import TRANSLATED, source_messages

LOCALES = ("pl", "pt-BR")


def spellings(node, field):
    return [node[field], *(node.get(f"{field}_localizations") or {}).values()]


def size(node):
    own = sum(max(map(len, spellings(node, f))) for f in ("name", "description") if f in node)
    below = [*node.get("options", []), *node.get("choices", [])]
    return own + len(str(node.get("value", ""))) + sum(map(size, below))


def check_node(node, depth):
    for field in ("name", "description"):
        assert set(node[f"{field}_localizations"]) == set(LOCALES), f"{node['name']}: untranslated"
    for name in spellings(node, "name"):
        assert re.fullmatch(r"[-\w]{1,32}", name), f"bad name {name!r}"
        assert name == name.lower(), f"bad name {name!r}"
    assert all(1 < len(text) <= 100 for text in spellings(node, "description")), "description"
    choices = node.get("choices", [])
    assert len(choices) <= 25, "too many choices"
    assert not (choices and node.get("autocomplete")), "choices with autocomplete"
    for choice in choices:
        assert all(
            1 <= len(text) <= 100 for text in [*spellings(choice, "name"), str(choice["value"])]
        )
    check_level(node.get("options", []), 25, depth + 1)


def check_level(nodes, most, depth):
    assert len(nodes) <= most, "too many at one level"
    assert depth <= 3 or not nodes, "too deep"
    required = [bool(node.get("required")) for node in nodes]
    assert required == sorted(required, reverse=True), "required options come first"
    for locale in LOCALES:
        names = [name for node in nodes for name in {node["name"], name_in(node, locale)}]
        assert len(names) == len(set(names)), f"names clash in {locale}"
    for node in nodes:
        check_node(node, depth)


def check_tree(commands):
    check_level(commands, 100, 0)
    assert all(size(command) <= 8000 for command in commands), "over 8000 characters"


def paths(nodes, locale):
    return [full_name(path, locale) for path in leaves(nodes)]


async def test_the_tree_is_within_discords_limits_in_every_language(world):
    (commands,) = syncs(world.env)
    check_tree(commands)
    assert all(command["contexts"] == [0] for command in commands), "servers only"


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda node: node["name_localizations"].update(pl="Nowa Gra"), "bad name"),
        (lambda node: node["name_localizations"].pop("pl"), "untranslated"),
        (lambda node: node["name_localizations"].update(pl="log"), "names clash"),
        (lambda node: node["description_localizations"].update(pl="x" * 101), "description"),
        (lambda node: node.update(options=node["options"] * 26), "too many"),
    ],
)
async def test_the_validator_catches_a_spoilt_tree(world, spoil, complaint):
    commands = copy.deepcopy(syncs(world.env)[0])
    spoil(next(command for command in commands if command["name"] == "game")["options"][0])
    with pytest.raises(AssertionError, match=complaint):
        check_tree(commands)


async def test_released_commands_are_still_there(world):
    released = {"imperium new", "draft new", "band build", "event draw", "event shuffle", "help"}
    released |= {
        f"game {verb}" for verb in ("show", "list", "log", "undo", "concede", "abort", "verify")
    }
    assert released | {"archenemy complication", "settings", "imperium card"} <= set(
        paths(syncs(world.env)[0], "en")
    )


async def test_commands_named_in_messages_exist_in_the_readers_language(world):
    texts = {"en": [message.id for message in source_messages()]}
    texts |= {str(each): [message.string for message in catalogue(each)] for each in TRANSLATED}
    for locale, messages in texts.items():
        named = set(re.findall(r"`/([^`]+)`", str(messages)))
        assert named
        assert named <= set(paths(syncs(world.env)[0], locale))


async def test_commands_sync_only_when_they_have_changed(world):
    await world.restart()
    assert len(syncs(world.env)) == 1
    world.sql("UPDATE notes SET value = 'an earlier version' WHERE name = 'synced_commands'")
    await world.restart()
    assert len(syncs(world.env)) == 2
    world.env.backend.commands.clear()
    await world.restart()
    assert len(syncs(world.env)) == 3


async def test_no_privileged_intents_and_only_the_documented_permissions(world):
    assert world.env.bot.intents == discord.Intents(guilds=True)
    assert "permissions=309237763072" in world.env.bot.invite_link
