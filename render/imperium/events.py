"""Imperium's events in words. The present tense keeps them free of grammatical gender."""

from content.imperium.schema import ImperiumContent
from content.translations import N_, Translator
from render.markup import plain, tally, times
from render.players import Players
from rules.core.events import StoredEvent
from rules.imperium.field import Place

WORDING = {
    "attacked": N_("{player} deals {damage} damage. {target} is on {life} life."),
    "boosted": N_("{player} adds {amount} to this turn's attack."),
    "bought": N_("{player} buys {card}."),
    "copied": N_("{player} copies {card}."),
    "destroyed": N_("{player} loses {stack} on {square}."),
    "drew": N_("{player} draws: {cards}."),
    "drew_more": N_("{player} draws {amount} more."),
    "eliminated": N_("{player} is out."),
    "first_claimed": N_("{player} goes first, on account of the most recent fight."),
    "first_drawn": N_("{player} is drawn to go first."),
    "flew_home": N_("{card} returns to the deck."),
    "gained": N_("{player} gains {card}."),
    "healed": N_("{player} gains {amount} life, and is on {life}."),
    "infiltrated": N_("{player} plants {card} on {square}, in the field held by {host}."),
    "late_seat": N_(
        "{player} moves later, and so starts with extra life: {amount} (a house value)."
    ),
    "moved": N_("{player} moves {stack} to {square}."),
    "no_target": N_("There is no target for it."),
    "paired": N_("{player} and {target} are drawn as a pair."),
    "passed": N_("{player} ends the turn with no attack."),
    "plan_begun": N_("{player} starts to queue a turn."),
    "plan_dropped": N_("{player} has no turn queued any more."),
    "plan_followed": N_("{player} has queued this turn."),
    "plan_grown": N_("{player} queues a move."),
    "plan_ready": N_("{player} has a whole turn queued."),
    "played": N_("{player} plays {card}."),
    "rescued": N_("{player} brings {card} back from the graveyard."),
    "round": N_("Round {round} begins."),
    "sacrificed": N_("{player} sacrifices {stack} on {square}."),
    "shield_lost": N_("{card} on {square} survives, but loses its shield."),
    "shielded": N_("{stack} on {square} gets a shield."),
    "silenced": N_("{player} has {stack} on {square} silenced."),
    "stacked": N_("{player} adds {card} to {square}, making a stack of {size}."),
    "stunned": N_("{player} has {stack} on {square} stunned."),
    "summoned": N_("{player} summons {card} to {square}."),
    "trap_is": N_("The trap is {card}."),
    "trap_laid": N_("{player} lays a trap."),
    "trap_sprung": N_("A trap laid by {player} goes off: {card}."),
    "trashed": N_("{player} trashes {card}."),
    "used_up": N_("{card} goes to the graveyard."),
    "wounded": N_("{target} loses {damage} life, and is on {life}."),
}


def event_text(
    content: ImperiumContent, tr: Translator, players: Players, event: StoredEvent
) -> str:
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
