"""/imperium new and /imperium card"""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.imperium.controls import ImperiumControl
from cogs.ui.autocomplete import Suggestions, suggest_entries
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.lobby_posts import open_lobby
from cogs.ui.message import Menu, Message
from content.imperium.schema import MOST_PLAYERS, ImperiumContent
from render.imperium.card_picture import card_picture
from render.imperium.card_text import full_text
from render.imperium.presenter import ImperiumPresenter
from render.markup import bold, house_legend, lines, plain, small
from render.presenter import Choice
from rules.core import names
from rules.imperium.game import Imperium
from rules.imperium.setup import LIVES, typed_options

group = app_commands.Group(
    name=word("command", "imperium"), description=about("Imperium, the deck-building game")
)


@group.command(
    name=word("imperium", "new"), description=about("Open a table for a game of Imperium")
)
@app_commands.rename(
    mode=word("option", "mode"),
    players=word("option", "players"),
    computers=word("option", "computers"),
    level=word("option", "level"),
    life=word("option", "life"),
)
@app_commands.describe(
    mode=about("Who plays against whom"),
    players=about("How many seats there are, computers included"),
    computers=about("How many seats the computer takes"),
    level=about("How well the computer plays"),
    life=about("Everybody's starting life"),
)
@app_commands.choices(
    mode=[
        app_commands.Choice(name=about("Duel"), value="duel"),
        app_commands.Choice(name=about("Free-for-all"), value="ffa"),
        app_commands.Choice(name=about("Co-op, in pairs"), value="coop"),
    ],
    level=[
        app_commands.Choice(name=about("easy"), value="easy"),
        app_commands.Choice(name=about("normal"), value="normal"),
        app_commands.Choice(name=about("hard"), value="hard"),
    ],
)
async def new(
    interaction: Interaction,
    mode: str | None = None,
    players: app_commands.Range[int, 2, MOST_PLAYERS] | None = None,
    computers: app_commands.Range[int, 0, MOST_PLAYERS - 1] | None = None,
    level: str | None = None,
    life: app_commands.Range[int, LIVES[0], LIVES[-1]] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        await open_lobby(ctx, Imperium.kind, typed_options(mode, players, computers, level, life))


async def _content(ctx: InteractionContext) -> ImperiumContent:
    return await ctx.content(ImperiumContent)


async def _cards(interaction: Interaction, typed: str) -> Suggestions:
    return suggest_entries(
        interaction, typed, (await _content(InteractionContext(interaction))).card.values()
    )


@group.command(name=word("imperium", "card"), description=about("Look at any card"))
@app_commands.rename(name=word("option", "name"))
@app_commands.describe(name=about("The card's name, in any language"))
@app_commands.autocomplete(name=_cards)
async def card(interaction: Interaction, name: str = "") -> None:
    async with answering(interaction) as ctx:
        await show_card(ctx, name)


@ImperiumControl.CARD.handler
async def show_card(ctx: InteractionContext, menu_or_name: str, chosen: str = "") -> None:
    """Show a card. A typed name comes alone, and a menu's choice follows that menu's key."""
    content, tr, name = await _content(ctx), ctx.tr, chosen or menu_or_name
    groups = {
        "troops": (tr("Coins and troops"), (*content.coins, *content.troops)),
        "effects": (tr("Effects"), content.effects),
    }
    menus = [
        Menu(
            label,
            ImperiumControl.CARD.id(key),
            [Choice(each.id, tr.name(each.name)) for each in cards],
        )
        for key, (label, cards) in groups.items()
    ]
    if not name:
        await ctx.reply(Message([tr("Which card?"), *menus], ImperiumPresenter.accent))
        return
    found = names.find(name, content.card.values())
    text = lines(
        bold(tr.name(found.name)),
        *map(plain, full_text(content, tr, found)),
        small(plain(house_legend(tr))),
    )
    await ctx.reply(
        Message([card_picture(content, tr, found), text, *menus], ImperiumPresenter.accent)
    )


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
