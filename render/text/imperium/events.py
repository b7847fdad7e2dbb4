"""Imperium's events in words. The present tense keeps them free of grammatical gender."""

from content.schema.imperium import ImperiumContent
from content.translations import N_, Translator
from render.text.markup import plain, tally, times
from render.text.players import Players
from rules.core.journal import Event
from rules.imperium.field import Place

WORDING = {
    "attacked": N_("{player} deals {damage} damage. {target} is on {life} life."),
    "bought": N_("{player} buys {card}."),
    "destroyed": N_("{player} loses {stack} on {square}."),
    "drew": N_("{player} draws: {cards}."),
    "first_claimed": N_("{player} goes first, on account of the most recent fight."),
    "first_drawn": N_("{player} is drawn to go first."),
    "flew_home": N_("{card} returns to the deck."),
    "infiltrated": N_("{player} plants {card} on {square}, in the field held by {host}."),
    "passed": N_("{player} ends the turn with no attack."),
    "round": N_("Round {round} begins."),
    "shield_lost": N_("{card} on {square} survives, but loses its shield."),
    "stacked": N_("{player} adds {card} to {square}, making a stack of {size}."),
    "summoned": N_("{player} summons {card} to {square}."),
}


def event_text(content: ImperiumContent, tr: Translator, players: Players, event: Event) -> str:
    def name(card: str) -> str:
        return plain(tr.name(content.card[card].name))

    data = event.data
    values = dict(data)
    if "seat" in data:
        values["player"] = players.bold(data["seat"])
    if "target" in data:
        values["target"] = players.bold(data["target"])
    if "card" in data:
        values["card"] = name(data["card"])
        values["stack"] = times(name(data["card"]), data.get("size", 1))
    if "cards" in data:
        values["cards"] = tally(map(name, data["cards"])) or "—"
    if "place" in data:
        place = Place.of_key(data["place"])
        values["square"], values["host"] = place.square.upper(), players.bold(place.seat)
    return tr(WORDING[event.kind], **values)
