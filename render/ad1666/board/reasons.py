"""The words for each refusal on a shared board, or for a map or a photo."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.ad1666.reasons import board as reasons


@wording_of.register
def _(reason: reasons.BoardReason) -> Wording:
    match reason:
        case reasons.MapMarkBlocked():
            return N_("The mark “{mark}” is on {square}, where nobody can stand.")
        case reasons.MapMarkUnreachable():
            return N_("There is no way from {start} to {square} (“{mark}”).")
        case reasons.MapWrongSquareCount():
            return N_("The mark “{mark}” needs exactly this many squares: {count}.")
        case reasons.CardPhotoLimitReached():
            return N_("This server has its {limit} photos of cards. Remove one with `/pack photo`.")
        case reasons.MapLimitReached():
            return N_("This server has its {limit} maps. Remove one with `/map list`.")
        case reasons.MapSquareOutsideRoom():
            return N_("{square} must be inside a room, with walls all round it.")
        case reasons.MapNotAllowed():
            return N_("Only an organiser can add or remove a map.")
        case reasons.MapMarkTooFar():
            return N_(
                "From {start} to “{mark}” takes {points} movement points, which is more than the "
                "turns ({turns}) allow at {pace} a turn (house)."
            )
        case reasons.MapTooFewSquares():
            return N_("The mark “{mark}” needs at least this many squares: {count}.")
        case reasons.MapTooManySquares():
            return N_("The mark “{mark}” can have at most this many squares: {count}.")
        case reasons.MapUnknownMark():
            return N_("This scenario has no mark “{mark}”. Its marks are: {names}.")
        case reasons.PackBadMap():
            return N_("The map “{name}” cannot carry its scenario.")
        case reasons.PhotoCornerOutside():
            return N_(
                "The corner {corner} is too far outside the photo. Move it, or take a photo of the "
                "whole board."
            )
        case reasons.PhotoCornersClose():
            return N_("The corners {one} and {other} are too close together. Move one of them.")
        case reasons.PhotoCornersCrossed():
            return N_(
                "No board has this outline, which is flat or bends the wrong way at {corner}. Move "
                "the corners so that they go clockwise: {order}."
            )
        case reasons.PhotoNeedsSize():
            return N_(
                "Give the board's columns, from {least} to {columns}, and its rows, from {least} "
                "to {rows}."
            )
        case reasons.PhotoPreviewClosed():
            return N_(
                "This preview is closed. If `/map list` does not have your map, send the photo "
                "again with `/map photo`."
            )
        case reasons.PhotoSizeDiffers():
            return N_(
                "That map is {columns} squares across and {rows} down. Leave out the columns and "
                "rows, or choose another map."
            )
        case reasons.PhotoTooManyPixels():
            return N_(
                "That picture is too large. The most, in millions of pixels, is {jpeg} for a "
                "camera's JPEG, {progressive} for a progressive JPEG, {png} for a PNG and {webp} "
                "for a WebP."
            )
        case reasons.PhotoSideTooLong():
            return N_("A picture has at most {limit} pixels along a side. Send a smaller one.")
        case reasons.PhotoUnreadable():
            return N_("I cannot read that picture. Send a JPEG, PNG or WebP.")
        case reasons.BoardAlreadyActivated():
            return N_("{name} has already activated this turn. Choose another figure.")
        case reasons.BoardInactiveInPeace():
            return N_("{name} may not activate during Peace.")
        case reasons.BoardSquareBlocked():
            return N_("Nobody can stand on {square}. Choose another square.")
        case reasons.BoardGuardMovesByCard():
            return N_("{name} is on guard, and moves by a card. Activate from **My move**.")
        case reasons.BoardStillDeploying():
            return N_("Figures are still being placed. Use **My move**.")
        case reasons.BoardActivationUnfinished():
            return N_("{name} is still activating. End that activation first.")
        case reasons.BoardLacksSkill():
            return N_("By our house values, {name} lacks the skill that {square} needs.")
        case reasons.BoardMeasureOriginMissing():
            return N_("Name the figure to measure from, too.")
        case reasons.BoardNoFreeEntrySquare():
            return N_("No “P” square is free.")
        case reasons.BoardNoGame():
            return N_(
                "You have no game by post with figures on its board. `/scenario new` starts one."
            )
        case reasons.BoardSquareUnreadable():
            return N_("“{typed}” is not a square. Give a column and a row, such as F7.")
        case reasons.BoardNobodyThere():
            return N_("Nobody stands on {square}.")
        case reasons.BoardNotAdjacent():
            return N_("{name} is not in that melee. Move the figure, or correct the board.")
        case reasons.BoardSquareNotAllowed():
            return N_("{square} is not one of the squares allowed for that.")
        case reasons.BoardFigureNotYours():
            return N_("{name} is not yours to activate.")
        case reasons.BoardSquareOccupied():
            return N_("{square} is taken, by {name}. Choose another square.")
        case reasons.BoardOffMap():
            return N_("This board has no square {square}.")
        case reasons.BoardQueryOpen():
            return N_("A question is already open.")
        case reasons.BoardSearchOrPlacementFirst():
            return N_("A search, a placement or a choice comes first. **My move** has it.")
        case reasons.BoardTestsFirst():
            return N_("The open tests come first. **My move** has them.")
        case reasons.BoardWhichGame():
            return N_("You have several games by post. Use this in the game's own thread.")
        case reasons.BoardWrongPhase():
            return N_("That belongs to another phase of the turn. **My move** has what is due.")
        case _:
            assert_never(reason)
