"""/event draw and /event shuffle: a channel's event deck, or that of the game played there."""

from discord import app_commands

from bot.ad1666.decks import Decks
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.game_record import GameRecord, Status
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.event_cards import deck_status, drawn_card
from cogs.ad1666.style import ACCENT, caller_name
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.display import GameDisplay
from cogs.ui.message import Attachment, Block, Button, Message, row
from content.ad1666.scenario_schema import roman
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render import proof
from render.markup import lines
from rules.ad1666.games.kinds import REFEREED
from rules.ad1666.model.event_deck import EventDeck
from rules.ad1666.reasons.scenario import EventShuffledForYou, EventWhichGame
from rules.core.prompts import Action
from rules.core.refusal import Refusal

group = app_commands.Group(
    name=word("command", "event"), description=about("Anno Domini 1666: this channel's event deck")
)


@group.command(name=word("event", "draw"), description=about("Draw a card from the event deck"))
async def draw(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        if game := await _scenario_here(ctx):
            await _draw_in_game(ctx, game)
        else:
            await draw_card(ctx)


async def _has_its_own_deck(ctx: InteractionContext, game: GameRecord) -> bool:
    """Whether a scenario draws from its own deck. Until its first turn it uses the channel's."""
    play = (await ctx.services.game_reader.load(ctx.caller, game.id)).view(None).play
    return play is not None and play.stage != "set_up"


async def _scenario_here(ctx: InteractionContext) -> GameRecord | None:
    """The scenario in play whose thread this is, or the caller's only one in this channel."""
    caller = ctx.caller
    here = [
        game
        for game in await ctx.services.game_reader.near(caller)
        if game.kind in REFEREED
        and game.status is Status.PLAYING
        and game.table_channel_id == caller.channel_id
        and (game.thread_id or game.seats_of(caller.user_id))
        and await _has_its_own_deck(ctx, game)
    ]
    if len(here) > 1:
        raise Refusal(EventWhichGame())
    return here[0] if here else None


async def _draw_in_game(ctx: InteractionContext, game: GameRecord) -> None:
    loaded = await ctx.services.moves.act(ctx.caller, game.id, Action("draw_event"))
    text = ctx.tr("Drawn from this game's deck, and posted on its table.")
    card = loaded.recent[-1].events[-1].data["card"]
    display = GameDisplay(loaded, ctx.tr)
    await ctx.reply(
        display.message(display.heading, drawn_card(ctx.tr, loaded.rules.content, card), text)
    )


@Ad1666Control.EVENT_DRAW.handler
async def draw_card(ctx: InteractionContext, after: str = "") -> None:
    """Draw from the channel's deck. `after` marks the last draw, so a doubled tap draws once."""
    drawn = await ctx.services.of(Decks).draw(ctx.caller, after or None)
    tr = await ctx.public_tr()
    heading = tr(
        "{player} draws event card {numeral}", player=caller_name(ctx), numeral=roman(drawn.card)
    )
    another = Button(tr("Draw another"), Ad1666Control.EVENT_DRAW.id(drawn.mark))
    blocks: list[Block] = [
        f"### {heading}",
        drawn_card(tr, await ctx.content(Ad1666Content), drawn.card),
        deck_status(tr, drawn.deck),
        row(another if drawn.deck.left else None),
    ]
    await ctx.announce(Message(blocks, ACCENT))


def _proof_of(tr: Translator, deck: EventDeck) -> list[Block]:
    """The check of a retired deck's draws against its seed, with the file that lists them."""
    verdict = proof.verdict(tr, deck.seed, deck.later_seeds, deck.draws, len(deck.draws))
    text = lines(
        tr("**The previous deck**"),
        verdict,
        proof.published(tr, deck.seed, deck.later_seeds),
        proof.limit_of_proof(tr),
    )
    return [
        text,
        Attachment("event-draws.json", proof.record(deck.seed, deck.later_seeds, deck.draws)),
    ]


@group.command(
    name=word("event", "shuffle"), description=about("Shuffle every card back into the event deck")
)
async def shuffle(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        if await _scenario_here(ctx):
            raise Refusal(EventShuffledForYou())
        retired, deck = await ctx.services.of(Decks).shuffle(ctx.caller)
        tr = await ctx.public_tr()
        heading = tr("{player} shuffles the event deck", player=caller_name(ctx))
        blocks: list[Block] = [lines(f"### {heading}", deck_status(tr, deck))]
        if retired and retired.draws:
            blocks += _proof_of(tr, retired)
        await ctx.announce(Message(blocks, ACCENT))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
