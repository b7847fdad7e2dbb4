"""An organiser's moves in a campaign."""

from collections.abc import Iterable, Iterator

from rules.ad1666.campaign import facts, rounds
from rules.ad1666.campaign.context import CampaignContext, Effect, Move, NewFacts, new_facts, review
from rules.ad1666.campaign.facts import LONGEST_NAME, LONGEST_REASON, Line
from rules.ad1666.campaign.playing import require_room
from rules.ad1666.draft.settings import OPPONENTS
from rules.core.asking import YES, Ask, require

BYE, BOTH = "bye", "both"
_AMOUNTS = (*range(1, 11), *range(-1, -11, -1))
_VOIDABLE = {
    facts.Played,
    facts.Forfeited,
    facts.Lapsed,
    facts.Adjusted,
    facts.Promoted,
    facts.Armed,
    facts.Decided,
    facts.Ended,
}


def pair_by_hand(context: CampaignContext, ask: Ask) -> Effect:
    free = [
        player for player in context.campaign.players.values() if context.campaign.is_free(player)
    ]
    bye = [] if rounds.has_given_its_bye(context.campaign) else [BYE]
    require(free[1:] or bye)
    first = context.ask_player(ask, "player", free)
    others = [str(player.id) for player in free if player is not first]
    second = ask.one("opponent", (*others, *bye), always=True)
    return new_facts(facts.Paired(first.id, None if second == BYE else int(second)))


def setting_pairing(*, pairs_itself: bool) -> Move:
    """Make the move that turns self-pairing on, or the one that turns it off."""

    def set_pairing(context: CampaignContext, ask: Ask) -> Effect:
        require(context.campaign.pairs_itself != pairs_itself)
        return new_facts(facts.PairingSet(pairs_itself))

    return set_pairing


def add_guest(context: CampaignContext, ask: Ask) -> Effect:
    require_room(context.campaign)
    faction = ask.one("faction", context.campaign.content.faction, always=True)
    name = " ".join(ask.text("guest", LONGEST_NAME).split())
    return lambda: NewFacts((facts.Joined(None, faction),), guest=name)


def add_computer(context: CampaignContext, ask: Ask) -> Effect:
    campaign = context.campaign
    require(campaign.computer is None and campaign.terms.computer is None)
    require_room(campaign)
    faction = ask.one("faction", campaign.content.faction, always=True)
    return new_facts(facts.Joined(None, faction, ask.one("level", OPPONENTS)))


def declare_forfeit(context: CampaignContext, ask: Ask) -> Effect:
    running = {str(act.id): act for act in context.campaign.open_acts}
    act = running[ask.one("act", running, always=True)]
    loser = ask.one("loser", (*map(str, act.players), BOTH))
    losers = act.players if loser == BOTH else (int(loser),)
    return new_facts(facts.Forfeited(act.id, losers), reason=ask.text("reason", LONGEST_REASON))


def void(context: CampaignContext, ask: Ask) -> Effect:
    lines, voided = context.campaign.lines, context.campaign.voided

    def voidable(among: Iterable[Line]) -> Iterator[int]:
        return (n.number for n in among if type(n.fact) in _VOIDABLE and n.number not in voided)

    line = ask.one_of_many(
        "line",
        voidable(reversed(lines)),
        lambda number: number in voidable(lines[number - 1 : number]),
    )
    return review(context, ask, facts.Voided(line))


def let_stand(context: CampaignContext, ask: Ask) -> Effect:
    """The move that accepts a line which is flagged as against the rules."""
    line = int(ask.one("line", map(str, context.campaign.flags), always=True))
    accepted = facts.Accepted(line, tuple(each.code for each in context.campaign.flags[line]))
    return new_facts(accepted, reason=ask.text("reason", LONGEST_REASON))


def adjust(context: CampaignContext, ask: Ask) -> Effect:
    player = context.ask_player(ask, "player", list(context.campaign.players.values()))
    what = ask.one("what", ("points", "kreuzers", "experience"))
    known = dict.fromkeys((*context.campaign.pool(player), *player.soldiers))
    soldier = ask.one("soldier", known) if what == "experience" else ""
    amount = ask.number("amount", _AMOUNTS)
    if soldier:
        fact = facts.Adjusted(player.id, "experience", amount, soldier)
    else:
        fact = facts.Adjusted(player.id, "points" if what == "points" else "kreuzers", amount)
    return new_facts(fact, reason=ask.text("reason", LONGEST_REASON))


def end(context: CampaignContext, ask: Ask) -> Effect:
    ask.one("end", (YES,), always=True)
    return new_facts(facts.Ended())
