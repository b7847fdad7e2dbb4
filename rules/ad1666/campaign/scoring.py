"""Booking a game, and closing an Act."""

from collections.abc import Iterator

from content.schema.scenario import Side
from rules.ad1666.campaign import experience
from rules.ad1666.campaign.book import Act, Book
from rules.ad1666.campaign.facts import Played
from rules.ad1666.campaign.steps import next_step, scenarios_allowed
from rules.ad1666.copies import plain_key
from rules.core.refusal import Reason, reason

_WINNERS_KREUZERS, _OTHERS_KREUZERS = 2, 1


def faults(book: Book, act: Act, game: Played) -> Iterator[Reason]:
    if act.is_over:
        yield reason("campaign.act_over")
        return
    step, name = next_step(book, act), book.content.every_scenario[game.scenario].name
    if game.scenario not in scenarios_allowed(book, act):
        yield reason("campaign.scenario", name=name)
    if step.has_fixed_sides and game.players["red"] != step.red:
        yield reason("campaign.sides")
    for served in (each for each in game.figures if each.soldier and each.side):
        player, character = book.players[game.players[served.side or "red"]], book.content.character
        fielded = character[served.character]
        if fielded.promotion and player.soldier(served.soldier).promoted_to != fielded.id:
            yield reason("campaign.not_promoted", name=fielded.name)
        is_drafted = player.faction not in character[plain_key(served.soldier)].arms
        pool = act.pools.get(player.id)
        if game.game is None and is_drafted and pool is not None and fielded.base not in pool:
            yield reason("band.pool", name=fielded.name, wanted=1, held=0)


def _story_points(book: Book, act: Act, scored: int, *, won: bool) -> tuple[int, int]:
    """The Act's campaign points, and those for the standings, which only the finale gives."""
    story = book.content.story
    if act.number >= len(story):
        return 0, scored
    links = story[act.number - 1]
    return scored + won * links[min(len(act.games), len(links) - 1)].bonus, 0


def outcome_of(game: Played, side: Side) -> str:
    return "W" if game.winner == side else "L" if game.winner else "D"


def book_game(book: Book, act: Act, game: Played) -> None:
    for side, key in game.players.items():
        player, won = book.players[key], game.winner == side
        campaign_points, points = 0, int(won)
        if book.is_story:
            campaign_points, points = _story_points(book, act, game.points[side], won=won)
        act.campaign_points[key] += campaign_points
        act.points[key] += points
        act.winnings[key] += _WINNERS_KREUZERS if won else _OTHERS_KREUZERS
        player.points += points
        player.record[outcome_of(game, side)] += 1
        player.difference += 2 * game.points[side] - sum(game.points.values())
        experience.after_scenario(book, player, side, game)
        if game.equipment is not None:
            act.stock.setdefault(key, game.equipment[side])
    act.games.append(game)
    close_if_over(book, act)


def close_if_over(book: Book, act: Act) -> None:
    if not act.is_over and (step := next_step(book, act)).kind == "over":
        close(book, act, next(iter(step.who), None), 1)


def close(book: Book, act: Act, winner: int | None, points: int) -> None:
    act.is_over, act.winner, act.pending = True, winner, None
    for player in map(book.players.__getitem__, act.players):
        player.acts = max(player.acts + 1, act.number * book.is_story)
        player.kreuzers, player.drafted = act.winnings[player.id], act.pools.get(player.id)
        experience.after_act(player)
        if player.id == winner:
            player.acts_won += 1
            player.points += points
            act.points[winner] += points
