"""A campaign's terms and standings."""

from render.ad1666.campaign.names import CampaignNames
from render.markup import bullets, dotted, lines, plain, small, won_drawn_lost
from rules.ad1666.campaign.league import standings
from rules.ad1666.campaign.state import Act, CampaignPlayer


def record_text(player: CampaignPlayer) -> str:
    return won_drawn_lost(player.record)


def terms_text(naming: CampaignNames) -> str:
    tr, terms = naming.tr, naming.campaign.terms
    length = tr("Acts: {count}", count=terms.acts) if terms.acts else tr("any number of Acts")
    return dotted(
        tr("Story campaign") if naming.campaign.is_story else dotted(tr("Open campaign"), length),
        None if naming.campaign.is_story else tr("{gold} gold", gold=terms.gold),
        tr("drafts by auction") if terms.auction else None,
        tr("extra weapons") if terms.weapons else None,
        tr("days for an Act: {count}", count=terms.days) if terms.days else None,
        tr("days for a turn: {count}", count=terms.turn_days) if terms.turn_days else None,
        tr("rounds pair themselves") if naming.campaign.pairs_itself else None,
        tr("points for a bye or a forfeit: {count}", count=terms.walkover),
    )


def deadline_text(naming: CampaignNames, act: Act) -> str | None:
    return naming.tr("deadline {time}", time=f"<t:{act.deadline}:R>") if act.deadline else None


def winners_text(naming: CampaignNames) -> str | None:
    placed = standings(naming.campaign) if naming.campaign.is_over else []
    if not (first := [player.id for place, player in placed if place == 1]):
        return None
    names = ", ".join(map(naming.bold, first))
    return naming.tr.plural("🏆 {names} wins!", "🏆 {names} win!", len(first), names=names)


def standings_in_words(naming: CampaignNames) -> str:
    """What the standings' picture shows. It is not markdown."""
    tr = naming.tr
    return lines(
        *(
            dotted(
                f"{place}. {naming.name(player.id)} ({player.points})",
                naming.faction(player.faction),
                record_text(player),
                None if player.is_active else tr("left"),
            )
            for place, player in standings(naming.campaign)
        )
    )


def standings_text(naming: CampaignNames) -> str:
    """What stands above the standings' picture: the winner, the terms and the open Acts."""
    tr, campaign = naming.tr, naming.campaign
    running = [
        dotted(plain(f"{naming.act(act)}: {naming.pair(act)}"), deadline_text(naming, act))
        for act in campaign.open_acts
    ]
    return lines(
        winners_text(naming),
        small(plain(terms_text(naming))),
        None if campaign.players else tr("Nobody has joined yet. Tap **My sheet** to join."),
        bullets(running) if not campaign.is_over else None,
    )
