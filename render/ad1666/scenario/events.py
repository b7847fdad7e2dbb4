"""What happens in a scenario, in words."""

from collections import Counter
from typing import Any

from content.ad1666.scenario_schema import roman
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.archenemy import events
from render.ad1666.board import events as post_events
from render.ad1666.characters import SIDES
from render.ad1666.event_cards.card_text import SUITS, face_text
from render.ad1666.scenario import briefing, figures, score
from render.markup import HOUSE_MARK, dotted, lines, plain, spoiler, tally, times
from render.players import Players
from rules.ad1666.model.event_deck import EventCard
from rules.core.events import StoredEvent

# A key is an event's kind, or its kind and the value of its field in `_VARIANTS`.
_MESSAGES = {
    **events.MESSAGES,
    **post_events.MESSAGES,
    "appeared": N_("Place on the board: {figure}."),
    "arrived": N_("{figure} enters the board."),
    "band_changed": N_("You change your band."),
    "blast": N_("💥 The powder goes up. Take the cellar's board away."),
    "body_searched": N_("{figure} searches a body: {face}."),
    "captured": N_("{figure} is a captive. Keeper: {other}."),
    "carried_off": N_("Carried off the board: {item}."),
    "caught_up": N_("The record has caught up with the table. Play on."),
    "cut_off": N_("That way is cut off, so it counts as a death."),
    "deck_reshuffled": N_("The event deck has run out, and is reshuffled."),
    "delayed": N_("{side} has no free entry square. Reinforcements delayed: {count}."),
    "drafted": N_("The pools are ready. Each of you now builds a band in secret."),
    "dropped": N_("Now on the ground: {item}."),
    "event_card": N_("An event card is drawn: **{card}**, {face}."),
    "expired": N_("{side} reshuffles, and these cards stop working: {cards}."),
    "experience_spent": N_("{figure} spends experience for +1 to one test. Left: {left}."),
    "informed": N_("An information token draws a second card, and the lower counts. Left: {left}."),
    "finished": N_("The score is counted."),
    "fixed_crates": N_("Crates smashed: {count}."),
    "fixed_figure": N_("Set for {figure}: {fate}."),
    "fixed_fuse": N_("Fuse: {fuse}."),
    "fixed_item": N_("{item} is now: {where}."),
    "fixed_markers": N_("Markers left: {count}."),
    "fixed_peace.False": N_("Peace is over."),
    "fixed_peace.True": N_("Peace holds."),
    "fixed_points": N_("{side}: {signed} VP."),
    "fixed_side": N_("{figure} is now: {side}."),
    "fixed_tokens": N_("Watch tokens left: {left}."),
    "fixed_turn": N_("It is turn {turn}."),
    "freed": N_("{figure} is untied. Rescuer: {other}."),
    "fuse": N_("The fuse burns on. Markers on the barrel: {count}."),
    "fuse_lit": N_("{figure} lights the fuse. Put 3 markers on the barrel."),
    "grave": N_("This is the right grave. Leave its marker there, and take the others away."),
    "initiative": N_("{side} has the initiative."),
    "killed": N_("☠️ {figure} dies. Killer: {other}."),
    "killed.None": N_("☠️ {figure} dies."),
    "last_marker": N_("{figure} tries the last marker, which needs no card."),
    "led_off": N_("{figure} is led off the board as a captive."),
    "left": N_("{figure} leaves the board."),
    "left.adrift": N_("{figure} sails away alone."),
    "left.boat": N_("{figure} sails away with a rescuer."),
    "left.doors": N_("{figure} goes through the palace doors."),
    "left.fled": N_("{figure} flees the board."),
    "left.marked": N_("{figure} leaves by a marked way."),
    "left.other": N_("{figure} leaves by an unmarked edge."),
    "locked": N_("{player} locks a band."),
    "masked": N_("{figure} gains an Inconspicuous marker."),
    "not_here": N_("Nothing here: take this marker away. Markers left: {count}."),
    "objective": N_("Your secret objective: {secret}"),
    "objective_held": N_("Red holds a card for its secret objective."),
    "objective_shown": N_("Red's secret objective was {card} · {objective}"),
    "other_body": N_("Black: put the letter on the other body's square."),
    "overruled": N_("The real cards are said to allow this, against our house values."),
    "patrolled.stands": N_("{figure} draws {reading}, and stands still, counting as activated."),
    "patrolled.strays": N_(
        "{figure} draws {reading}. Red may move the guard, with 1 movement point."
    ),
    "patrolled.walks": N_(
        "{figure} draws {reading}. Blue moves the guard, with 2 movement points."
    ),
    "pigeon": N_("{figure} sends the ring by pigeon."),
    "placed": N_("The card is: {face}. Put on that suit's square: {figure}."),
    "released": N_("{figure} is no longer a captive."),
    "resumed": N_("The game goes on."),
    "searched": N_("{figure} searches, needing at most {needed}, and draws {reading}."),
    "shaken": N_("{figure} takes 4 wounds, ignoring armour. Report a death or a serious wound."),
    "smashed": N_("{figure} smashes a crate. Crates smashed: {count}."),
    "steadfast": N_("{figure} takes no Morale test for being seriously wounded."),
    "taken": N_("{figure} now has: {item}."),
    "talked.bolts": N_(
        "{other} takes fright. Her persuader's opponent may move her 4 squares now."
    ),
    "talked.hands_over": N_("{other} is persuaded. Persuader: {figure}."),
    "talked.joins": N_("{other} joins a band. Persuader: {figure}."),
    "talked.unmasks": N_("{figure} annoys the Thugs, and loses the Inconspicuous marker."),
    "tokens": N_("Watch tokens: −{count}, leaving **{left}**."),
    "tokens_placed": N_("The tokens are dealt out face down."),
    "true_token": N_("The true token: {secret}"),
    "turn": N_("**Turn {turn} begins.**"),
    "turn_ended": N_("Turn {turn} ends."),
    "turned_up": N_("The tokens are turned up. The true one is with: {figure}."),
    "turned_up.None": N_("The tokens are turned up. The true one is on the ground."),
    "unlocked": N_("{player} unlocks a band."),
    "unmasked": N_("{figure} loses the Inconspicuous marker."),
    "unmasked.True": N_(
        "{figure} loses the Inconspicuous marker. "
        "Peace ends if blue can see a red figure without one."
    ),
    "used.once": N_("{figure} uses up: {equipment}."),
    "used.until_reshuffle": N_("{figure} uses, until the next reshuffle: {equipment}."),
    "version": N_("The neutral character's version is drawn: {character}."),
}
_VARIANTS = {
    **events.VARIANTS,
    **post_events.VARIANTS,
    "fixed_peace": "holds",
    "killed": "other",
    "left": "way",
    "patrolled": "does",
    "talked": "outcome",
    "turned_up": "figure",
    "unmasked": "peace",
    "used": "lasts",
}


