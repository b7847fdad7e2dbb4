"""A test's result in words, with its sum; and the other events and refusals of a fight."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import assert_never

from content.ad1666.fight_tables import ATTRIBUTE_NAMES
from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.board import terms
from render.ad1666.characters import SIDES
from render.ad1666.scenario import figures
from render.ad1666.scenario.event_names import EventNames
from render.markup import bold, plain
from render.wording import Wording, wording_of
from rules.ad1666.fight.totals import added
from rules.ad1666.model import fight_events as events
from rules.ad1666.model.event_parts import FigureTag
from rules.ad1666.model.scenario_events import Wounded
from rules.ad1666.model.sums import Term
from rules.ad1666.reasons import fight as reasons

_CAUSES: dict[str, str] = {
    **{str(attribute): name for attribute, name in ATTRIBUTE_NAMES.items()},
    "rich": N_("Rich"),
    "gambler": N_("Gambler"),
    "faith": N_("Faith"),
    "lockpicking": N_("Lockpicking"),
    "pickpocket": N_("Pickpocket"),
    "inconspicuous": N_("Inconspicuous"),
    "alchemy": N_("Alchemy"),
    "difficulty": N_("difficulty"),
    "range": N_("range"),
    "cover": N_("cover"),
    "night": N_("night"),
    "fog": N_("fog"),
    "rain": N_("rain"),
    "height": N_("height"),
    "shallows": N_("shallows"),
    "support": N_("support"),
    "prone": N_("knocked down"),
    "stunned": N_("stunned"),
    "in_melee": N_("into a melee"),
    "enemies": N_("enemies"),
    "experience": N_("experience"),
    "reinforcement": N_("reinforcing"),
    "margin": N_("margin"),
    "armour": N_("armour"),
    "parry": N_("parry"),
    "modifier": N_("modifier"),
}
_SIGNS = {"melee": "⚔️", "shot": "🎯"}


def _cause(tr: Translator, content: Ad1666Content, term: Term) -> str:
    if term.cause == "weapon":
        return tr.name(content.weapon_card[term.card].name)
    if term.cause == "equipment":
        return tr.name(content.equipment[term.card].name)
    return tr(_CAUSES[term.cause])


def terms_text(
    tr: Translator, content: Ad1666Content, listed: Iterable[Term], first: str = ""
) -> str:
    """A sum, as in "Fight 3 + support 1", after any `first` part. No markdown."""
    parts = (
        f"{'−' if term.value < 0 else '+'} {_cause(tr, content, term)} {abs(term.value)}"
        for term in listed
    )
    return " ".join([first, *parts]).strip().removeprefix("+ ")


def difficulty_text(tr: Translator, content: Ad1666Content, listed: Iterable[Term]) -> str:
    """What must be reached, with its parts if it has several. No markdown."""
    parts = list(listed)
    needed = tr("difficulty {count}", count=added(parts))
    return f"{needed} ({terms_text(tr, content, parts)})" if parts[1:] else needed


def tester_text(
    tr: Translator, content: Ad1666Content, side: Side, figure: FigureTag | None
) -> str:
    if figure:
        return figures.told(tr, content, figure)
    return f"{figures.BADGES[side]} {bold(tr(SIDES[side]))}"


def _sum(tr: Translator, content: Ad1666Content, told: events.Sum) -> str:
    cards = terms.cards_text(tr, told.played[:1]) or "—"
    others = [term for term in told.terms if term.cause != "reinforcement"]
    if told.terms or told.played[1:]:
        cards += f" {told.worth}"
    if told.played[1:]:
        backing = terms.cards_text(tr, told.played[1:], "")
        cards += f" + {backing} {added(told.terms) - added(others)}"
    total = f"**{told.total}** ({plain(terms_text(tr, content, others, cards))})"
    return f"{tester_text(tr, content, told.side, told.figure)}: {total}"


def _hit(tr: Translator, content: Ad1666Content, hit: events.Hit, state: str | None) -> str:
    figure = figures.told(tr, content, hit.victim)
    told = tr.plural(
        "{figure} takes {n} wound", "{figure} takes {n} wounds", hit.wounds, figure=figure
    )
    if state:
        return f"{told} ({state})"
    if not hit.terms[1:]:
        return told
    parts = terms_text(tr, content, hit.terms)
    if added(hit.terms) != hit.wounds:
        parts += f", {tr('at least {count}', count=hit.wounds)}"
    return f"{told} ({plain(parts)})"


def _verdict(
    tr: Translator,
    content: Ad1666Content,
    event: events.CardTestSettled,
    states: Mapping[FigureTag, str],
) -> str:
    if event.hits:
        return ", ".join(_hit(tr, content, hit, states.get(hit.victim)) for hit in event.hits)
    if event.verdict == "tie":
        return tr("a tie")
    if event.sums[1:]:
        best = event.sums[0 if event.verdict == "passed" else 1]
        return tr("winner: {name}", name=tester_text(tr, content, best.side, best.figure))
    if event.verdict == "passed":
        return tr("a success")
    return tr("a miss") if event.purpose == "shot" else tr("a failure")


def result_text(
    tr: Translator,
    content: Ad1666Content,
    event: events.CardTestSettled,
    states: Mapping[FigureTag, str] | None = None,
) -> str:
    """One line: the test, each total with its parts, and what comes of them.

    A victim's entry in `states` says how its blow leaves it.
    """
    test, sums = tr(terms.PURPOSES[event.purpose]), [_sum(tr, content, each) for each in event.sums]
    if event.target and not event.hits:
        test += f" ({figures.told(tr, content, event.target)})"
    if event.difficulty:
        sums.append(plain(difficulty_text(tr, content, event.difficulty)))
    verdict = _verdict(tr, content, event, states or {})
    if event.is_changed:
        verdict += f" ({tr('changed by the players')})"
    return f"{_SIGNS.get(event.purpose, '🎴')} {test}: {' | '.join(sums)} → {verdict}."


def wounds_in_all(tr: Translator, wounded: Wounded) -> str:
    serious = f", {tr('seriously wounded')}" if wounded.serious else ""
    return f"🩸 {wounded.count}/{wounded.health}{serious}"


def result_in_brief(
    tr: Translator,
    content: Ad1666Content,
    event: events.CardTestSettled,
    wounded: Iterable[Wounded],
) -> str:
    """Who beat whom and how that leaves the loser, or how a test went. The log has the sums."""
    if event.is_changed or (event.verdict == "tie" and event.hits):
        return result_in_short(tr, content, event, wounded)
    pair = [tester_text(tr, content, each.side, each.figure) for each in event.sums]
    if not pair[1:]:
        test = tr(terms.PURPOSES[event.purpose])
        return f"🎴 {test}: {pair[0]} → {_verdict(tr, content, event, {})}."
    if event.verdict == "tie":
        return f"{_SIGNS['melee']} {' | '.join(pair)} → {tr('a tie')}."
    winner, loser = pair if event.verdict == "passed" else pair[::-1]
    state = "".join(f" ({wounds_in_all(tr, replace(each, serious=False))})" for each in wounded)
    return f"{_SIGNS['melee']} {tr('{figure} beats {other}', figure=winner, other=loser)}{state}."


def result_in_short(
    tr: Translator,
    content: Ad1666Content,
    event: events.CardTestSettled,
    wounded: Iterable[Wounded],
) -> str:
    """The same line with its victims' wounds in all. The log has its blows' parts."""
    states = {each.figure: wounds_in_all(tr, each) for each in wounded}
    hits = tuple(replace(hit, terms=()) for hit in event.hits)
    return result_text(tr, content, replace(event, hits=hits), states)


def event_text(names: EventNames, event: events.FightEvent) -> str:
    tr = names.tr
    match event:
        case events.CardTestSettled():
            return result_text(tr, names.content, event)
        case events.OutcomeChanged():
            return tr(
                "{player} proposes another outcome: {test}.",
                player=names.player(event.seat),
                test=tr(terms.PURPOSES[event.purpose]),
            )
        case events.Reloaded():
            return tr(
                "{figure} reloads: {weapon}.",
                figure=names.figure(event.figure),
                weapon=plain(tr.name(names.content.weapon_card[event.weapon].name)),
            )
        case _:
            assert_never(event)


@wording_of.register
def _(reason: reasons.FightReason) -> Wording:
    match reason:
        case reasons.ShotOutOfSight():
            return N_("By the map, {name} is out of sight.")
        case reasons.ShotOutOfRange():
            return N_("That is too far for this weapon: {weapon}, range {count}.")
        case reasons.WeaponEmpty():
            return N_("This weapon must be reloaded first: {weapon}.")
        case _:
            assert_never(reason)
