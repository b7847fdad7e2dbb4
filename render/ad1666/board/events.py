"""What happens on the board and with the cards, in words."""

from typing import Any

from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.board import terms
from render.ad1666.characters import SIDES
from render.ad1666.scenario import figures
from render.markup import HOUSE_MARK, bold, dotted, lines, one_line, plain, small, tally
from rules.ad1666.board.card_tests import ATTACKS
from rules.ad1666.model.board_state import INITIATIVE, MAGIC

_LONGEST_TEXT = 300
MESSAGES = {
    "activated": N_("▶️ {figure} activates, on {square}."),
    "activation_ended": N_("-# The activation ends."),
    "amended": N_("✏️ {player} corrects the board: “{text}”"),
    "asked": N_("❓ {player} asks: “{text}”"),
    "cards_drawn": N_("You draw: {played}."),
    "ceded": N_("{side} lets the other side begin."),
    "climbed_in": N_(
        "👁️ By the map, {figure} climbs through a window. If so, report that Peace ends."
    ),
    "overreached": N_("⚠️ That is more than the card's movement points ({count})."),
    "counter": N_("{figure}, {text}: {count}."),
    "door": N_("Now at {edge}: {became}."),
    "door.forced": N_("{figure} forces the way at {edge}."),
    "door.opened": N_("{figure} opens the door at {edge}."),
    "door.shut": N_("{figure} shuts the door at {edge}."),
    "door.unlocked": N_("{figure} unlocks and opens the door at {edge}."),
    "drew_one": N_("{player} draws one more card."),
    "fixed_acting": N_("{side} activates next."),
    "fixed_activated.False": N_("{figure} has yet to activate."),
    "fixed_activated.True": N_("{figure} counts as activated."),
    "flipped": N_("{player} turns up the top card: **{played}**."),
    "hands_dealt": N_("Cards are dealt: {counts[0]} for red, {counts[1]} for blue."),
    "held_back": N_("{side} keeps its reserves back."),
    "jumped.False": N_("{figure}: {start} → **{square}**."),
    "jumped.True": N_("{figure}: {start} → **{square}**. ⚠️ The map shows no open way there."),
    "laid_down.hand": N_("-# {player} plays a card face down."),
    "laid_down.magic": N_("-# {player} plays the top card of the magic deck."),
    "laid_down.top": N_("-# {player} plays the top card of the deck."),
    "lies": N_("On the ground at {square}: {item}."),
    "melees": N_("⚔️ Melees this turn: {count}."),
    "modified": N_("{figure} has a modifier of {signed}."),
    "modified.None": N_("{side} has a modifier of {signed}."),
    "narrated": N_("> {text}"),
    "orders_changed": N_("You change your standing orders."),
    "put": N_("{figure} is placed on **{square}**."),
    "query_dropped": N_("{player} closes the question."),
    "queue_cancelled.enemy": N_("Your queue is cancelled: an enemy came near {figure}."),
    "queue_cancelled.taken": N_(
        "Your queue is cancelled: {figure} can no longer take that square."
    ),
    "reinforced": N_("{player} reinforces {figure} with: **{played}**."),
    "reinforced.None": N_("{player} reinforces with: **{played}**."),
    "replied": N_("💬 {player} answers: “{text}”"),
    "shuffled": N_("Reshuffled: {deck}."),
    "spotted": N_("👁️ By the map, {other} can see {figure}. If you agree, report that Peace ends."),
    "stood": N_("-# {player} does not reinforce."),
    "terrain_laid": N_("{side} places on {square}: {terrain}."),
    "test_called": N_("🎴 {purpose}: {figure} against {other}."),
    "test_called.None": N_("🎴 {purpose}: {figure}."),
    "thrown_away": N_("{player} discards: {played}."),
}
VARIANTS = {
    "door": "how",
    "fixed_activated": "has_acted",
    "jumped": "has_no_way",
    "laid_down": "source",
    "modified": "figure",
    "queue_cancelled": "why",
    "reinforced": "figure",
    "test_called": "other",
}


