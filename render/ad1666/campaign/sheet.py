"""A player's campaign sheet, which says what to do next, and the page of their roster."""

from content.ad1666.scenario_schema import roman
from content.translations import N_
from render import proof
from render.ad1666.campaign.arranging import arrangement_text
from render.ad1666.campaign.ledger import flagged, news_text
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.standings import deadline_text, record_text, winners_text
from render.ad1666.campaign.waiting import waiting_text
from render.markup import (
    bullets,
    dotted,
    lines,
    plain,
    small,
    tally,
)
from rules.ad1666.campaign.facts import Line
from rules.ad1666.campaign.league import standings
from rules.ad1666.campaign.playing import act_to_go_on_from, challenger_of
from rules.ad1666.campaign.state import Act, CampaignPlayer
from rules.ad1666.campaign.steps import next_step
from rules.ad1666.model.carry_over import RosterEntry

_NEXT = {
    "join": N_("**Next:** join the campaign."),
    "confirm": N_("**Next:** check what is below, and answer."),
    "rematch": N_("**Next:** say whether you want a rematch."),
    "decider": N_("**Next:** it is one game each, so say whether you want a decider."),
    "choose": N_("**Next:** choose the scenario."),
    "time": N_("**Next:** accept the time below, or propose another."),
    "accept": N_("**Next:** answer a challenge from {player}."),
    "keep": N_("**Next:** keep your band for the next Act, or draft anew."),
    "promote": N_("**Next:** promote a soldier, if you wish, before your next game."),
    "challenge": N_("**Next:** challenge somebody, or wait for an organiser to pair you."),
    "draft": N_("**Next:** draft to play with me, or enter the result if you play without me."),
    "round": N_("**Next:** as an organiser, see to the round."),
    "play": N_("**Next:** play your game."),
    "enter": N_("**Next:** play your game, and enter its result."),
}
_AWAITED = {
    "choose": N_("{players} chooses the next scenario."),
    "rematch": N_("{players} decides whether to have a rematch."),
}


def _awaited_text(naming: CampaignNames, act: Act) -> str | None:
    """Whose choice an Act waits for."""
    tr, step = naming.tr, next_step(naming.campaign, act)
    players = ", ".join(map(naming.bold, step.who))
    if step.kind == "decider":
        return tr.plural(
            "It is one game each. {players} has yet to agree to a decider.",
            "It is one game each. {players} have yet to agree to a decider.",
            len(step.who),
            players=players,
        )
    return tr(_AWAITED[step.kind], players=players) if step.kind in _AWAITED else None


def _coming_game_text(naming: CampaignNames, act: Act) -> str | None:
    """The scenario that is to be played now, if one is, with its part of the story."""
    tr, campaign, step = naming.tr, naming.campaign, next_step(naming.campaign, act)
    if step.kind != "play":
        return None
    story = None
    if campaign.is_story:
        links = campaign.content.story[min(act.number, len(campaign.content.story)) - 1]
        story = f"*{plain(tr.name(links[len(act.games)].text))}*"
    drawn = tr("card {card}", card=roman(step.card)) if step.card else None
    return lines(
        tr(
            "To be played: {scenario}. Red: {player}.",
            scenario=plain(dotted(naming.scenario(step.scenario), drawn)),
            player=naming.bold(step.red),
        ),
        story,
        arrangement_text(naming, act),
    )


def _act_text(naming: CampaignNames, player: CampaignPlayer, act: Act, game: int | None) -> str:
    """The Act in hand: against whom, its games so far, and the one to come."""
    tr, other = naming.tr, act.opponent(player.id)
    points = f"{act.campaign_points[player.id]} : {act.campaign_points[other]}"
    heading = dotted(
        tr("**{act}** against {player}", act=naming.act(act), player=naming.bold(other)),
        tr("campaign points {points}", points=points) if naming.campaign.is_story else None,
        deadline_text(naming, act),
    )
    played = bullets(plain(naming.result(each)) for each in act.games if each.scenario)
    return lines(heading, played, None if game or act.pending else _coming_game_text(naming, act))


def _between_text(naming: CampaignNames, player: CampaignPlayer) -> str:
    """What a player who has no Act, and no move to make, is waiting for."""
    tr, campaign = naming.tr, naming.campaign
    if not campaign.has_acts_left(player):
        return tr("You have played all your Acts.")
    act = act_to_go_on_from(campaign, player)
    if act and ("keep", player.id) in act.answers:
        return tr(
            "{player} is yet to say whether to keep the bands.",
            player=naming.bold(act.opponent(player.id)),
        )
    return tr("Your next Act begins when you are paired, or a challenge is accepted.")


