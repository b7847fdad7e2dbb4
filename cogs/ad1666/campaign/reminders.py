"""A campaign's reminders and warnings, in its channel or by DM."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.ad1666.campaign_chasing import ChasedCampaign
from bot.ad1666.ledger import NEWS_SUBJECT
from bot.client import Tablewarden
from bot.league.chasing import Addressed, Refused, Reminders, ReminderSender, reminders_of
from cogs.ad1666.campaign.pages import heading, names_for, page_controls
from cogs.ad1666.style import ACCENT
from cogs.ui import codes
from cogs.ui.message import Message, mention
from cogs.ui.posting import Poster, post_by_dm
from content.translations import translator
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.overdue import reminder_text, warning_text
from render.markup import dotted, lines, plain, small

CampaignReminders = Reminders[ChasedCampaign]


def _text(names: CampaignNames, reminders: CampaignReminders, addressed: Addressed) -> str:
    tr, notice = names.tr, addressed.notice
    if notice is None:
        return tr("There is news for you: see your campaign sheet.")
    matter, at = reminders.chased.matters[notice.wait.key], reminders.settles_at(notice.wait)
    told = (warning_text if notice.is_warning else reminder_text)(tr, matter, at)
    is_of_others = matter.act and addressed.player not in matter.act.players
    return f"{plain(names.pair(matter.act))}: {told}" if matter.act and is_of_others else told


def _whom(names: CampaignNames, reminders: CampaignReminders, addressed: Addressed) -> str:
    """Mention whoever is told. Where that is in a guest's place, it names the guest too."""
    ledger, player = reminders.chased.ledger, addressed.player
    is_guest = player in ledger.campaign.players and ledger.holder(player).user_id is None
    mentioned = mention(addressed.user_id)
    return f"{names.bold(player)} {mentioned}" if is_guest else mentioned


def _pings(names: CampaignNames, due: Sequence[Addressed]) -> dict[int, str]:
    """Somebody who is away is named in a warning, and not pinged."""
    told = dotted(plain(names.title), names.tr("A reminder from your campaign."))
    return {each.user_id: told for each in due if each.user_id and not each.is_away}


def _footnote(names: CampaignNames) -> str:
    return small(names.tr("`/reminders` and `/away` set when I remind you."))


async def _remind_in_channel(bot: Tablewarden, reminders: CampaignReminders) -> None:
    """Post all that is due as one message, in which those who are told the same share a line."""
    ledger = reminders.chased.ledger
    names, record = names_for(ledger), ledger.record
    told: dict[str, dict[str, None]] = {}
    for each in reminders.due:
        told.setdefault(_text(names, reminders, each), {})[_whom(names, reminders, each)] = None
    pings = _pings(names, reminders.due)
    message = Message(
        [
            heading(names),
            *(f"⏰ {dotted(' '.join(whom), text)}" for text, whom in told.items()),
            _footnote(names) if pings else None,
            *page_controls(names.tr, record.id),
        ],
        ACCENT,
        pings,
    )
    try:
        poster = Poster(bot, record.guild_id, record.channel_id, names.tr)
        await poster.post(message, f"cr{reminders.number}")
    except discord.HTTPException as error:
        if codes.is_final(error):
            raise Refused from error
        raise


async def _remind_by_dm(bot: Tablewarden, reminders: CampaignReminders) -> list[Addressed]:
    """Send one DM to each who wants that, and give the notices that have been delivered so."""
    ledger, delivered = reminders.chased.ledger, []
    record, by_user = ledger.record, dict[int, list[Addressed]]()
    for each in reminders.due:
        wants_dm = each.preferences.wants_dms and not each.preferences.dms_are_closed
        if each.user_id and wants_dm and not each.is_away:
            by_user.setdefault(each.user_id, []).append(each)
    for user_id, due in by_user.items():
        names = names_for(ledger, translator(due[0].preferences.language))
        texts = dict.fromkeys(f"⏰ {_text(names, reminders, each)}" for each in due)
        link = f"https://discord.com/channels/{record.guild_id}/{record.channel_id}"
        text = lines(heading(names), *texts, link, _footnote(names))
        message = Message([text], ACCENT, _pings(names, due))
        nonce = f"cd{due[0].player}-{reminders.number}"
        if await post_by_dm(bot, record.guild_id, user_id, names.tr, message, nonce):
            delivered += due
    return delivered


def register(bot: Tablewarden) -> None:
    """Have campaigns chased, and their reminders sent."""
    services, ways = bot.services, (partial(_remind_by_dm, bot), partial(_remind_in_channel, bot))
    sender = ReminderSender(services.database, ChasedCampaign, *ways)
    services.outbox.register(reminders_of(NEWS_SUBJECT), sender)
    services.ledger_timer.register(NEWS_SUBJECT, ChasedCampaign.step)
