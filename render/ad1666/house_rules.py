"""The house rules for fights, as pages of /rules that follow a server's own settings."""

from collections.abc import Callable

from content.ad1666.fight_schema import Attribute
from content.ad1666.fight_tables import ATTRIBUTE_NAMES
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import TITLE
from content.translations import N_, Translator
from render.markup import bullets, lines, small
from render.rulebook import Topic, in_every_language

_TIES = {
    "nobody": N_("The loser takes a blow, and after a tie nobody does."),
    "attacker": N_("The loser takes a blow. After a tie, the side with the initiative strikes."),
    "defender": N_("The loser takes a blow. After a tie, the side without the initiative strikes."),
    "both": N_("The loser takes a blow, and after a tie both do."),
}


class HouseRules:
    """Words each page as a list of short rules, with the numbers that this content plays by."""

    def __init__(self, tr: Translator, content: Ad1666Content) -> None:
        self._tr, self._content, self._rules = tr, content, content.fight_rules

    def _test(self, attribute: Attribute, difficulty: int) -> str:
        name = self._tr(ATTRIBUTE_NAMES[attribute])
        return self._tr("{attribute} against {difficulty}", attribute=name, difficulty=difficulty)

    def tests(self) -> list[str]:
        tr, rules, deck = self._tr, self._rules, self._content.player_deck
        values = [self._content.face_value(rank) for rank in deck.ranks]
        of_its_suit = N_("Each further card of its suit that you lay with it adds {value}.")
        of_any_suit = N_("Each further card that you lay with it adds {value}.")
        reinforcing = of_its_suit if rules.reinforcement_follows_suit else of_any_suit
        return [
            tr(
                "Play a card from your hand, or the unseen top card of your deck. It is worth "
                "{least} to {most}. Add the attribute and any modifiers.",
                least=min(values, default=0),
                most=max(values, default=0),
            ),
            tr(reinforcing, value=rules.reinforcement),
            tr("Reach the difficulty, or beat the other total. For initiative, only cards count."),
            tr("A joker is a fumble or a sure success, as it says.") if deck.jokers else "",
            tr("After drawing, you keep your best cards, up to {limit}.", limit=deck.hand_limit)
            if deck.hand_limit
            else "",
        ]

    def movement(self) -> list[str]:
        tr, rules = self._tr, self._rules
        return [
            tr(
                "Partial actions in an activation: {count}. A full action takes them all. Moving, "
                "shooting, getting up, using a door and picking up are partial.",
                count=rules.actions,
            ),
            tr(
                "A move gives the figure's Movement in points. A step costs 1, straight or "
                "diagonal. The move ends next to a standing enemy."
            ),
            tr(
                "Leaving a melee: {leaving}. Climbing: {climbing}. A failure ends the move.",
                leaving=self._test(rules.leaving_attribute, rules.leaving_difficulty),
                climbing=self._test(rules.climbing_attribute, rules.climbing_difficulty),
            ),
            tr(
                "Forcing a barred door: {forcing}. Picking its lock: {picking}.",
                forcing=self._test(rules.forcing_attribute, rules.forcing_difficulty),
                picking=self._test(rules.picking_attribute, rules.picking_difficulty),
            ),
        ]

    def stealth(self) -> list[str]:
        tr, rules = self._tr, self._rules
        spotting = tr(ATTRIBUTE_NAMES[rules.spotting_attribute])
        return [
            tr("An Inconspicuous figure is in no melee, and cannot be shot at."),
            tr(
                "It is tested when it moves near an enemy who sees it (squares: {range}): {test}, "
                "plus the enemy's {spotting}.",
                range=rules.spotting_range,
                test=self._test(rules.sneaking_attribute, rules.sneaking_difficulty),
                spotting=spotting,
            ),
            tr(
                "It loses its marker if it fails, attacks or is caught stealing, and after Peace "
                "if an enemy stops next to it."
            ),
            tr(
                "Stealing: {stealing} against {spotting}. Persuading: Charisma against "
                "{resisting}.",
                stealing=tr(ATTRIBUTE_NAMES[rules.stealing_attribute]),
                spotting=spotting,
                resisting=tr(ATTRIBUTE_NAMES[rules.resisting_attribute]),
            ),
        ]

    def shooting(self) -> list[str]:
        tr, rules = self._tr, self._rules
        *nearer, (_, hardest) = sorted(rules.range_bands)
        starts = [1, *(farthest + 1 for farthest, _ in nearer)]
        bands = [f"{a}–{b} → {needed}" for a, (b, needed) in zip(starts, nearer, strict=False)]
        return [
            tr(
                "A shot is a test of one attribute: {attribute}. Its difficulty goes by the "
                "distance in squares: {bands}.",
                attribute=tr(ATTRIBUTE_NAMES[rules.shot_attribute]),
                bands=", ".join([*bands, f"{starts[-1]}+ → {hardest}"]),
            ),
            tr(
                "Cover adds {value}. So does a target in a melee, where a fumble hits your own "
                "figure.",
                value=rules.cover,
            ),
            tr("You need range and sight, and must not be in a melee, prone or stunned."),
            tr(
                "A weapon's card says how it is reloaded. Watch tokens lost to a firearm's noise: "
                "{count}.",
                count=rules.firearm_noise,
            ),
        ]

    def melee(self) -> list[str]:
        tr, rules = self._tr, self._rules
        return [
            tr(
                "After the activations, figures next to an enemy fight once, in pairs. Both sides "
                "test one attribute: {attribute}.",
                attribute=tr(ATTRIBUTE_NAMES[rules.melee_attribute]),
            ),
            tr(
                "Each further friend gives +{support}, standing higher +{height}, and being prone "
                "or stunned −{prone}.",
                support=rules.support,
                height=rules.height_bonus,
                prone=rules.prone_penalty,
            ),
            tr("Each further friend also takes up one point of the enemy's Fencing."),
            tr(_TIES[rules.melee_tie]),
            tr("A loser who fumbled is stunned, and has one partial action next time."),
            tr("Losing by {margin} knocks a figure down.", margin=max(rules.wide_margins))
            if rules.wide_margins
            else "",
        ]

    def wounds(self) -> list[str]:
        tr, rules = self._tr, self._rules
        margins = ", ".join(
            f"{margin} → +{rules.margin_damage(margin)}" for margin in sorted(rules.wide_margins)
        )
        return [
            tr(
                "A blow deals the weapon's damage, less armour. In a melee, each point of Fencing "
                "parries {parry} more. The least that it deals is {least}.",
                parry=rules.parry,
                least=rules.least_damage,
            ),
            tr("A wide margin adds to it: {margins}.", margins=margins) if margins else "",
            tr("A figure dies when its wounds reach its Health."),
            tr(
                "At half, it takes any remedy that it carries. A commoner who is still seriously "
                "wounded flees, unless the top card passes a test: {test}.",
                test=self._test(rules.morale_attribute, rules.morale_difficulty),
            ),
        ]


