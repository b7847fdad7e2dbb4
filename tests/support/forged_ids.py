"""The id of every control that names a game or a campaign, as a modified client could send it."""

from cogs.ad1666.controls import Ad1666Control
from cogs.ui.controls import Control


def forged_ids(game, seat, prompt):
    ticket = (game, seat, prompt)
    simple = [Control.JOIN, Control.DECLARE, Control.LEAVE, Control.MY_MOVE, Control.CONCEDE]
    simple += [
        Control.ABORT,
        Control.LOG,
        Ad1666Control.BAND,
        Control.START,
        Control.SUGGEST,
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
        *(control.id(game, 0) for control in numbered),
        *(
            control.id(*ticket)
            for control in (Control.BACK, Control.UNDO, Control.ASK_UNDO, Control.ACCEPT)
        ),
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
        Control.PACE.id(game, "reminder_hours=6"),
        *(Control.SEAT.id(game, f"{verb}=0") for verb in ("offer", "keep", "take", "computer")),
        Control.OPTION.id(game, "bought", "hand"),
        Control.MINOR_OPTION.id(game, "life=12"),
        Control.WISH.id(game, "usa"),
        Control.LOOK.id(game, "deck"),
        Control.ANSWER.id(*ticket, "draw"),
        Control.REPORT.id(*ticket, "end_turn"),
        Control.TICK.id(*ticket, "own", "boss"),
        Control.WRITE.id(*ticket, "paste"),
        Control.PAGE.id(*ticket, "buy", 1),
        Ad1666Control.BAND_USE.id(1, game),
    ]
