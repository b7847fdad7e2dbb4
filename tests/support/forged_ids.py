"""The id of every control that names a game or a campaign, as a modified client could send it."""

from bot.store.forms import FormKey
from cogs.ad1666.controls import Ad1666Control
from cogs.ui.controls import Control
from cogs.ui.forms.control_ids import FormIds, FormStep


def forged_form_ids(key, revision=0):
    arguments = {
        FormStep.ANSWER: ("draw",),
        FormStep.TICK: ("own", 0, "boss"),
        FormStep.BEGIN_STAMPED: ("end_turn",),
        FormStep.OPEN_DIALOG: ("paste",),
        FormStep.TURN_PAGE: ("buy", 1),
        FormStep.FILL: ("paste", "text"),
        FormStep.BACK: (),
        FormStep.CONFIRM: (),
    }
    return [FormIds(key, revision).of(step, *arguments[step]) for step in FormStep]


def forged_ids(game, seat, prompt):
    ticket = (game, seat, prompt)
    simple = [Control.JOIN, Control.DECLARE, Control.LEAVE, Control.MY_MOVE, Control.CONCEDE]
    simple += [
        Control.ABORT,
        Control.LOG,
        Ad1666Control.BAND,
        Ad1666Control.PRINT_GAME,
        Control.START,
        Control.FILL,
        Control.INVITE,
        Control.RENEW,
        Control.LOBBY_SETTINGS,
        Control.LOBBY_DETAILS,
        Control.SUGGEST,
        Control.KEEP,
        Control.PAGES,
        Control.TEXT_FORM,
        Control.TIPS,
        Control.STEP,
        Control.BATTLE_REPORT,
    ]
    numbered = [
        Control.AGREE,
        Control.DECLINE,
        Control.SIDE,
        Ad1666Control.CORRECT,
    ]
    return [
        *(control.id(game) for control in simple),
        Control.RESULT.id(game, 0, 1),
        Control.OPEN.id(0, game),
        *(Control.REMOVE.id(game, 2, is_sure) for is_sure in (0, 1)),
        *(control.id(game, 0) for control in numbered),
        *(control.id(*ticket) for control in (Control.UNDO, Control.ASK_UNDO, Control.ACCEPT)),
        *(
            Control.GAME.id(verb, game)
            for verb in (
                "show",
                "log",
                "verify",
                "undo",
                "concede",
                "abort",
                "export",
                "rematch",
                "pace",
                "pause",
                "resume",
                "seat",
                "watch",
                "unwatch",
            )
        ),
        Control.SECOND.id(*ticket, "turn"),
        Control.DISMISS_SECOND.id(*ticket),
        Control.PACE.id(game, "reminder_hours=6"),
        *(Control.SEAT.id(game, f"{verb}=0") for verb in ("offer", "keep", "take", "computer")),
        Control.OPTION.id(game, "bought", "hand"),
        Control.MINOR_OPTION.id(game, "life=12"),
        Control.WISH.id(game, "usa"),
        Control.LOOK.id(game, "deck"),
        *forged_form_ids(FormKey("seat", game, seat), prompt),
        *forged_form_ids(FormKey("correction", game), prompt),
        Ad1666Control.BAND_USE.id(1, game),
    ]
