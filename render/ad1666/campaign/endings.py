"""The news that an Act has ended: its winner and, in the story, its epilogue."""

from collections.abc import Sequence

from content.translations import N_
from render.ad1666.campaign.names import CampaignNames
from render.markup import bold, plain, spoiler
from rules.ad1666.campaign.endings import Ending

# The book's events in our words. They are no part of the content that a campaign pins, so that
# one which began on older content has them too.
_EPILOGUES = (
    N_(
        "The ring comes home by pigeon. Nobody will see the thief again, but his secret is out: "
        "the rest of the casket went to a fence, who cannot lie low for ever."
    ),
    N_(
        "Half deciphered, the papers promise a castle to the Teutonic Order, and hint at a "
        "sorcerous cure for the elector's sick young heir. Two words recur: Pazuzu and Utukku. "
        "The elector should pay for all this with his vote."
    ),
    N_(
        "The bronze head, taken from the body of the thief's partner, goes back to the elector. "
        "His son is saved, and your country well served. Scholars trace Pazuzu and Utukku to "
        "ancient Assyria, but nobody can explain the strange plague."
    ),
)


def _wording(naming: CampaignNames, ending: Ending) -> str:
    if not ending.act.is_over:
        return N_("{act} between {first} and {second} is open again.")
    if naming.campaign.is_finale(ending.act):
        if ending.victor:
            return N_("The finale is over: {first} has the head of Pazuzu, and {second} does not.")
        return N_("The finale is over: neither {first} nor {second} has the head of Pazuzu.")
    if ending.victor:
        return N_("{first} wins {act} against {second}.")
    return N_("{act} between {first} and {second} ends with no winner.")


def _outcome_text(naming: CampaignNames, ending: Ending) -> str:
    tr, act = naming.tr, ending.act
    first = ending.victor or act.players[0]
    told = tr(
        _wording(naming, ending),
        act=plain(naming.act(act)),
        first=naming.bold(first),
        second=naming.bold(act.opponent(first)),
    )
    return (
        tr("After the correction: {outcome}", outcome=told) if ending.is_corrected else f"🏁 {told}"
    )


def _has_epilogue(naming: CampaignNames, ending: Ending) -> bool:
    """Whether the story goes on as the book says. Its last page needs somebody to have the head."""
    campaign, act = naming.campaign, ending.act
    was_played = bool(act.games) and not campaign.is_finale(act)
    return campaign.is_story and not ending.is_corrected and bool(ending.victor or was_played)


def _epilogue_text(naming: CampaignNames, number: int) -> str:
    """An Act's epilogue, hidden as a spoiler while anybody has that Act still to finish."""
    told = plain(naming.tr(_EPILOGUES[number - 1]))
    is_early = any(p.is_active and p.acts < number for p in naming.campaign.players.values())
    return f"{bold(naming.tr('Epilogue'))}: {spoiler(told) if is_early else told}"


def endings_news(naming: CampaignNames, endings: Sequence[Ending]) -> list[str]:
    """A line for each ending, and then each of their epilogues once."""
    numbers = {min(e.act.number, len(_EPILOGUES)) for e in endings if _has_epilogue(naming, e)}
    return [
        *(_outcome_text(naming, ending) for ending in endings),
        *(_epilogue_text(naming, number) for number in sorted(numbers)),
    ]
