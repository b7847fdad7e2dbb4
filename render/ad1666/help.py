"""Anno Domini 1666's part of /help."""

from content.translations import N_, Translator
from render.ad1666.board.labels import LESSONS
from render.help import GameHelp, HelpPage
from render.markup import bullets


def _at_a_table(tr: Translator) -> str:
    return bullets(
        [
            tr(
                "In a draft, each of you takes a faction and gets its characters. Six random "
                "mercenaries and the Viennese are laid out, and you pick in turn, blue first."
            ),
            tr(
                "An adventure's band may take up to the scenario's slots; a battle's is limited "
                "by gold and Contacts. The faction's restrictions hold in both. Bands stay secret "
                "until both are locked."
            ),
            tr(
                "We do not have the character cards, so most costs are house values. They never "
                "overrule your real cards: I warn, and you can go on."
            ),
            tr(
                "Movement, combat and tests are yours to play, by your rulebook. Either of you "
                "reports deaths, exits and items, and I keep the clock, draw the event cards and "
                "count the score."
            ),
            tr(
                "The lobby has other ways to draft, real event cards, one phone for both sides, "
                "and taking over a game begun on paper."
            ),
            tr("`/scenario correct` lets an organiser put anything right, even after the end."),
        ]
    )


def _by_post(tr: Translator) -> str:
    return bullets(
        [
            tr(
                "Choose **By post** in the lobby of `/scenario new` or `/archenemy new`. I keep "
                "the board, deal the cards and say whose go it is. You need your rulebook and "
                "character cards, since you work out movement and combat."
            ),
            tr("`/move`: move a figure by typing, with a line of narration if you like."),
            tr("`/board`: the board, a close-up, or the distance and sight between two squares."),
            *(tr(LESSONS[key]) for key in ("post.tests", "post.orders")),
            tr(
                "Our maps and decks are house. An organiser can add your own map with "
                "`/map upload`, or a photo of your real board with `/map photo`."
            ),
        ]
    )


HELP = GameHelp(
    ways_to_start=(
        N_("`/scenario new`: play Anno Domini 1666 at your table, with me as referee."),
        N_("`/scenario new` also plays by post, on a board that I keep."),
        N_("`/archenemy new`: one against two to four, with complications and summoning."),
        N_("`/campaign new`, `/campaign sheet`: a campaign or league that keeps its books."),
    ),
    more_commands=(
        N_("`/scenario info`: a scenario's set-up, goals and rules."),
        N_("`/draft new`: draft now, and play later."),
        N_("`/band new`, `/band list`: build and keep bands outside any game."),
        N_("`/event draw`, `/event shuffle`: this channel's event deck."),
        N_("`/archenemy summons`: what real event cards can summon."),
        N_("`/archenemy complication`: draw a complication, or look one up."),
    ),
    pages={
        "ad1666": HelpPage(N_("Anno Domini 1666"), _at_a_table),
        "post": HelpPage(N_("Anno Domini 1666 by post"), _by_post),
    },
    order=2,
)
