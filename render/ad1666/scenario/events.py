"""The events that any scenario can tell, in words."""

from collections import Counter
from typing import assert_never

from content.ad1666.scenario_schema import roman
from content.translations import N_, Translator
from render.ad1666.scenario import briefing, figures, picks, side_sentences
from render.ad1666.scenario.event_names import EventNames
from render.ad1666.scenario.score import ENDINGS, signed
from render.markup import (
    dotted,
    lines,
    plain,
    spoiler,
    times,
)
from rules.ad1666.model import scenario_events as events
from rules.ad1666.model.event_parts import FigureTag

_OVERRULED = N_("The real cards are said to allow this, against our house values.")


def event_text(names: EventNames, event: events.ScenarioEvent) -> str:
    tr, content = names.tr, names.content
    match event:
        case events.PoolsReady():
            return tr("The pools are ready. Each of you now builds a band in secret.")
        case events.RosterChanged():
            return tr("You change your band.")
        case events.RosterLocked():
            return tr("{player} locks a band.", player=names.player(event.seat))
        case events.RosterUnlocked():
            return tr("{player} unlocks a band.", player=names.player(event.seat))
        case events.RosterShown():
            return _roster(names, event)
        case events.HouseValueOverruled():
            return tr(_OVERRULED)
        case events.VersionDrawn():
            return tr(
                "The neutral character's version is drawn: {character}.",
                character=plain(tr.name(content.character[event.character].name)),
            )
        case events.QuickStarted():
            return tr("Quick start: I make the set-up choices for both sides.")
        case events.FiguresChosen():
            return _chosen(names, event)
        case events.ObjectiveHeld():
            return tr("Red holds a card for its secret objective.")
        case events.ObjectiveDrawn():
            return tr(
                "Your secret objective: {secret}",
                secret=spoiler(
                    dotted(roman(event.card), _objective(names, event.scenario, event.objective))
                ),
            )
        case events.ObjectiveShown():
            return tr(
                "Red's secret objective was {card} · {objective}",
                card=roman(event.card) if event.card else "",
                objective=_objective(names, event.scenario, event.objective),
            )
        case events.TokensDealt():
            return tr("The tokens are dealt out face down.")
        case events.TrueTokenChosen():
            return tr("The true token: {secret}", secret=spoiler(names.figure(event.figure)))
        case events.PlayBegun():
            return briefing.goals(tr, content.every_scenario[event.scenario])
        case events.CaughtUp():
            return tr("The record has caught up with the table. Play on.")
        case events.TurnBegun():
            return tr("**Turn {turn} begins.**", turn=event.turn)
        case events.TurnEnded():
            return tr("Turn {turn} ends.", turn=event.turn)
        case events.InitiativeTaken():
            return tr(side_sentences.HAS_INITIATIVE[event.side])
        case events.WatchTokensDiscarded():
            return tr(
                "Watch tokens: −{count}, leaving **{left}**.", count=event.count, left=event.left
            )
        case events.PeaceEnded():
            return _peace_ended(tr, event)
        case events.PlayEnded():
            return f"🏁 {tr(ENDINGS[event.ending])}"
        case events.ScoreCounted():
            return tr("The score is counted.")
        case events.EventCardDrawn():
            return tr(
                "An event card is drawn: **{card}**, {face}.",
                card=roman(event.card),
                face=names.card_face(event.card),
            )
        case events.EventDeckReshuffled():
            return tr("The event deck has run out, and is reshuffled.")
        case events.Appeared():
            return tr("Place on the board: {figure}.", figure=names.figure(event.figure))
        case events.Arrived():
            return tr("{figure} enters the board.", figure=names.figure(event.figure))
        case events.ArrivalsDelayed():
            return tr(side_sentences.ARRIVALS_DELAYED[event.side], count=event.count)
        case events.Wounded():
            return _wounded(names, event)
        case events.MoraleTestSpared():
            return tr(
                "{figure} takes no Morale test for being seriously wounded.",
                figure=names.figure(event.figure),
            )
        case events.Killed(other=FigureTag() as other):
            return tr(
                "☠️ {figure} dies. Killer: {other}.",
                figure=names.figure(event.figure),
                other=names.figure(other),
            )
        case events.Killed():
            return tr("☠️ {figure} dies.", figure=names.figure(event.figure))
        case events.LeftBoard(way="adrift"):
            return tr("{figure} sails away alone.", figure=names.figure(event.figure))
        case events.LeftBoard(way="boat"):
            return tr("{figure} sails away with a rescuer.", figure=names.figure(event.figure))
        case events.LeftBoard(way="doors"):
            return tr("{figure} goes through the palace doors.", figure=names.figure(event.figure))
        case events.LeftBoard(way="fled"):
            return tr("{figure} flees the board.", figure=names.figure(event.figure))
        case events.LeftBoard(way="marked"):
            return tr("{figure} leaves by a marked way.", figure=names.figure(event.figure))
        case events.LeftBoard(way="other"):
            return tr("{figure} leaves by an unmarked edge.", figure=names.figure(event.figure))
        case events.LeftBoard():
            return tr("{figure} leaves the board.", figure=names.figure(event.figure))
        case events.WayCutOff():
            return tr("That way is cut off, so it counts as a death.")
        case events.Captured():
            return tr(
                "{figure} is a captive. Keeper: {other}.",
                figure=names.figure(event.figure),
                other=names.figure(event.other),
            )
        case events.Released():
            return tr("{figure} is no longer a captive.", figure=names.figure(event.figure))
        case events.LedOff():
            return tr(
                "{figure} is led off the board as a captive.", figure=names.figure(event.figure)
            )
        case events.ItemTaken():
            return tr(
                "{figure} now has: {item}.",
                figure=names.figure(event.figure),
                item=names.item(event.item, face_down=event.token),
            )
        case events.ItemDropped():
            return tr(
                "Now on the ground: {item}.", item=names.item(event.item, face_down=event.token)
            )
        case events.ItemCarriedOff():
            return tr(
                "Carried off the board: {item}.", item=names.item(event.item, face_down=event.token)
            )
        case events.TokensTurnedUp(figure=FigureTag() as figure):
            return tr(
                "The tokens are turned up. The true one is with: {figure}.",
                figure=names.figure(figure),
            )
        case events.TokensTurnedUp():
            return tr("The tokens are turned up. The true one is on the ground.")
        case events.DecoyTurnedUp():
            return tr("Its token is turned up, and is only a decoy.")
        case events.InconspicuousGained():
            return tr("{figure} gains an Inconspicuous marker.", figure=names.figure(event.figure))
        case events.InconspicuousLost(peace=True):
            return tr(
                "{figure} loses the Inconspicuous marker. Peace ends if blue can see a red "
                "figure without one.",
                figure=names.figure(event.figure),
            )
        case events.InconspicuousLost():
            return tr("{figure} loses the Inconspicuous marker.", figure=names.figure(event.figure))
        case events.EquipmentUsed(lasts="once"):
            return tr(
                "{figure} uses up: {equipment}.",
                figure=names.figure(event.figure),
                equipment=names.equipment([event.equipment]),
            )
        case events.EquipmentUsed():
            return tr(
                "{figure} uses, until the next reshuffle: {equipment}.",
                figure=names.figure(event.figure),
                equipment=names.equipment([event.equipment]),
            )
        case events.EquipmentExpired():
            return tr(
                side_sentences.EQUIPMENT_EXPIRED[event.side], cards=names.equipment(event.spent)
            )
        case events.ExperienceSpent():
            return tr(
                "{figure} spends experience for +1 to one test. Left: {left}.",
                figure=names.figure(event.figure),
                left=event.left,
            )
        case events.FateCorrected():
            return tr(
                "Set for {figure}: {fate}.",
                figure=names.figure(event.figure),
                fate=tr(figures.PLACES[event.fate]),
            )
        case events.SideCorrected():
            return tr(
                "{figure} is now: {side}.",
                figure=names.figure(event.figure),
                side=names.side(event.side),
            )
        case events.ItemCorrected():
            return tr(
                "{item} is now: {where}.",
                item=names.item(event.item),
                where=names.figure(event.figure)
                if event.figure
                else tr(figures.PLACES[event.place]),
            )
        case events.TurnCorrected():
            return tr("It is turn {turn}.", turn=event.turn)
        case events.WatchTokensCorrected():
            return tr("Watch tokens left: {left}.", left=event.left)
        case events.PeaceCorrected(holds=True):
            return tr("Peace holds.")
        case events.PeaceCorrected():
            return tr("Peace is over.")
        case events.PointsAdjusted():
            return tr(
                "{side}: {signed} VP.", side=names.side(event.side), signed=signed(event.count)
            )
        case events.PlayResumed():
            return tr("The game goes on.")
        case _:
            assert_never(event)