_Page = Callable[[HouseRules], list[str]]
# By id: the title, the rules, and what else players call them in any language.
_PAGES: dict[str, tuple[str, _Page, str]] = {
    "tests": (
        N_("House rules: cards and tests"),
        HouseRules.tests,
        "test, skill test, fumble, joker, difficulty, testy, pech, trudność, wzmocnienie, teste, "
        "falha crítica, curinga, dificuldade",
    ),
    "movement": (
        N_("House rules: actions and movement"),
        HouseRules.movement,
        "movement, move, run, action, zone of control, ruch, bieg, akcja, strefa kontroli, "
        "movimento, correr, ação, zona de controle",
    ),
    "shooting": (
        N_("House rules: shooting"),
        HouseRules.shooting,
        "shooting, shot, reload, cover, range, strzelanie, strzał, przeładowanie, osłona, zasięg, "
        "atirar, tiro, recarregar, cobertura, alcance",
    ),
    "melee": (
        N_("House rules: melee"),
        HouseRules.melee,
        "melee, support, stunned, prone, walka wręcz, wsparcie, ogłuszenie, powalenie, "
        "corpo a corpo, apoio, atordoado",
    ),
    "wounds": (
        N_("House rules: wounds and Morale"),
        HouseRules.wounds,
        "damage, wounds, parry, armour, Health, Morale, obrażenia, rany, parowanie, pancerz, "
        "Żywotność, Fechtunek, dano, ferimentos, aparar, armadura",
    ),
    "stealth": (
        N_("House rules: sneaking and talking"),
        HouseRules.stealth,
        "pickpocket, persuasion, kradzież kieszonkowa, przekonywanie, furto, persuasão",
    ),
}

TOPIC_IDS = tuple(f"house.{key}" for key in _PAGES)


def _topic(content: Ad1666Content, key: str) -> Topic:
    name, page, also = _PAGES[key]
    has_own = bool(content.fight_rules.owner) or not content.player_deck.is_house("hand_limit")

    def title(tr: Translator) -> str:
        return tr(name)

    def text(tr: Translator) -> str:
        ours = N_("These rules are ours, and not the publisher's.")
        adjusted = N_("These rules are ours, with this server's settings, and not the publisher's.")
        rules = bullets(filter(None, page(HouseRules(tr, content))))
        return lines(rules, small(tr(adjusted if has_own else ours)))

    titles, names = in_every_language(title), tuple(also.split(", "))
    return Topic(f"house.{key}", TITLE, title, text, titles, names, leads_to=TOPIC_IDS)


def topics(content: Ad1666Content) -> list[Topic]:
    return [_topic(content, key) for key in _PAGES]
