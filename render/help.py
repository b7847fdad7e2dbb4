"""The pages of /help."""

from collections.abc import Callable

from content.translations import N_, Translator
from render.ad1666.board.labels import LESSONS
from render.imperium.card_text import CLASSES, KEYWORDS, SEALS
from render.imperium.lessons import TOKENS
from render.markup import bullets, lines


def _start(tr: Translator) -> str:
    return lines(
        tr("I am game master for **Imperium** and **Anno Domini 1666**."),
        bullets(
            [
                tr("`/imperium new`: play Imperium."),
                tr("`/scenario new`: play Anno Domini 1666 at your table, with me as referee."),
                tr("`/scenario new` also plays by post, on a board that I keep."),
                tr("`/archenemy new`: one against two to four, with complications and summoning."),
                tr(
                    "`/campaign new`, `/campaign sheet`: a campaign or league that keeps its books."
                ),
                tr("`/game list`, `/game show`: find a game again."),
            ]
        ),
        tr(
            "When it is your turn I ping you. Tap **My move** for a panel that only you can see. "
            "Every move is saved, so take as long as you like."
        ),
        tr(
            "A value marked \\* is a house value: our stand-in where the rulebook gives none. "
            "This is an unofficial aid for people who own the games."
        ),
    )


def _more_commands(tr: Translator) -> str:
    return bullets(
        [
            tr("`/rules`, `/card`: look up a rule or a card."),
            tr("`/scenario info`: a scenario's set-up, goals and rules."),
            tr("`/draft new`: draft now, and play later."),
            tr("`/band new`, `/band list`: build and keep bands outside any game."),
            tr("`/event draw`, `/event shuffle`: this channel's event deck."),
            tr("`/archenemy summons`: what real event cards can summon."),
            tr("`/archenemy complication`: draw a complication, or look one up."),
            tr("`/stats`: records and ratings in both games."),
            tr("`/pack export`, `/pack import`: organisers enter your real cards."),
            tr("`/settings`: language, threads and organisers (needs Manage Server)."),
        ]
    )


def _imperium(tr: Translator) -> str:
    glossary = [
        f"**{tr(name)}**: {tr(does)}" for name, does in (*CLASSES.values(), *KEYWORDS.values())
    ]
    seals = [f"**{tr(name)}**: {tr(does)}" for name, _, does in SEALS.values()]
    strike = tr.plural("removes {n} enemy troop", "removes {n} enemy troops", 1)
    return lines(
        tr(
            "Bring your opponents' life to 0. Each turn you draw 5 cards from your whole deck. In "
            "any order, **buy** one card with the coins among them, **summon** one troop and "
            "**play** one effect. Your troops attack one opponent when you end the turn, and the "
            "rest goes back into the deck."
        ),
        tr("Row 1 is the front. Any troop there stops the one behind it from attacking."),
        tr("`/imperium card` shows any card. `/imperium new` can seat computers to practise with."),
        bullets(
            [
                *glossary,
                f"**{tr('Strike {count}', count=1)}**: {strike}",
                *seals,
                *map(tr, TOKENS.values()),
            ]
        ),
    )


def _ad1666(tr: Translator) -> str:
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


def _any_game(tr: Translator) -> str:
    return bullets(
        [
            tr("`/game log`: everything that has happened."),
            tr(
                "`/game undo`: take back your last move. Past a draw or another player's move, "
                "the others must agree."
            ),
            tr("`/game concede`: give up."),
            tr("`/game rematch`, `/game watch`, `/game export`: play again, follow, or download."),
            tr("`/game abort`: end with no winner, if all agree or an organiser says so."),
            tr(
                "`/game verify`: every draw comes from a seed whose hash is posted at the start. "
                "When the game ends the seed is published, and anyone can check the draws."
            ),
        ]
    )


def _slow_games(tr: Translator) -> str:
    return bullets(
        [
            tr(
                "The lobby sets the pace: how soon I remind you, and whether turns have a deadline."
            ),
            tr("`/reminders`: your time zone and quiet hours, and reminders by DM."),
            tr("`/away`: no reminders for some days."),
            tr("`/game pause`, `/game resume`: stop and start a game's clock. You can still move."),
            tr("`/game seat`: pass your seat on. An organiser can free an absent player's."),
            tr("`/privacy`: see, export or delete what I store about you."),
        ]
    )


# A topic's key is in the help menu's controls, so none is ever removed.
TOPICS: dict[str, tuple[str, Callable[[Translator], str]]] = {
    "start": (N_("Getting started"), _start),
    "commands": (N_("More commands"), _more_commands),
    "imperium": (N_("How to play Imperium"), _imperium),
    "ad1666": (N_("Anno Domini 1666"), _ad1666),
    "post": (N_("Anno Domini 1666 by post"), _by_post),
    "slow": (N_("Reminders, absences and privacy"), _slow_games),
    "game": (N_("Undo, endings and fair draws"), _any_game),
}
