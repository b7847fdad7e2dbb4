"""The reasons for refusing a move by post, or a map."""

from content.translations import N_

WORDING = {
    "post.activated": N_("{name} has already activated this turn. Choose another figure."),
    "post.asleep": N_("{name} may not activate during Peace."),
    "post.blocked": N_("Nobody can stand on {square}. Choose another square."),
    "post.card_first": N_("{name} is on guard, and moves by a card. Activate from **My move**."),
    "post.deploying": N_("Figures are still being placed. Use **My move**."),
    "post.not_adjacent": N_("{name} is not in that melee. Move the figure, or correct the board."),
    "post.finish_first": N_("{name} is still activating. End that activation first."),
    "post.lacks_skill": N_("By our house values, {name} lacks the skill that {square} needs."),
    "post.no_entry": N_("No “P” square is free."),
    "post.no_game": N_(
        "You have no game by post with figures on its board. `/scenario new` starts one."
    ),
    "post.no_square": N_("“{typed}” is not a square. Give a column and a row, such as F7."),
    "post.not_there": N_("{square} is not one of the squares allowed for that."),
    "post.not_yours": N_("{name} is not yours to activate."),
    "post.occupied": N_("{square} is taken, by {name}. Choose another square."),
    "post.off_map": N_("This board has no square {square}."),
    "post.query_open": N_("A question is already open."),
    "post.table_first": N_("A search or a placement comes first. **My move** has it."),
    "post.tests_first": N_("The open tests come first. **My move** has them."),
    "post.which_game": N_("You have several games by post. Use this in the game's own thread."),
    "post.wrong_phase": N_(
        "That belongs to another phase of the turn. **My move** has what is due."
    ),
    "post.measure_from": N_("Name the figure to measure from, too."),
    "post.nobody_there": N_("Nobody stands on {square}."),
    "photo.pixels": N_(
        "That picture is too large. The most, in millions of pixels, is {jpeg} for a camera's "
        "JPEG, {progressive} for a progressive JPEG, {png} for a PNG and {webp} for a WebP."
    ),
    "photo.side": N_("A picture has at most {limit} pixels along a side. Send a smaller one."),
    "photo.unreadable": N_("I cannot read that picture. Send a JPEG, PNG or WebP."),
    "map.full": N_("This server has its {limit} maps. Remove one with `/map list`."),
    "map.not_allowed": N_("Only an organiser can add or remove a map."),
    "map.blocked": N_("The mark “{mark}” is on {square}, where nobody can stand."),
    "map.cut_off": N_("There is no way from {start} to {square} (“{mark}”)."),
    "map.exactly": N_("The mark “{mark}” needs exactly this many squares: {count}."),
    "map.no_room": N_("{square} must be inside a room, with walls all round it."),
    "map.too_far": N_(
        "From {start} to “{mark}” takes {points} movement points, which is more than the turns "
        "({turns}) allow at {pace} a turn (house)."
    ),
    "map.too_few": N_("The mark “{mark}” needs at least this many squares: {count}."),
    "map.too_many": N_("The mark “{mark}” can have at most this many squares: {count}."),
    "map.unknown_mark": N_("This scenario has no mark “{mark}”. Its marks are: {names}."),
}
