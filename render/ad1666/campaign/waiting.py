"""What somebody is asked to agree to: an entered result, or a ruling and what follows from it."""

from collections.abc import Iterator

from render.ad1666.campaign.ledger import unnumbered_text
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.result_text import figures_text, score_text
from render.markup import bullets, lines, one_line, plain, small
from render.refusals import cause_text
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.consent import lines_for
from rules.ad1666.campaign.facts import Fact, Line, Played
from rules.ad1666.campaign.resuming import changed_acts, replayed_with
from rules.ad1666.campaign.state import Act, CampaignState

_MOST_CONSEQUENCES = 15


def entered_text(naming: CampaignNames, game: Played) -> str:
    """An entered result in full: the score, both bands, and who fell to whom."""
    return lines(score_text(naming, game), figures_text(naming, game))


def _outcome_text(naming: CampaignNames, act: Act) -> str:
    tr = naming.tr
    if not act.is_over:
        return tr("still open")
    return (
        tr("won by {player}", player=naming.name(act.winner))
        if act.winner
        else tr("ended in a draw")
    )


def _consequences(naming: CampaignNames, after: CampaignState) -> Iterator[str]:
    """What a ruling would change, as markdown. New flags come first, as they need seeing to."""
    tr, before = naming.tr, naming.campaign
    for number, found in after.flags.items():
        for each in (each for each in found if each not in before.flags.get(number, ())):
            yield f"⚠️ `{number}` {cause_text(tr, each)}"
    for act in changed_acts(before.acts, after.acts):
        old, new = (_outcome_text(naming, each) for each in (act, after.acts.get(act.id, act)))
        if old != new:
            yield plain(f"{naming.act(act)}, {naming.pair(act)}: {old} → {new}")
    for key, was in before.players.items():
        now = after.players[key]
        changes = [
            (tr("Points"), was.points, now.points),
            (tr("Kreuzers"), was.kreuzers, now.kreuzers),
        ]
        changed = [f"{label} {a} → {b}" for label, a, b in changes if a != b]
        for soldier in {**was.soldiers, **now.soldiers}:
            old, new = (
                f"⭐ {s.experience}{' 🩸' if s.has_fallen else ''}"
                for s in (was.soldier(soldier), now.soldier(soldier))
            )
            if old != new:
                changed.append(f"{naming.soldier_of(was, soldier)} {old} → {new}")
        if changed:
            yield plain(f"{naming.name(key)}: {'; '.join(changed)}")


def ruling_text(naming: CampaignNames, fact: Fact) -> str:
    """A ruling that is not yet written, with all that it would change."""
    tr, campaign = naming.tr, naming.campaign
    found = list(_consequences(naming, replayed_with(campaign, *lines_for(campaign, fact))))
    shown = found[:_MOST_CONSEQUENCES] + (["…"] if found[_MOST_CONSEQUENCES:] else [])
    return lines(
        plain(unnumbered_text(naming, fact)),
        figures_text(naming, fact.result) if isinstance(fact, facts.Amended) else None,
        bullets(shown) or tr("No points, kreuzers or experience change."),
    )


def waiting_text(naming: CampaignNames, line: Line) -> str:
    tr, fact = naming.tr, line.fact
    if isinstance(fact, Played):
        player = plain(naming.name(fact.awaits or 0))
        heading = tr("**This result waits for {player} to confirm it:**", player=player)
        return lines(heading, entered_text(naming, fact))
    assert isinstance(fact, facts.Proposed)
    heading = tr(
        "**{organiser} is a party to this ruling, so it waits for agreement:**",
        organiser=plain(naming.member(line.by)),
    )
    why = small(plain(one_line(line.reason, facts.LONGEST_REASON))) if line.reason else None
    return lines(heading, ruling_text(naming, fact.ruling), why)
