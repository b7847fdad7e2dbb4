"""A tournament's posts in its channel: its news, and the board that is kept up to date."""

from bot.tournament.ledger import Tournament
from cogs.league.posts import News
from cogs.tournament.pages import ACCENT, files, has_podium, names_for, page_controls
from cogs.ui.message import Block, Message, mention
from render.markup import dotted, plain
from render.tournament.news import Item, has_final_news, news_items
from render.tournament.podium import podium_picture
from render.tournament.standings import board_text


def _users(tournament: Tournament, item: Item) -> set[int]:
    """Whom an item pings. Its writer knows already, and the founder stands in for guests."""
    members = [tournament.holder(player) for player in item.players]
    if item.is_for_founder or (members and not any(each.user_id for each in members)):
        members.append(tournament.members[tournament.record.founder])
    return {each.user_id for each in members if each.user_id and each.id != item.writer}


def news_after(tournament: Tournament, after: int) -> News | None:
    """What to post about the lines after this one, if anything."""
    names = names_for(tournament)
    if not (items := news_items(names, after)):
        return None
    users = sorted({user for item in items for user in _users(tournament, item)})
    is_final = has_podium(tournament) and has_final_news(tournament.state, after)
    why = items[-1].why or names.tr("There is news for you.")
    final: list[Block] = [podium_picture(names), *files(names)] if is_final else []
    blocks = [
        *final,
        " ".join(map(mention, users)),
        *page_controls(names.tr, tournament),
    ]
    ending = Message(blocks, ACCENT, dict.fromkeys(users, dotted(plain(names.title), why)))
    return News(names.heading, [line for item in items for line in item.text.split("\n")], ending)


def board_message(tournament: Tournament) -> Message:
    names = names_for(tournament)
    controls = page_controls(names.tr, tournament, joins=True)
    return Message([names.heading, board_text(names), *controls], ACCENT)
