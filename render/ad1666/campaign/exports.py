"""A campaign as files: CSV for spreadsheets, and JSON with everything."""

from dataclasses import asdict
from datetime import UTC, datetime

from render.ad1666.campaign.facts import fact_text
from render.ad1666.campaign.ledger import flags_of, state_of
from render.ad1666.campaign.names import CampaignNames
from render.json_files import json_file
from render.markup import one_line
from render.proof import listed_later_seeds
from render.spreadsheets import csv_file
from rules.ad1666.campaign.league import standings
from rules.ad1666.campaign.state import Act
from rules.core.draws import commitment
from rules.core.outcome import Outcome

FORMAT = 1


def standings_csv(naming: CampaignNames) -> bytes:
    tr = naming.tr
    header = [tr("Place"), tr("Player"), tr("Faction"), tr("Points"), tr("Acts")]
    header += [tr("Won"), tr("Drawn"), tr("Lost"), tr("VP difference")]
    rows = (
        [
            place,
            naming.name(p.id),
            naming.faction(p.faction),
            p.points,
            p.acts,
            *(p.record[outcome] for outcome in Outcome),
            p.difference,
        ]
        for place, p in standings(naming.campaign)
    )
    return csv_file(tr.language, [header, *rows])


def ledger_csv(naming: CampaignNames) -> bytes:
    tr = naming.tr
    header = [
        tr("Line"),
        tr("Time (UTC)"),
        tr("By"),
        tr("What"),
        tr("Reason"),
        tr("Status"),
        tr("Against the rules"),
    ]
    rows = (
        [
            line.number,
            datetime.fromtimestamp(line.at, UTC).replace(tzinfo=None),
            naming.member(line.by),
            fact_text(naming, line.fact),
            one_line(line.reason, 200),
            state_of(naming, line),
            flags_of(naming, line.number).replace("\\", ""),
        ]
        for line in naming.campaign.lines
    )
    return csv_file(tr.language, [header, *rows])


def _act(act: Act) -> dict[str, object]:
    """An Act for the export. An open one's seed is left out, as it gives the next scenario away."""
    return {
        "id": act.id,
        "number": act.number,
        "round": act.round,
        "deadline": act.deadline,
        "players": act.players,
        "over": act.is_over,
        "winner": act.winner,
        "points": act.points,
        "campaign_points": act.campaign_points,
        "seed_hash": commitment(act.seed),
        "seed": act.seed.hex() if act.is_over else None,
        **listed_later_seeds(act.later_seeds if act.is_over else ()),
        "draws": act.draws if act.is_over else None,
    }


def campaign_json(naming: CampaignNames) -> bytes:
    campaign = naming.campaign
    players = [
        {
            "id": player.id,
            "place": place,
            "name": naming.name(player.id),
            **{
                key: getattr(player, key)
                for key in (
                    "faction",
                    "is_active",
                    "points",
                    "acts",
                    "kreuzers",
                    "record",
                    "difference",
                )
            },
            "pool": campaign.pool(player),
            "soldiers": {key: asdict(soldier) for key, soldier in player.soldiers.items()},
        }
        for place, player in standings(campaign)
    ]
    ledger = (
        {
            "line": line.number,
            "at": line.at,
            "by": naming.member(line.by),
            "reason": line.reason,
            "fact": line.fact,
            "flags": [each.code for each in campaign.flags.get(line.number, ())],
        }
        for line in campaign.lines
    )
    whole = {"format": FORMAT, "terms": asdict(campaign.terms), "players": players}
    whole |= {"acts": map(_act, campaign.acts.values()), "ledger": ledger}
    return json_file(whole)
