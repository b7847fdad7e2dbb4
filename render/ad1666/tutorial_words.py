"""What the guide of Learn to play says."""

from collections.abc import Collection
from itertools import takewhile

from content.translations import N_, Translator
from render.ad1666.scenario import figures
from render.markup import dotted, lines, plain, small
from rules.ad1666.model.board import Board
from rules.ad1666.tutorial import steps
from rules.ad1666.tutorial.guide import Hint, Topic
from rules.ad1666.tutorial.steps import Step

_TITLES = {
    Step.MOVE: N_("a move"),
    Step.DOOR: N_("a door"),
    Step.SHOT: N_("a shot"),
    Step.MELEE: N_("a melee"),
    Step.LETTER: N_("the letter"),
    Step.WATCH: N_("the watch"),
}
_PASSED_OVER = {
    Step.SHOT: N_("The shot is passed over, since there is no call for one now."),
    Step.MELEE: N_("The melee is passed over, since no enemy holds the letter."),
}
# Said while the learner chooses a figure.
_AIMS = {
    Step.MOVE: N_(
        "You and the computer alternate, one figure each. A turn ends when all have acted."
    ),
    Step.DOOR: N_("The tavern's door is barred, so somebody strong must force it."),
    Step.SHOT: N_("The door is open, and each of your musketeers carries a pistol."),
    Step.MELEE: N_("The Thug will not give the letter up without a fight."),
    Step.LETTER: N_("Whoever dies or flees drops the letter, and then anybody can take it."),
    Step.WATCH: N_(
        "The city watch is coming. Each turn, each gunshot and each death costs a watch token, "
        "and the game ends with the last one."
    ),
}
_TOPICS = {
    Topic.GET_UP: N_("This figure has been knocked down. Getting up takes one of its two actions."),
    Topic.FIRST_MOVE: N_(
        "A figure has two actions, and walking spends movement points (MP). The bright green "
        "squares are within its reach, and the numbers show where the menu's choices lead."
    ),
    Topic.LEAVE: N_(
        "Carry the letter off by the green arrow before the watch comes. Watch tokens left: "
        "{tokens}."
    ),
    Topic.TAKE: N_("The letter lies on the floor, under the star. Picking it up takes an action."),
    Topic.FORCE_DOOR: N_(
        "A shut door opens as you walk through it, but this one is barred. Forcing it is a test "
        "of Strength."
    ),
    Topic.SHOOT: N_(
        "A figure can move and then shoot. The percentage is its chance to hit with the top card "
        "of your deck, and a card from your hand can do better."
    ),
    Topic.CHARGE: N_(
        "Walking up to an enemy begins a melee, which is fought once every figure has acted."
    ),
    Topic.FIGHT_ON: N_("This figure is in a melee, and will fight at the end of the turn."),
    Topic.CLOSE_IN: N_("This figure is too far away to help, so bring it closer."),
    Topic.WAIT: N_("This figure has nothing useful to do now, and may simply wait."),
    Topic.INITIATIVE_CARD: N_(
        "You have drawn a card. The side that now plays the higher one goes first, and a tie "
        "swaps the order. Save your hand for tests."
    ),
    Topic.UNOPPOSED_INITIATIVE: N_(
        "No enemy is left, so it does not matter who wins the initiative."
    ),
    Topic.PASSING_CARD: N_(
        "In a test, add a card's value, shown in brackets, to the figure's attribute. The total "
        "must reach the difficulty. Spend the weakest card that passes."
    ),
    Topic.SHOT_CARD: N_(
        "A shot is a test too, which range and cover make harder. Afterwards the pistol is empty "
        "until it is reloaded."
    ),
    Topic.LEAVING_CARD: N_("An enemy stands next to this figure. Slipping away tests Agility."),
    Topic.NO_PASSING_CARD: N_(
        "No card in your hand passes this test, so try your luck with the deck. You can try "
        "again if it fails."
    ),
    Topic.REINFORCED_CARD: N_(
        "Both sides play a card, and the lower total is wounded. Reinforce yours: each further "
        "card of the same suit adds 1, whatever its value."
    ),
    Topic.LONE_CARD: N_(
        "The lower total is wounded. A second card of the same suit would add 1, but you hold no "
        "such pair now."
    ),
    Topic.PAIRING: N_("Several figures are in one melee, so you say who fights whom."),
    Topic.END_ACTIVATION: N_("This figure has done all that it usefully can."),
}


def _passed_over(
    tr: Translator, board: Board, practised: Collection[Step], step: Step
) -> list[str]:
    """Why the steps just before this one were left out."""
    earlier = reversed(list(takewhile(lambda each: each is not step, Step)))
    skipped = takewhile(lambda each: steps.is_passed_over(board, practised, each), earlier)
    return [small(tr(_PASSED_OVER[each])) for each in reversed(list(skipped))]


def hint_text(tr: Translator, board: Board, practised: Collection[Step], hint: Hint) -> str:
    """The step's heading, and what there is to learn from this move."""
    if hint.begins_a_turn:
        return lines(tr("🎓 **A new turn: the initiative**"), tr(_TOPICS[hint.topic]))
    heading = tr(
        "🎓 **Step {number} of {count}: {title}**",
        number=list(Step).index(hint.step) + 1,
        count=len(Step),
        title=tr(_TITLES[hint.step]),
    )
    told = _AIMS[hint.step] if hint.verb == "activate" else _TOPICS[hint.topic]
    if hint.figure and hint.verb != "activate":
        heading = dotted(heading, plain(figures.label(tr, board, hint.figure)))
    skipped = _passed_over(tr, board, practised, hint.step)
    # The last step may open with a figure that only waits, and its title must still make sense.
    is_idle = hint.verb != "activate" and hint.topic in (Topic.WAIT, Topic.FIGHT_ON)
    aim = tr(_AIMS[hint.step]) if is_idle and hint.step is Step.WATCH else None
    return lines(*skipped, heading, aim, tr(told, tokens=board.play.tokens))


def off_the_path(tr: Translator) -> str:
    return tr("🎓 This move is your own idea. Finish it, or tap **Back** to return to the guide.")


def in_menu(tr: Translator, label: str) -> str:
    return tr("👉 In the menu below, choose **{choice}**.", choice=plain(label))


def on_button(tr: Translator, label: str) -> str:
    return tr("👉 Tap **{button}**.", button=plain(label))


def welcome(tr: Translator) -> str:
    return lines(
        tr(
            "You lead the red musketeers 🟥. The blue Thug 🔷 has barred himself in a tavern with "
            "a stolen letter. Take it from him, and get away before the watch tokens run out."
        ),
        small(
            tr(
                "These are our house rules. To teach them, we chose four of your cards, and the "
                "computer holds back. Leave whenever you like: `/play` brings you back."
            )
        ),
    )


def farewell(tr: Translator) -> str:
    return tr(
        "🎓 **That is the lesson.** A whole scenario plays the same way, with larger bands and an "
        "opponent who does not hold back."
    )
