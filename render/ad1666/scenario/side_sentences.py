"""Sentences about a side. Each side has its own, since a side's name can be plural or gendered."""

from content.ad1666.scenario_schema import Side
from content.translations import N_

BySide = dict[Side, str]

YOU_ARE: BySide = {
    "red": N_("You play red."),
    "blue": N_("You play blue."),
}
HAS_INITIATIVE: BySide = {
    "red": N_("Red has the initiative."),
    "blue": N_("Blue has the initiative."),
}
MUST_GO_FIRST: BySide = {
    "red": N_("Red has the initiative, and must go first."),
    "blue": N_("Blue has the initiative, and must go first."),
}
REINFORCEMENTS_DUE: BySide = {
    "red": N_("Red has reinforcements to bring in: {count}."),
    "blue": N_("Blue has reinforcements to bring in: {count}."),
}
ARRIVALS_DELAYED: BySide = {
    "red": N_("Red has no free entry square. Reinforcements delayed: {count}."),
    "blue": N_("Blue has no free entry square. Reinforcements delayed: {count}."),
}
EQUIPMENT_EXPIRED: BySide = {
    "red": N_("Red reshuffles, and these cards stop working: {cards}."),
    "blue": N_("Blue reshuffles, and these cards stop working: {cards}."),
}
LAYS_TERRAIN_NEXT: BySide = {
    "red": N_("**Set-up:** Red places terrain in the market."),
    "blue": N_("**Set-up:** Blue places terrain in the market."),
}
LAID_TERRAIN: BySide = {
    "red": N_("Red places on {square}: {terrain}."),
    "blue": N_("Blue places on {square}: {terrain}."),
}
PLACES_NEXT: BySide = {
    "red": N_("**Red places** next: {names}."),
    "blue": N_("**Blue places** next: {names}."),
}
HOLDS_RESERVES: BySide = {
    "red": N_("Red keeps its reserves back."),
    "blue": N_("Blue keeps its reserves back."),
}
CEDES: BySide = {
    "red": N_("Red lets the other side begin."),
    "blue": N_("Blue lets the other side begin."),
}
ACTIVATES_NEXT: BySide = {
    "red": N_("Red activates next."),
    "blue": N_("Blue activates next."),
}
HAS_MODIFIER: BySide = {
    "red": N_("Red has a modifier of {signed}."),
    "blue": N_("Blue has a modifier of {signed}."),
}
WINS: BySide = {
    "red": N_("Red wins"),
    "blue": N_("Blue wins"),
}
WON_TEST: BySide = {
    "red": N_("✅ {test}: won by 🟥 **Red**."),
    "blue": N_("✅ {test}: won by 🔷 **Blue**."),
}