class ScenarioEvents:
    def __init__(self, content: Ad1666Content, tr: Translator, players: Players) -> None:
        self._content, self._tr, self._players = content, tr, players

    def text(self, event: StoredEvent) -> str:
        data = event.data
        told = self._composed(event.kind, data)
        if told is None:
            variant = f"{event.kind}.{data.get(_VARIANTS.get(event.kind, ''))}"
            message = _MESSAGES.get(variant) or _MESSAGES[event.kind]
            values = data | self._names(data) | self._cards(data)
            values |= events.values(self._tr, self._content, data)
            values |= post_events.values(self._tr, event.kind, data)
            secret = dotted(*(values.get(key) for key in ("card", "objective", "figure")))
            told = self._tr(message, secret=spoiler(secret), **values)
        if (reporter := data.get("by")) is None or self._players.are_one_person:
            return told
        first, newline, rest = told.partition("\n")
        return f"{first} ({plain(self._players.name(reporter))}){newline}{rest}"

    def _composed(self, kind: str, data: dict[str, Any]) -> str | None:
        tr, content = self._tr, self._content
        match kind:
            case "begun":
                return briefing.goals(tr, content.every_scenario[data["scenario"]])
            case "closing":
                return f"🏁 {tr(score.ENDINGS[data['ending']])}"
            case "chosen":
                question = content.every_scenario[data["scenario"]].picks[data["pick"]].question
                chosen = ", ".join(figures.told(tr, content, each) for each in data["figures"])
                return f"{plain(tr.name(question))} {chosen or tr('Nobody')}"
            case "band":
                return self._band(data)
            case "wounded":
                figure = figures.told(tr, content, data["figure"])
                hurt = tr.plural(
                    "{figure} has {n} wound.",
                    "{figure} has {n} wounds.",
                    data["count"],
                    figure=figure,
                )
                return f"{hurt} {tr('That is a serious wound.')}" if data["serious"] else hurt
            case "peace_ended":
                return self._peace_ended(data)
            case _:
                by_post = post_events.composed(tr, content, kind, data)
                return by_post or events.composed(tr, content, kind, data)

    def _band(self, data: dict[str, Any]) -> str:
        tr, content = self._tr, self._content
        members = []
        for (key, *kit), count in Counter(map(tuple, data["roster"])).items():
            name = times(tr.name(content.character[key].name), count)
            members.append(" + ".join([name, *(tr.name(content.equipment[k].name) for k in kit)]))
        player = self._players.bold(data["seat"])
        told = tr("{player} fields: {names}.", player=player, names=plain(", ".join(members)))
        return lines(told, tr(_MESSAGES["overruled"]) if data["overruled"] else None)

    def _peace_ended(self, data: dict[str, Any]) -> str:
        tr = self._tr
        told = [
            tr("🔔 **Peace ends.** {cause}.", cause=tr(briefing.PEACE_ENDS[data["cause"]])),
            tr("Blue may activate anybody, even those passed over this turn."),
            tr("A watch token now goes at the end of each turn."),
            tr("Cards each turn: {count}.", count=data["cards"]),
            tr("The free Inconspicuous markers are lost.") * data["markers"],
            tr("Reinforcements begin to come next turn.") * data["coming"],
        ]
        return " ".join(filter(None, told))

    def _names(self, data: dict[str, Any]) -> dict[str, str]:
        tr, content = self._tr, self._content
        values = {k: figures.told(tr, content, data[k]) for k in ("figure", "other") if data.get(k)}
        if "item" in data:
            values["item"] = figures.item_name(tr, data["item"], face_down=data.get("token", False))
        if "place" in data:
            values["where"] = values.get("figure") or tr(figures.PLACES[data["place"]])
        if "fate" in data:
            values["fate"] = tr(figures.PLACES[data["fate"]])
        if "side" in data:
            values["side"] = tr(SIDES.get(data["side"], N_("Neutral")))
            values["signed"] = score.signed(data.get("count", 0))
        if data.get("seat") is not None:
            values["player"] = self._players.bold(data["seat"])
        if "character" in data:
            values["character"] = plain(tr.name(content.character[data["character"]].name))
        if cards := [data["equipment"]] if "equipment" in data else data.get("spent"):
            named = plain(tally(tr.name(content.equipment[key].name) for key in cards))
            values |= {"cards": named, "equipment": named}
        if data.get("fuse") == "unlit":
            values["fuse"] = tr("not lit")
        return values

    def _cards(self, data: dict[str, Any]) -> dict[str, str]:
        tr, faces, values = self._tr, self._content.event_faces, {}
        if card := data.get("card"):
            values["card"] = roman(card)
            values["face"] = plain(face_text(tr, EventCard.numbered(card, faces), faces))
        elif "suit" in data:
            values["face"] = tr(SUITS[data["suit"]])
        if "less" in data:
            less = plain(f"{data['less']}{HOUSE_MARK * data['house']}")
            result = f"**{roman(data['value'])}**"
            values["reading"] = f"{values['card']} − {less} = {result}" if data["less"] else result
        if "needed" in data:
            values["needed"] = roman(data["needed"])
        if "objective" in data:
            objective = self._content.every_scenario[data["scenario"]].objectives[data["objective"]]
            values["objective"] = briefing.objective_text(tr, objective)
        return values
