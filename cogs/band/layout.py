"""The private band builder, and the post that reveals both bands."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.services.bands import Muster, has_pools
from bot.store.records import GameRecord
from cogs.ui.controls import Control
from cogs.ui.limits import MENU_CHOICES
from cogs.ui.message import Block, Button, Menu, Message, row
from cogs.ui.showing import Showing
from content.translations import Translator
from render.presenters.base import Choice
from render.text import bands
from render.text.characters import SIDES
from render.text.markup import bold, dotted, house_legend, lines, plain, small
from rules.ad1666.band import Band


def build_button(game: GameRecord, tr: Translator) -> Button | None:
    if not has_pools(game):
        return None
    return Button(tr("Build my band"), Control.BAND.id(game.id), ButtonStyle.primary)


def pool_page(page: int) -> range:
    """The cards of a pool that one menu holds."""
    return range(page * MENU_CHOICES, (page + 1) * MENU_CHOICES)


def _pool_menus(shown: Showing, band: Band) -> list[Menu]:
    tr, pool = shown.tr, [band.content.character[key] for key in band.brief.pool]
    choices = [
        Choice(str(number), tr.name(character.name), bands.member_text(tr, band, character))
        for number, character in enumerate(pool)
    ]
    return [
        Menu(
            tr("Tick the characters in your band"),
            Control.BAND_PICK.id(shown.game.id, page),
            choices[start : start + MENU_CHOICES],
            [str(number) for number in band.pool_numbers()],
            takes_many=True,
        )
        for page, start in enumerate(range(0, len(choices), MENU_CHOICES))
    ]


def _controls(shown: Showing, muster: Muster, seat: int, offer_insisting: bool) -> list[Block]:
    tr, record, draft = shown.tr, muster.records[seat], shown.game.id
    if record.locked:
        waiting = tr(
            "**Locked.** Both bands are revealed once {player} has locked theirs.",
            player=plain(shown.players.name(1 - seat)),
        )
        return [waiting, row(Button(tr("Unlock"), Control.BAND_UNLOCK.id(draft)))]
    lock = Button(
        tr("Lock my band"), Control.BAND_LOCK.id(draft, record.revision), ButtonStyle.primary
    )
    insist = Button(tr("Our cards say it is legal"), Control.BAND_INSIST.id(draft, record.revision))
    return [*_pool_menus(shown, muster.band(seat)), row(insist if offer_insisting else lock)]


def builder(
    shown: Showing,
    muster: Muster,
    seat: int,
    notice: str | None = None,
    *,
    offer_insisting: bool = False,
) -> Message:
    tr, band = shown.tr, muster.band(seat)
    scenario = band.content.scenario[band.brief.scenario]
    return shown.message(
        lines(
            shown.heading,
            dotted(bold(tr.name(scenario.name)), tr(SIDES[band.brief.side])),
            bands.requirements(tr, band),
            bands.free_characters(tr, band),
        ),
        lines(bands.roster(tr, band), bands.budget(tr, band), bands.room_left(tr, band)),
        notice and f"⚠️ {notice}",
        bands.faults(tr, band) if band.members or notice else None,
        *_controls(shown, muster, seat, offer_insisting),
        small(plain(house_legend(tr))),
    )


def _revealed_band(shown: Showing, band: Band, seat: int) -> str:
    tr, player = shown.tr, shown.players.bold(seat)
    overruled = bands.overruled(tr, band, player)
    return lines(
        dotted(player, tr(SIDES[band.brief.side]), plain(tr.name(band.faction.name))),
        bands.roster(tr, band),
        bands.budget(tr, band),
        bands.free_characters(tr, band),
        overruled,
    )


def revealed(shown: Showing, muster: Muster, ping: Sequence[int] = ()) -> Message:
    return shown.message(
        lines(shown.heading, f"{shown.tr('Both bands are locked.')} {shown.mentions(ping)}"),
        *(_revealed_band(shown, muster.band(seat), seat) for seat in range(len(muster.records))),
        small(plain(house_legend(shown.tr))),
        ping=ping,
    )
