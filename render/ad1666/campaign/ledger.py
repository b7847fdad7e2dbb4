"""A ledger's lines and a chronicle's games, in words that are not markdown."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from content.translations import N_
from render.ad1666.campaign.names import CampaignNames
from render.markup import bullets, lines, one_line, plain, small
from render.refusals import cause_text
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.facts import Fact, Line, Played
from rules.ad1666.model.carry_over import RosterEntry

_MESSAGES = {
    "accepted": N_("Line {line} is allowed to stand."),
    "adjusted.experience": N_("{player}: experience {amount} for {soldier}."),
    "adjusted.kreuzers": N_("{player}: kreuzers {amount}."),
    "adjusted.points": N_("{player}: points {amount}."),
    "amended": N_("Line {line} is amended. {result}"),
    "armed": N_("{player} buys a weapon for {soldier}: {weapon}."),
    "challenged.False": N_("{player} challenges {other}."),
    "challenged.True": N_("{other} declines a challenge from {player}."),
    "chose": N_("{player} chooses the scenario: {scenario}."),
    "confirmed": N_("Line {line} is confirmed."),
    "decided.decider.False": N_("{player} declines a decider."),
    "decided.decider.True": N_("{player} agrees to a decider."),
    "decided.keep.False": N_("{player} disbands the mercenaries."),
    "decided.keep.True": N_("{player} would keep the bands for another Act."),
    "decided.rematch.False": N_("{player} declines a rematch."),
    "decided.rematch.True": N_("{player} demands a rematch."),
    "drafted": N_("{act}: the draft is complete."),
    "ended": N_("The campaign is ended."),
    "forfeited": N_("{act}: forfeited by {losers}."),
    "joined": N_("{member} joins: {faction}."),
    "launched": N_("{act}: game #{game} begins."),
    "left": N_("{player} leaves the campaign."),
    "linked": N_("A guest's place now belongs to {member}."),
    "named": N_("{player} names {soldier}: {name}."),
    "opened": N_(
        "{player} has an opening balance: Act {number}, points {points}, kreuzers {kreuzers}."
    ),
    "paired": N_("A new Act: {first} against {second}."),
    "paired.bye": N_("{first} has a bye."),
    "promoted": N_("{player} promotes {soldier}: {form}."),
    "reseeded": N_("{act}: a backup was restored, so the draws go on from a fresh seed."),
    "restocked.False": N_("New Acts use this server's cards, version {version}."),
    "restocked.True": N_("The open Acts are moved to this server's cards, version {version}."),
    "voided": N_("Line {line} is void."),
}


def _key(fact: Fact) -> str:
    match fact:
        case facts.Adjusted():
            return f"adjusted.{fact.what}"
        case facts.Challenged():
            return f"challenged.{fact.is_withdrawn}"
        case facts.Decided():
            return f"decided.{fact.question}.{fact.agrees}"
        case facts.Restocked():
            return f"restocked.{fact.moves_acts}"
        case facts.Paired(second=None):
            return "paired.bye"
        case _:
            return fact.kind


def _values(naming: CampaignNames, fact: Fact) -> dict[str, object]:
    tr, content = naming.tr, naming.content
    wording: dict[str, Callable[[Any], str]] = {
        **dict.fromkeys(("player", "other", "first", "second"), naming.name),
        "act": lambda key: naming.pair(naming.book.acts[key]) if key in naming.book.acts else "",
        "amount": lambda amount: f"{amount:+}",
        "faction": naming.faction,
        "form": lambda key: tr.name(content.character[key].name),
        "losers": lambda keys: ", ".join(map(naming.name, keys)),
        "member": naming.member,
        "name": one_line,
        "result": naming.result,
        "scenario": naming.scenario,
        "soldier": lambda key: naming.soldier(key, RosterEntry()),
        "weapon": lambda key: tr.name(content.weapon[key].name),
    }
    given = {each.name: getattr(fact, each.name) for each in fields(fact)}
    worded = {k: wording[k](value) for k, value in given.items() if k in wording and value}
    return given | {"number": given.get("act")} | worded


def fact_text(naming: CampaignNames, fact: Fact) -> str:
    if isinstance(fact, Played):
        return naming.result(fact)
    if isinstance(fact, facts.Proposed):
        return naming.tr("Proposed: {ruling}", ruling=fact_text(naming, fact.ruling))
    return naming.tr(_MESSAGES[_key(fact)], **_values(naming, fact))


def state_of(naming: CampaignNames, line: Line) -> str:
    tr, book, fact = naming.tr, naming.book, line.fact
    if line.number in book.voided:
        return tr("void")
    if line.number in book.proposals:
        return tr("waits to be confirmed")
    if not isinstance(fact, Played):
        return ""
    if line.number not in book.results:
        return tr("waits to be confirmed")
    counted = book.results[line.number]
    is_amended = (counted.players, counted.points, counted.winner, counted.figures) != (
        fact.players,
        fact.points,
        fact.winner,
        fact.figures,
    )
    return tr("amended") if is_amended else ""


def flags_of(naming: CampaignNames, number: int) -> str:
    """Markdown."""
    return " ".join(
        dict.fromkeys(cause_text(naming.tr, r) for r in naming.book.flags.get(number, ()))
    )


def line_text(naming: CampaignNames, line: Line) -> str:
    """Markdown, with who wrote it and why."""
    state, flags = state_of(naming, line), flags_of(naming, line.number)
    about = [naming.member(line.by), *filter(None, (one_line(line.reason, 200), state))]
    told = f"`{line.number}` {plain(fact_text(naming, line.fact))} ({plain('; '.join(about))})"
    return f"{told} ⚠️ {flags}" if flags else told


def chronicle_line(naming: CampaignNames, number: int) -> str:
    game, line = naming.book.results[number], naming.book.lines[number - 1]
    act = naming.act(naming.book.acts[game.act])
    return f"<t:{line.at}:d> {plain(f'{act} · {naming.result(game)}')}" + " ⚠️" * (
        number in naming.book.flags
    )


def flagged(naming: CampaignNames, most: int = 5) -> str:
    numbers = list(naming.book.flags)
    listed = bullets(line_text(naming, naming.book.lines[number - 1]) for number in numbers[:most])
    heading = naming.tr("**Lines that are now against the rules: {count}**", count=len(numbers))
    note = small(
        naming.tr("They still count. An organiser can amend them, void them or let them stand.")
    )
    return listed and lines(heading, listed, note)
