"""/event draw and /event shuffle"""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.records import GameRecord, Status
from cogs.ui.controls import Control
from cogs.ui.event_cards import ACCENT, card_blocks, deck_status, name_of
from cogs.ui.message import Attachment, Block, Button, Message, row
from cogs.ui.showing import Showing
from cogs.ui.visit import Interaction, Visit, visiting
from content.schema.scenario import roman
from content.translations import Translator
from render.text import proof
from render.text.markup import lines
from rules.ad1666.event_deck import EventDeck
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.kinds import REFEREED

group = app_commands.Group(
    name=word("command", "event"), description=about("Anno Domini 1666: this channel's event deck")
)


@group.command(name=word("event", "draw"), description=about("Draw a card from the event deck"))
async def draw(interaction: Interaction) -> None:
    async with visiting(interaction) as visit:
        if game := await _scenario_here(visit):
            await _draw_in_game(visit, game)
        else:
            await draw_card(visit)


async def _has_its_own_deck(visit: Visit, game: GameRecord) -> bool:
    """Until its first turn, its players use the channel's."""
    now = (await visit.services.archive.table(visit.caller, game.id)).view(None).now
    return now is not None and now.stage != "set_up"


async def _scenario_here(visit: Visit) -> GameRecord | None:
    """The scenario in play whose thread this is, or the caller's only one in this channel."""
    caller = visit.caller
    here = [
        game
        for game in await visit.services.archive.near(caller)
        if game.kind in REFEREED
        and game.status is Status.PLAYING
        and game.table_channel_id == caller.channel_id
        and (game.thread_id or game.seats_of(caller.user_id))
        and await _has_its_own_deck(visit, game)
    ]
    if here[1:]:
        raise Refusal.because("event.which_game")
    return here[0] if here else None


async def _draw_in_game(visit: Visit, game: GameRecord) -> None:
    table = await visit.services.moves.act(visit.caller, game.id, Action("draw_event"))
    told = visit.tr("Drawn from this game's deck, and posted on its table.")
    card = table.recent[-1].events[-1].data["card"]
    shown = Showing(table, visit.tr)
    await visit.reply(
        shown.message(shown.heading, *card_blocks(visit.tr, table.rules.content, card), told)
    )


@Control.EVENT_DRAW.handler
async def draw_card(visit: Visit, after: str = "") -> None:
    drawn = await visit.services.decks.draw(visit.caller, after or None)
    tr = await visit.public_tr()
    heading = tr(
        "{player} draws event card {numeral}", player=name_of(visit), numeral=roman(drawn.card)
    )
    another = Button(tr("Draw another"), Control.EVENT_DRAW.id(drawn.mark))
    blocks: list[Block] = [
        f"### {heading}",
        *card_blocks(tr, await visit.ad1666(), drawn.card),
        deck_status(tr, drawn.deck),
        row(another if drawn.deck.left else None),
    ]
    await visit.announce(Message(blocks, ACCENT))


def _proof_of(tr: Translator, deck: EventDeck) -> list[Block]:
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
    async with visiting(interaction) as visit:
        if await _scenario_here(visit):
            raise Refusal.because("event.shuffled_for_you")
        retired, deck = await visit.services.decks.shuffle(visit.caller)
        tr = await visit.public_tr()
        heading = tr("{player} shuffles the event deck", player=name_of(visit))
        blocks: list[Block] = [lines(f"### {heading}", deck_status(tr, deck))]
        if retired and retired.draws:
            blocks += _proof_of(tr, retired)
        await visit.announce(Message(blocks, ACCENT))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