def _objective(names: EventNames, scenario: str, index: int) -> str:
    objective = names.content.every_scenario[scenario].objectives[index]
    return briefing.objective_text(names.tr, objective)


def _chosen(names: EventNames, event: events.FiguresChosen) -> str:
    scenario = names.content.every_scenario[event.scenario]
    return picks.pick_text(names, scenario, scenario.picks[event.pick], event.figures)


def _wounded(names: EventNames, event: events.Wounded) -> str:
    tr, figure = names.tr, names.figure(event.figure)
    hurt = tr.plural(
        "{figure} has {n} wound.", "{figure} has {n} wounds.", event.count, figure=figure
    )
    if event.health:
        wounds = tr("Wounds {wounds}/{health}", wounds=event.count, health=event.health)
        return f"{figure}: {wounds}{', ' + tr('seriously wounded') if event.serious else ''}."
    return f"{hurt} {tr('That is a serious wound.')}" if event.serious else hurt


def _roster(names: EventNames, event: events.RosterShown) -> str:
    tr, content, members = names.tr, names.content, []
    for (key, *kit), count in Counter(event.roster).items():
        name = times(tr.name(content.character[key].name), count)
        members.append(" + ".join([name, *(tr.name(content.equipment[k].name) for k in kit)]))
    player = names.player(event.seat)
    told = tr("{player} fields: {names}.", player=player, names=plain(", ".join(members)))
    return lines(told, tr(_OVERRULED) if event.overruled else None)


def _peace_ended(tr: Translator, event: events.PeaceEnded) -> str:
    told = [
        tr("🔔 **Peace ends.** {cause}.", cause=tr(briefing.PEACE_ENDS[event.cause])),
        tr("Blue may activate anybody, even those passed over this turn."),
        tr("A watch token now goes at the end of each turn."),
        tr("Cards each turn: {count}.", count=event.cards),
    ]
    if event.markers:
        told.append(tr("The free Inconspicuous markers are lost."))
    if event.coming:
        told.append(tr("Reinforcements begin to come next turn."))
    return " ".join(told)
