"""The words for what a campaign waits for: reminders, warnings, and why time settled something."""

from content.translations import N_, Translator
from render.pace import relative
from rules.ad1666.campaign.facts import Left
from rules.ad1666.campaign.overdue import Cause, Matter

# Each follows the names of those who are told, and is the same for one of them or two.
_ASKED = {
    Cause.RESULT: N_("A result is waiting to be confirmed."),
    Cause.RULING: N_("An organiser's ruling is waiting for an answer."),
    Cause.REMATCH: N_("A rematch is on offer."),
    Cause.DECIDER: N_("A decider is on offer."),
    Cause.MEETING: N_("Your game begins {time}."),
    Cause.MEETING_OVER: N_(
        "The agreed time has passed. Enter the result, or say that your opponent did not come."
    ),
    Cause.NEXT_ROUND: N_("The next round will be paired {time}."),
    Cause.ASLEEP: N_(
        "Nobody did anything in the last round, so the next one waits for an organiser to pair it."
    ),
    Cause.DISPUTE: N_("A game's result is disputed, and an organiser has to decide."),
    Cause.NO_ANSWER: N_("Your opponent has proposed a time. Accept it, or propose another."),
    Cause.ABSENT: N_(
        "Your opponent says that you did not come. Agree a new time or, if it was they who "
        "did not come, say so."
    ),
    Cause.NO_CHOICE: N_("The next scenario is yours to choose."),
    Cause.NO_MOVE: N_("The game is waiting for your move."),
    Cause.NO_GAME: N_("No game has been played. Play one, or propose a time."),
    Cause.NO_GAME_WITH_COMPUTER: N_("The Act is unfinished. Play on, or enter the result."),
    Cause.UNFINISHED: N_("The Act is unfinished. Play on, or enter the result."),
}
_FORFEITS = {
    Cause.NO_ANSWER: N_("a proposed time was never answered"),
    Cause.ABSENT: N_("the agreed time was missed"),
    Cause.NO_CHOICE: N_("no scenario was chosen in time"),
    Cause.NO_MOVE: N_("no move was made in time"),
    **dict.fromkeys((Cause.NO_GAME, Cause.NO_GAME_WITH_COMPUTER), N_("no game was played in time")),
}
_REASONS = _FORFEITS | dict.fromkeys(
    (Cause.RESULT, Cause.REMATCH, Cause.DECIDER), N_("no answer in 48 hours")
)
_THREATS = {
    Cause.RESULT: N_("Without an answer, it counts {time}."),
    **dict.fromkeys((Cause.REMATCH, Cause.DECIDER), N_("The offer lapses {time}.")),
    **dict.fromkeys(_FORFEITS, N_("Otherwise the Act is forfeited {time}.")),
    Cause.UNFINISHED: N_("Otherwise it ends as it stands {time}."),
}


def ledger_reason(tr: Translator, cause: Cause) -> str:
    """The reason that is stored with the lines that time has written."""
    return tr(_REASONS[cause]) if cause in _REASONS else ""


def asked_text(tr: Translator, matter: Matter, at: int) -> str:
    """What is wanted. `at` is when it would be settled."""
    return tr(_ASKED[matter.cause], time=relative(matter.wait.appointment or at))


def reminder_text(tr: Translator, matter: Matter, at: int) -> str:
    """What is wanted, with the Act's date if that is what it is wanted by."""
    told = asked_text(tr, matter, at)
    if matter.wait.due is None:
        return told
    return f"{told} {tr('The deadline is {time}.', time=relative(matter.wait.due))}"


def warning_text(tr: Translator, matter: Matter, at: int) -> str:
    """What is wanted, and what follows at that time without it."""
    told = [asked_text(tr, matter, at)]
    if matter.cause in _THREATS:
        told.append(tr(_THREATS[matter.cause], time=relative(at)))
    if any(isinstance(fact, Left) for fact in matter.settlement):
        told.append(tr("Whoever is silent for two Acts in a row leaves the campaign."))
    return " ".join(told)
