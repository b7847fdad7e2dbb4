"""Every use of SimCord's private parts, for the demo and the tests. It is pinned for their sake."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any
from unittest import mock
from zlib import crc32

import discord
from simcord import ChannelHandle, Env, GuildHandle, InteractionResult, MemberActor, interactions
from simcord.backend import serializers
from simcord.enums import InteractionType
from simcord.preview import Preview, _action_plans, _component_projection


@contextmanager
def speaking(locales: Mapping[int, str]) -> Iterator[None]:
    """Give users, and servers, a Discord language by their id. SimCord's own is always en-US."""
    original = interactions.base_payload

    def localised(*arguments: Any, **named: Any) -> Any:
        record, payload = original(*arguments, **named)
        payload["locale"] = locales.get(named["user_id"], "en-US")
        payload["guild_locale"] = locales.get(named["guild_id"], "en-US")
        return record, payload

    with mock.patch.object(interactions, "base_payload", localised):
        yield


def poll_quickly(env: Env) -> None:
    """SimCord looks every 50 ms for the bot to fall idle, which would be most of a tap's time."""
    env._settle_internal = partial(env._settle_internal, idle=0.001)  # type: ignore[method-assign]


def queue_actions(preview: Preview) -> asyncio.Lock:
    """Clicks wait for this lock. One that overlapped other work would freeze the page."""
    lock, act = asyncio.Lock(), preview._action

    async def in_turn(*arguments: Any) -> dict[str, Any]:
        async with lock:
            return await act(*arguments)

    preview._action = in_turn  # type: ignore[method-assign, assignment]
    return lock


def _keyed_by_control(component: Mapping[str, Any]) -> Mapping[str, Any]:
    control = component.get("custom_id")
    return {**component, "id": crc32(control.encode()) + 1} if control else component


@contextmanager
def fresh_menus() -> Iterator[None]:
    """The page keeps a choice by its menu's place, where it would hide the next question."""
    shown, tapped = _component_projection._control_key, _action_plans._component_key
    with (
        mock.patch.object(
            _component_projection,
            "_control_key",
            lambda scope, component, path: shown(scope, _keyed_by_control(component), path),
        ),
        mock.patch.object(
            _action_plans,
            "_component_key",
            lambda component, *place: tapped(_keyed_by_control(component), *place),
        ),
    ):
        yield


def grant(env: Env, guild: GuildHandle, permissions: discord.Permissions) -> None:
    """Cut the bot's permissions, nearly all at first, down to these."""
    for role in env.backend.get_guild(guild.id).roles.values():
        if role.managed:
            role.permissions = permissions.value


async def announce_joining(env: Env, guild: GuildHandle) -> None:
    """Tell the bot that it has joined a server. SimCord only says that one is available."""
    payload = dict(serializers.guild_create_payload(env.backend, env.backend.get_guild(guild.id)))
    payload.pop("unavailable")
    env.backend.emit("GUILD_CREATE", payload)
    await env.settle()


def jump(env: Env, seconds: float) -> None:
    env.backend.advance_clock(seconds)


def name_bot(env: Env, name: str) -> None:
    env.backend.bot_user.name = name


def say_as_bot(env: Env, channel: ChannelHandle, text: str) -> None:
    env.backend.create_message(channel.id, env.backend.bot_user.id, text)


@contextmanager
def all_at_once(env: Env) -> Iterator[None]:
    """Taps made in here do not wait for the bot, so they race. Call `env.settle()` afterwards."""
    with mock.patch.object(env, "_settle_internal", mock.AsyncMock()):
        yield


async def send_control(
    env: Env, member: MemberActor, channel: ChannelHandle, message_id: int, data: dict[str, Any]
) -> InteractionResult:
    """Send a tap that the message need not offer, as a stale or a modified client can."""
    message = serializers.message_payload(
        env.backend, env.backend.get_message(channel.id, message_id)
    )
    return await member._dispatch_interaction(
        InteractionType.MESSAGE_COMPONENT,
        channel,
        data,
        extra={"message": dict(message)},
        source_message_id=message_id,
    )