def _next_text(
    naming: CampaignNames, player: CampaignPlayer, game: int | None, move: str | None
) -> str:
    """The sheet's first line: the one thing to do next, or else what is being waited for."""
    tr, act = naming.tr, player.act
    if not player.is_active and move != "confirm":
        return tr("You have left, and can join again with all that you had.")
    if move:
        challenger = challenger_of(naming.campaign, player)
        return tr(_NEXT[move], player=naming.bold(challenger.id) if challenger else "")
    if game:
        return tr("**Next:** game #{game} is in progress.", game=game)
    if act is None:
        awaited: str | None = _between_text(naming, player)
    else:
        awaited = None if act.pending else _awaited_text(naming, act)
    return " ".join(filter(None, (tr("**Nothing to do now.**"), awaited)))


def _soldier_text(naming: CampaignNames, key: str, soldier: RosterEntry) -> str:
    tr, weapons = naming.tr, naming.content.weapon
    facts = (
        f"⭐ {soldier.experience}" if soldier.experience else None,
        tr("returns with 4 wounds and 1 more experience") if soldier.has_fallen else None,
        *(tr.name(weapons[weapon].name) for weapon in soldier.weapons),
    )
    return plain(dotted(naming.soldier(key, soldier), *facts))


def _roster_text(naming: CampaignNames, player: CampaignPlayer) -> str:
    tr, pool = naming.tr, naming.campaign.pool(player)
    known = [key for key in player.soldiers if player.soldier(key) != RosterEntry()]
    has_pool = player.act is None or player.id in player.act.pools
    here = [key for key in known if key in pool or not has_pool]
    fresh = ", ".join(naming.soldier_of(player, key) for key in pool if key not in known)
    away = ", ".join(_soldier_text(naming, k, player.soldier(k)) for k in known if k not in here)
    return lines(
        bullets(_soldier_text(naming, key, player.soldier(key)) for key in here),
        fresh and small(tr("Also in your pool: {names}.", names=plain(fresh))),
        away and small(tr("If you draft them again: {names}.", names=away)),
    )


def _purse_text(naming: CampaignNames, player: CampaignPlayer) -> str:
    tr, faction, act = naming.tr, naming.content.faction[player.faction], player.act
    bid = act.kreuzers_paid.get(player.id, 0) if act else 0
    total = max(faction.kreuzers + player.kreuzers - bid, 0)
    told = [
        tr(
            "Kreuzers for equipment: {total} (faction {base}, winnings {won}), "
            "plus the first band's bonuses.",
            total=total,
            base=faction.kreuzers,
            won=f"{player.kreuzers:+}",
        )
    ]
    if act and player.id in act.stock:
        stock = tally(tr.name(naming.content.equipment[key].name) for key in act.stock[player.id])
        told = [tr("Equipment for this Act: {names}.", names=stock or "—")]
    if bid:
        told.append(tr("Kreuzers paid at this Act's auction: {count}.", count=bid))
    if act and (gold := act.gold_paid.get(player.id)):
        told.append(tr("Gold paid at auction, off this Act's battle: {count}.", count=gold))
    if act and act.winnings[player.id]:
        told.append(tr("Won toward the next Act: {count}.", count=act.winnings[player.id]))
    if naming.campaign.is_story and player.acts_won:
        told.append(tr("Information tokens: {count}.", count=player.acts_won))
    return plain(" ".join(told))


def _proposed_text(naming: CampaignNames, player: CampaignPlayer) -> str:
    own = (line for line in naming.campaign.proposals.values() if line.by == player.member)
    return bullets(news_text(naming, line) for line in own)


def _standing_text(naming: CampaignNames, player: CampaignPlayer) -> str:
    place = next(place for place, each in standings(naming.campaign) if each is player)
    standing = naming.tr("place {place} · points {points}", place=place, points=player.points)
    return dotted(naming.bold(player.id), plain(naming.faction(player.faction)), standing)


def sheet_text(
    naming: CampaignNames,
    player: CampaignPlayer | None,
    running: dict[int, int],
    asked: Line | None,
    move: str | None,
) -> str:
    """What a player is to do next, which is the verb `move`, and then where they stand."""
    tr, winners = naming.tr, winners_text(naming)
    if player is None:
        joining = tr(_NEXT[move]) if move else None
        return lines(winners, joining, tr("You are not playing in this campaign."), flagged(naming))
    act = None if winners else player.act
    game = running.get(act.id) if act else None
    # Whoever is asked sees it beside the question.
    pending = act.pending if act and act.pending is not asked else None
    return lines(
        winners,
        None if winners and not move else _next_text(naming, player, game, move),
        _act_text(naming, player, act, game) if act else None,
        waiting_text(naming, pending) if pending else None,
        _proposed_text(naming, player),
        flagged(naming),
        small(_standing_text(naming, player)),
    )


def roster_page(naming: CampaignNames, player: CampaignPlayer) -> str:
    """A player's record, kreuzers and soldiers, and the hash of their Act's seed."""
    tr, act = naming.tr, player.act
    return lines(
        _standing_text(naming, player),
        tr("Won–drawn–lost: {record}.", record=record_text(player)),
        _purse_text(naming, player),
        _roster_text(naming, player),
        proof.sealed(tr, act.seed, act.later_seeds) if act else None,
        flagged(naming),
    )
