"""The words for proposing and agreeing a time."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton

from content.translations import N_, Translator
from render.ad1666.campaign.names import CampaignNames
from render.markup import lines, plain, small
from render.pace import with_weekday
from render.presenter import Choice, Question
from rules.ad1666.campaign.arranging import arrangement
from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.facts import Arranged
from rules.ad1666.campaign.state import Act
from rules.core.prompts import Field

_WORDINGS = {
    "proposes": N_("{player} proposes a time to {other}: {time}."),
    "agrees": N_("{player} and {other} have agreed a time: {time}."),
    "waited": N_("{player} says that {other} did not come at the agreed time: {time}."),
}


def _names(naming: CampaignNames, fact: Arranged) -> dict[str, str]:
    # A round that was taken back has done away with its Acts.
    act = naming.campaign.acts.get(fact.act)
    other = naming.name(act.opponent(fact.player)) if act else naming.tr("Somebody")
    return {"player": naming.name(fact.player), "other": other}


def arranged_text(naming: CampaignNames, fact: Arranged) -> str:
    """A step as plain text, for exports and menus."""
    time = f"{datetime.fromtimestamp(fact.time, UTC):%Y-%m-%d %H:%M} UTC"
    return naming.tr(_WORDINGS[fact.what], time=time, **_names(naming, fact))


def arranged_markdown(naming: CampaignNames, fact: Arranged) -> str:
    """A step with its time as each reader's Discord shows it."""
    names = {key: plain(name) for key, name in _names(naming, fact).items()}
    return naming.tr(_WORDINGS[fact.what], time=with_weekday(fact.time), **names)


def arrangement_text(naming: CampaignNames, act: Act) -> str:
    """For a sheet: the agreed time, who is said to have missed it, and any new proposal."""
    tr, arranged = naming.tr, arrangement(naming.campaign, act)
    agreed = arranged.agreed and tr("🗓️ Agreed: {time}.", time=with_weekday(arranged.agreed))
    absent = (
        tr("{player} is said to have missed it.", player=naming.bold(key))
        for key in sorted(arranged.absent)
    )
    proposed = arranged_markdown(naming, arranged.unanswered) if arranged.unanswered else None
    return lines(agreed or None, *absent, proposed)


def _day(tr: Translator, day: str) -> str:
    return format_skeleton("MMMEd", date.fromisoformat(day), locale=tr.language.replace("-", "_"))


def time_question(tr: Translator, context: CampaignContext, field: Field) -> Question:
    """Ask for a day or an hour, on the asker's own clock."""
    assert context.calendar is not None
    calendar, deadline = context.calendar, context.act.deadline

    def choice(value: str) -> Choice:
        first = calendar.times(value)[0] if field.name == "day" else int(value)
        local = datetime.fromtimestamp(first, ZoneInfo(calendar.zone))
        label = _day(tr, value) if field.name == "day" else f"{local:%H:%M}"
        return Choice(value, label, tr("after the deadline") if first > (deadline or first) else "")

    now = datetime.fromtimestamp(calendar.now, ZoneInfo(calendar.zone))
    clock = tr(
        "Times are on your clock, where it is now {time}. If that is wrong, set your time zone "
        "with `/reminders`.",
        time=f"{now:%H:%M}",
    )
    asked = tr("On which day?") if field.name == "day" else tr("At what time?")
    return Question(asked, list(map(choice, field.options)), "menu", note=small(clock))
