"""The words for each fact that a campaign's ledger can record. They are not markdown."""

from typing import assert_never

from content.translations import N_
from render.ad1666.campaign.arranging import arranged_text
from render.ad1666.campaign.names import CampaignNames
from render.league.rounds import round_fact_text, span_text
from render.markup import one_line
from render.players import computer_name
from rules.ad1666.campaign import facts
from rules.ad1666.model.carry_over import RosterEntry
from rules.league.rounds import Nudged, RoundExtended, RoundOpened, RoundTakenBack


def fact_text(naming: CampaignNames, fact: facts.Fact) -> str:
    tr, content, player = naming.tr, naming.content, naming.name
    match fact:
        case facts.Accepted():
            return tr("Line {line} is allowed to stand.", line=fact.line)
        case facts.ActExtended():
            return tr(
                "The Act of {act} has more time: {time}.",
                act=_act(naming, fact.act),
                time=span_text(tr, fact.seconds),
            )
        case RoundOpened() | RoundExtended() | RoundTakenBack() | Nudged():
            return round_fact_text(tr, fact, player)
        case facts.Adjusted():
            return _adjustment_text(naming, fact)
        case facts.Amended():
            return tr(
                "Line {line} is amended. {result}",
                line=fact.line,
                result=naming.result(fact.result),
            )
        case facts.Armed():
            return tr(
                "{player} buys a weapon for {soldier}: {weapon}.",
                player=player(fact.player),
                soldier=_soldier(naming, fact.soldier),
                weapon=tr.name(content.weapon[fact.weapon].name),
            )
        case facts.Arranged():
            return arranged_text(naming, fact)
        case facts.Challenged(is_withdrawn=True):
            return tr(
                "{other} declines a challenge from {player}.",
                other=player(fact.other),
                player=player(fact.player),
            )
        case facts.Challenged():
            return tr(
                "{player} challenges {other}.", player=player(fact.player), other=player(fact.other)
            )
        case facts.Chose():
            return tr(
                "{player} chooses the scenario: {scenario}.",
                player=player(fact.player),
                scenario=naming.scenario(fact.scenario),
            )
        case facts.Confirmed():
            return tr("Line {line} is confirmed.", line=fact.line)
        case facts.ContentUpdated(moves_acts=True):
            return tr(
                "The open Acts are moved to this server's cards, version {version}.",
                version=fact.version,
            )
        case facts.ContentUpdated():
            return tr("New Acts use this server's cards, version {version}.", version=fact.version)
        case facts.Decided():
            return tr(_decision_wording(fact), player=player(fact.player))
        case facts.Drafted():
            return tr("{act}: the draft is complete.", act=_act(naming, fact.act))
        case facts.Ended():
            return tr("The campaign is ended.")
        case facts.Forfeited():
            return _forfeit_text(naming, fact)
        case facts.Joined():
            return tr(
                "{member} joins: {faction}.",
                member=computer_name(tr, fact.computer)
                if fact.computer
                else naming.member(fact.member),
                faction=naming.faction(fact.faction),
            )
        case facts.Lapsed():
            return tr("{act}: time is up, so it ends as it stands.", act=_act(naming, fact.act))
        case facts.Launched():
            return tr("{act}: game #{game} begins.", act=_act(naming, fact.act), game=fact.game)
        case facts.Left():
            return tr("{player} leaves the campaign.", player=player(fact.player))
        case facts.Linked():
            return tr("A guest's place now belongs to {member}.", member=naming.member(fact.member))
        case facts.Named():
            return tr(
                "{player} names {soldier}: {name}.",
                player=player(fact.player),
                soldier=_soldier(naming, fact.soldier),
                name=one_line(fact.name),
            )
        case facts.Opened():
            return tr(
                "{player} has an opening balance: Act {number}, points {points}, "
                "kreuzers {kreuzers}.",
                player=player(fact.player),
                number=fact.act,
                points=fact.points,
                kreuzers=fact.kreuzers,
            )
        case facts.Paired():
            if fact.second is None:
                return tr("{first} has a bye.", first=player(fact.first))
            return tr(
                "A new Act: {first} against {second}.",
                first=player(fact.first),
                second=player(fact.second),
            )
        case facts.PairingSet(pairs_itself=True):
            return tr("From now on, rounds pair themselves.")
        case facts.PairingSet():
            return tr("From now on, an organiser pairs each round.")
        case facts.Played():
            return naming.result(fact)
        case facts.Promoted():
            return tr(
                "{player} promotes {soldier}: {form}.",
                player=player(fact.player),
                soldier=_soldier(naming, fact.soldier),
                form=tr.name(content.character[fact.form].name),
            )
        case facts.Proposed():
            return tr("Proposed: {ruling}", ruling=fact_text(naming, fact.ruling))
        case facts.Reseeded():
            return tr(
                "{act}: a backup was restored, so the draws go on from a fresh seed.",
                act=_act(naming, fact.act),
            )
        case facts.Voided():
            return tr("Line {line} is void.", line=fact.line)
        case _:
            assert_never(fact)


def _adjustment_text(naming: CampaignNames, fact: facts.Adjusted) -> str:
    tr, player, amount = naming.tr, naming.name(fact.player), f"{fact.amount:+}"
    match fact.what:
        case "experience":
            return tr(
                "{player}: experience {amount} for {soldier}.",
                player=player,
                amount=amount,
                soldier=_soldier(naming, fact.soldier),
            )
        case "kreuzers":
            return tr("{player}: kreuzers {amount}.", player=player, amount=amount)
        case "points":
            return tr("{player}: points {amount}.", player=player, amount=amount)
        case _:
            assert_never(fact.what)


def _forfeit_text(naming: CampaignNames, fact: facts.Forfeited) -> str:
    tr, act = naming.tr, naming.campaign.acts.get(fact.act)
    first, *others = map(naming.name, fact.losers)
    if others:
        return tr("{first} and {second} both forfeit their Act.", first=first, second=others[0])
    opponent = naming.name(act.opponent(fact.losers[0])) if act else tr("Somebody")
    return tr("{player} forfeits the Act against {opponent}.", player=first, opponent=opponent)


def _decision_wording(fact: facts.Decided) -> str:
    match fact.question:
        case "decider":
            yes, no = N_("{player} agrees to a decider."), N_("{player} declines a decider.")
        case "keep":
            yes = N_("{player} would keep the bands for another Act.")
            no = N_("{player} disbands the mercenaries.")
        case "rematch":
            yes, no = N_("{player} demands a rematch."), N_("{player} declines a rematch.")
        case _:
            assert_never(fact.question)
    return yes if fact.agrees else no


def _act(naming: CampaignNames, key: int) -> str:
    """Name an Act by its two players. A correction may have done away with it."""
    act = naming.campaign.acts.get(key)
    return naming.pair(act) if act else ""


def _soldier(naming: CampaignNames, key: str) -> str:
    """Name a soldier by their basic card, whatever they have been promoted to or called since."""
    return naming.soldier(key, RosterEntry())
