"""The screen on which somebody who is alone chooses what to play against the computer."""

from bot import registry
from bot.ad1666.tutorials import Tutorials
from bot.settings import require_shown
from cogs.ad1666.campaign.founding import found_campaign
from cogs.ad1666.campaign.sheet import open_sheet
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.table.panel_controls import my_move
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.lobby_posts import open_lobby
from cogs.ui.message import Block, Button, Menu, Message, row
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from render.ad1666.lobby import scenario_choice
from render.markup import lines
from render.players import computer_name
from rules.ad1666.draft import playable
from rules.ad1666.draft.settings import OPPONENTS, QUICK
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.kinds import REFEREED
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.players.player import EASY, NORMAL
from rules.core.asking import require
from rules.core.reasons import ControlUnknown


async def _require_open(ctx: InteractionContext, level: str) -> None:
    require(level in OPPONENTS, ControlUnknown())
    settings = await ctx.services.settings.current(ctx.caller)
    require_shown(settings, registry.game_of(ScenarioGame.kind))


@Ad1666Control.SOLO.handler
async def choose_what_to_play(ctx: InteractionContext, level: str = OPPONENTS[0]) -> None:
    await _require_open(ctx, level)
    tr, content = ctx.tr, await ctx.content(Ad1666Content)

    def menu(placeholder: str, kind: str, scenarios: tuple[Scenario, ...]) -> Menu:
        offered = (content.every_scenario[key] for key in playable.offered(content, scenarios))
        choices = [scenario_choice(tr, each) for each in offered if content.maps_for(each.id)]
        control = Ad1666Control.SOLO_GAME.id(level, kind)
        return Menu(placeholder, control, choices[: limits.MENU_CHOICES])

    text = lines(
        "### " + tr("You against {computer}", computer=computer_name(tr, level)),
        tr("Choose a scenario, and it begins at once. You need no rulebook and no cards."),
    )
    story = Button(tr("The whole story, as a campaign"), Ad1666Control.SOLO_STORY.id(level))
    changes = {EASY: tr("Make it easier"), NORMAL: tr("Make it harder")}
    others = [
        Button(label, Ad1666Control.SOLO.id(each))
        for each, label in changes.items()
        if each != level
    ]
    blocks: list[Block | None] = [
        text,
        menu(tr("Choose a scenario"), ScenarioGame.kind, content.scenarios),
        menu(tr("Or fight the Archenemy"), ArchenemyGame.kind, content.archenemy_scenarios),
        row(story, *others),
    ]
    await ctx.reply(Message(blocks, ACCENT))


@Ad1666Control.SOLO_GAME.handler
async def start_game(ctx: InteractionContext, level: str, kind: str, scenario: str) -> None:
    require(kind in REFEREED, ControlUnknown())
    chosen = {"scenario": scenario, "computers": "1", "level": level, "play": QUICK}
    begun = await open_lobby(ctx, kind, chosen, with_computers=True)
    await my_move(ctx, begun.game.id)


@Ad1666Control.SOLO_STORY.handler
async def start_story(ctx: InteractionContext, level: str) -> None:
    await _require_open(ctx, level)
    await open_sheet(ctx, await found_campaign(ctx, "story", None, computer=level))


@Ad1666Control.TUTORIAL.handler
async def learn_to_play(ctx: InteractionContext) -> None:
    await my_move(ctx, await ctx.services.of(Tutorials).begin_or_resume(ctx.caller))
