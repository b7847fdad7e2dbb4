"""/archenemy new, summons and complication: Archenemy mode, and its tables for a real game."""

from discord import app_commands

from bot.ad1666.decks import Decks
from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ad1666.event_cards import deck_status, drawn_card
from cogs.ad1666.options import WAYS_TO_PLAY
from cogs.ad1666.style import ACCENT, caller_name
from cogs.ui.autocomplete import Suggestions, suggest_entries
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.lobby_posts import open_lobby
from cogs.ui.message import Block, Message
from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.scenario_schema import roman
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.archenemy import summons
from render.ad1666.event_cards.card_text import card_range, complication_text
from render.markup import dotted, lines, plain, small
from rules.ad1666.archenemy import combinations
from rules.ad1666.archenemy.card_names import read_cards
from rules.ad1666.archenemy.lineup import typed_options
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.model.event_deck import complication
from rules.ad1666.model.numerals import read_card
from rules.core import names

group = app_commands.Group(
    name=word("command", "archenemy"), description=about("Anno Domini 1666: Archenemy mode")
)


async def _suggest_scenarios(interaction: Interaction, typed: str) -> Suggestions:
    return suggest_entries(
        interaction,
        typed,
        (await InteractionContext(interaction).content(Ad1666Content)).archenemy_scenarios,
    )


@group.command(
    name=word("archenemy", "new"), description=about("Play one against two to four, to the score")
)
@app_commands.rename(
    scenario=word("option", "scenario"), team=word("option", "team"), play=word("option", "play")
)
@app_commands.describe(
    scenario=about("The scenario to play; it can also be chosen in the lobby"),
    team=about("How many players are in the Team, besides the Archenemy"),
    play=about("At a real table, or by post on a shared board"),
)
@app_commands.choices(play=WAYS_TO_PLAY)
@app_commands.autocomplete(scenario=_suggest_scenarios)
async def new(
    interaction: Interaction,
    scenario: str | None = None,
    team: app_commands.Range[int, 2, 4] | None = None,
    play: str | None = None,
) -> None:
    async with answering(interaction) as ctx:
        chosen = typed_options(await ctx.content(Ad1666Content), scenario, team) | (
            {"play": play} if play else {}
        )
        await open_lobby(ctx, ArchenemyGame.kind, chosen)


@group.command(
    name=word("archenemy", "summons"),
    description=about("See what real event cards can summon, or the whole table"),
)
@app_commands.rename(cards=word("option", "cards"))
@app_commands.describe(cards=about("The cards that you hold, such as: J♥ Js 10c 10d 10h"))
async def show_summons(
    interaction: Interaction, cards: app_commands.Range[str, 1, 500] | None = None
) -> None:
    async with answering(interaction) as ctx:
        tr, text = ctx.tr, summons.table_text(ctx.tr)
        if cards is not None:
            hand = read_cards(cards, tr.language, (await ctx.content(Ad1666Content)).event_faces)
            text = summons.reading_text(tr, hand, combinations.find(hand))
        # Privately, since it is somebody's hand.
        await ctx.reply(Message([lines(tr("### Summoning minions"), text)], ACCENT))


def _complication_text(
    tr: Translator, content: Ad1666Content, scenario: ArchenemyScenario, card: int
) -> str:
    """The complication that this card brings in a scenario."""
    row, exempt = complication(scenario, card), None
    if scenario.exempt and row.test:
        name = plain(tr.name(content.character[scenario.exempt].name))
        exempt = tr("{name} cannot be the target.", name=name)
    table_row = tr("table row {cards}", cards=card_range(row))
    return lines(
        f"### {roman(card)}: {plain(tr.name(row.name))}",
        complication_text(tr, row),
        small(dotted(plain(tr.name(scenario.name)), table_row, exempt)),
        small(
            tr(
                "The same figure cannot be the target twice running, unless it is the last alive. "
                "If you draw event cards here, `/event shuffle` at the end of each turn."
            )
        ),
    )


@group.command(
    name=word("archenemy", "complication"),
    description=about("Draw a complication, or look one up. Name its target first"),
)
@app_commands.rename(scenario=word("option", "scenario"), card=word("option", "card"))
@app_commands.describe(
    scenario=about("The Archenemy scenario being played"),
    card=about("A card drawn at your own table, such as XII or 12"),
)
@app_commands.autocomplete(scenario=_suggest_scenarios)
async def draw_complication(
    interaction: Interaction, scenario: str, card: str | None = None
) -> None:
    async with answering(interaction) as ctx:
        content = await ctx.content(Ad1666Content)
        table = names.find(scenario, content.archenemy_scenarios)
        tr, player = await ctx.public_tr(), caller_name(ctx)
        blocks: list[Block]
        if card is None:
            drawn = await ctx.services.of(Decks).draw_complication(ctx.caller)
            source = tr("{player} draws this card, and it goes back into the deck.", player=player)
            blocks = [
                _complication_text(tr, content, table, drawn.card),
                drawn_card(tr, content, drawn.card),
            ]
            blocks.append(f"{source} {deck_status(tr, drawn.deck)}")
        else:
            source = tr("{player} looks this card up; nothing is drawn.", player=player)
            blocks = [lines(_complication_text(tr, content, table, read_card(card)), small(source))]
        await ctx.announce(Message(blocks, ACCENT))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