def deck_text(tr: Translator, deck: str) -> str:
    if deck == MAGIC:
        return tr("the magic deck")
    return tr("red's deck") if deck == "red" else tr("blue's deck")


def values(tr: Translator, kind: str, data: dict[str, Any]) -> dict[str, str]:
    found = {}
    if "text" in data:
        text = terms.counter_name(tr, data["text"]) if kind == "counter" else data["text"]
        found["text"] = plain(one_line(text, _LONGEST_TEXT))
    if "played" in data:
        found["played"] = terms.cards_text(tr, data["played"])
    if "edge" in data:
        found |= {"edge": terms.edge_text(data["edge"]), "became": tr(terms.EDGES[data["became"]])}
    if "deck" in data:
        found["deck"] = deck_text(tr, data["deck"])
    if "terrain" in data:
        found["terrain"] = tr(terms.TERRAIN[data["terrain"]])
    if "purpose" in data:
        found["purpose"] = tr(terms.PURPOSES[data["purpose"]])
    return found


def who(tr: Translator, content: Ad1666Content, stake: dict[str, Any]) -> str:
    if stake["figure"]:
        return figures.told(tr, content, stake["figure"])
    return f"{figures.BADGES[stake['side']]} {bold(tr(SIDES[stake['side']]))}"


def stake_text(tr: Translator, content: Ad1666Content, stake: dict[str, Any], cards: str) -> str:
    modifier = stake["modifier"] and tr("modifier {signed}", signed=f"{stake['modifier']:+}")
    experience = tr("experience +1") if stake["experience"] else None
    return f"{who(tr, content, stake)}: {dotted(cards, modifier or None, experience)}"


def played_text(tr: Translator, stake: dict[str, Any]) -> str:
    return bold(terms.cards_text(tr, stake["played"], " + ") or "—")


def card_texts(tr: Translator, content: Ad1666Content, stakes: list[dict[str, Any]]) -> str:
    """What an owner has entered from the characters' real cards."""
    characters = (content.character[stake["figure"][0]] for stake in stakes if stake["figure"])
    told = (f"{tr.name(each.name)}: {each.text}" for each in characters if each.text)
    return lines(*(small(plain(one_line(text, 2 * _LONGEST_TEXT))) for text in told))


def _test(tr: Translator, content: Ad1666Content, kind: str, data: dict[str, Any]) -> str:
    stakes, purpose = data["stakes"], tr(terms.PURPOSES[data["purpose"]])
    played = " | ".join(stake_text(tr, content, each, played_text(tr, each)) for each in stakes)
    if kind == "cards_shown":
        return lines(f"🎴 {purpose}: {played}", card_texts(tr, content, stakes))
    if kind == "test_dropped":
        return tr("This test is dropped: {test}", test=f"{purpose}, {played}")
    winners = [who(tr, content, each) for each in stakes if each["side"] == data["verdict"]]
    plain_verdicts = {"tie": N_("a tie"), "passed": N_("passed"), "failed": N_("failed")}
    verdict = (
        tr("won by {name}", name=winners[0]) if winners else tr(plain_verdicts[data["verdict"]])
    )
    again = tr("Play again.") if (data["purpose"], data["verdict"]) == (INITIATIVE, "tie") else ""
    harm = tr("Report any wounds or death.") * (data["purpose"] in ATTACKS)
    return lines(f"✅ {purpose}: {verdict}. {again}{harm}".strip(), small(played))


def way_text(tr: Translator, points: int, crossed: list[Any]) -> str:
    cost = tr("{points} MP", points=f"{points}{HOUSE_MARK}")
    return dotted(cost, tally(tr(terms.EDGES[kind]) for kind in crossed))


def composed(tr: Translator, content: Ad1666Content, kind: str, data: dict[str, Any]) -> str | None:
    if kind in ("cards_shown", "declared", "test_dropped"):
        return _test(tr, content, kind, data)
    if kind == "moved":
        figure, way = (
            figures.told(tr, content, data["figure"]),
            way_text(tr, data["points"], data["crossed"]),
        )
        return f"{figure}: {data['start']} → **{data['square']}** ({plain(way)})"
    return None
