"""Anno Domini 1666's part of /help."""

from content.translations import N_, Translator
from render.ad1666.board.labels import LESSONS
from render.help import GameHelp, HelpPage
from render.markup import bullets


def _bands(tr: Translator) -> str:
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
        ]
    )


def _referee(tr: Translator) -> str:
    return bullets(
        [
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
                "A lobby's **Settings** have other ways to draft, real event cards, one phone for "
                "both sides, and taking over a game begun on paper."
            ),
            tr("`/scenario correct` lets an organiser put anything right, even after the end."),
        ]
    )


def _by_post(tr: Translator) -> str:
    return bullets(
        [
            tr(
                "I keep the board, deal the cards and say whose go it is. Choose a figure, and "
                "then what it is to do."
            ),
            tr(
                "I resolve the fights by house rules, which `/rules` teaches, so you need no box. "
                "To play by your own rulebook, choose **We decide** in the lobby's **Settings**."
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


def _computer(tr: Translator) -> str:
    return bullets(
        [
            tr("`/play` starts a scenario against the computer, or the whole story as a campaign."),
            tr(
                "In a lobby, **Play the computer** fills the free seats. In Archenemy mode it is "
                "the Archenemy, and can join the Team too."
            ),
            tr(
                "Wherever I decide the fights, **Suggest a move** advises you, and your second "
                "under **More…** can play for you. A lobby's **Settings** turn both off."
            ),
        ]
    )


HELP = GameHelp(
    first_steps=(N_("**Learn to play** teaches Anno Domini 1666 in a short guided fight."),),
    commands=(
        N_("`/scenario info`: a scenario's set-up, goals and rules."),
        N_("`/band new`, `/band list`: build and keep bands outside any game."),
        N_("`/print scenario`, `/print band`: A4 sheets for a real table."),
        N_("`/event draw`, `/event shuffle`: this channel's event deck."),
        N_("`/archenemy summons`: what real event cards can summon."),
        N_("`/archenemy complication`: draw a complication, or look one up."),
    ),
    pages={
        "ad1666": HelpPage(N_("Anno Domini 1666 at a table"), _referee),
        "bands": HelpPage(N_("Anno Domini 1666: drafts and bands"), _bands),
        "post": HelpPage(N_("Anno Domini 1666 by post"), _by_post),
        "computer": HelpPage(N_("Anno Domini 1666 against the computer"), _computer),
    },
    order=2,
)
