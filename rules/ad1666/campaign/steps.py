"""What comes next in an Act. Its draws follow from its seed, so an amendment cannot reroll them."""

from dataclasses import dataclass
from typing import Literal

from content.ad1666.scenario_schema import EVENT_CARDS
from rules.ad1666.campaign.facts import Played
from rules.ad1666.campaign.state import Act, CampaignState
from rules.ad1666.model.event_deck import EventCard
from rules.core.journal import Journal

_LOSER_CHOOSES = 4
_CARDS = tuple(f"{n:02}" for n in range(1, EVENT_CARDS + 1))


@dataclass(frozen=True, slots=True)
class ActStep:
    """What an Act waits for next: a game, a player's choice, or nothing more."""

    kind: Literal["play", "choose", "rematch", "decider", "over"]
    # Who is asked or, once it is over, who has won.
    who: tuple[int, ...] = ()
    scenario: str = ""
    red: int = 0
    # The story decides the sides, so a game entered afterwards cannot have others.
    has_fixed_sides: bool = False
    card: int | None = None


def winner_of(game: Played) -> int | None:
    return game.players[game.winner] if game.winner else None


def _lot(act: Act, journal: Journal) -> int:
    """Draw which player is red."""
    return int(journal.draw("side", map(str, act.players)))


def _card(journal: Journal) -> int:
    return int(journal.draw("scenario", _CARDS))


def _leader(act: Act) -> int | None:
    first, second = act.players
    lead = act.campaign_points[first] - act.campaign_points[second]
    return first if lead > 0 else second if lead < 0 else None


def ahead_in(campaign: CampaignState, act: Act) -> int | None:
    """Who would win an Act that ended now.

    In the story it goes against whoever conceded last, since conceding cuts the opponent's
    scoring short.
    """
    if not campaign.is_story:
        first, second = (sum(winner_of(g) == key for g in act.games) for key in act.players)
        if first == second:
            return None
        return act.players[0] if first > second else act.players[1]
    if campaign.is_finale(act):
        return None
    given_up = [game for game in act.games if game.conceded]
    return winner_of(given_up[-1]) if given_up else _leader(act)


def _story(campaign: CampaignState, act: Act, journal: Journal) -> ActStep:
    """The next step of an Act of the story."""
    links = campaign.content.story[min(act.number, len(campaign.content.story)) - 1]
    played = len(act.games)
    lots = [_lot(act, journal) for _ in links[: played + 1]]
    if played >= len(links):
        return ActStep("over", tuple(filter(None, [ahead_in(campaign, act)])))
    link = links[played]
    has_thief = not any(game.thief_died for game in act.games)
    scenario = (has_thief and link.with_thief) or link.scenario
    ahead = link.winner_plays and (winner_of(act.games[-1]) or _leader(act))
    if not ahead:
        return ActStep("play", act.players, scenario, lots[-1])
    red = ahead if link.winner_plays == "red" else act.opponent(ahead)
    return ActStep("play", act.players, scenario, red, has_fixed_sides=True)


def _adventure(
    campaign: CampaignState, act: Act, journal: Journal, index: int, drawer: int
) -> ActStep:
    """Draw the scenario of the rematch, at index 1, or of the decider, at 2.

    The rematch's scenario is drawn again if it comes up for the decider.
    """
    barred = act.games[1].scenario if index == 2 else None
    while (card := _card(journal)) > _LOSER_CHOOSES:
        drawn = campaign.content.rematches[(card - _LOSER_CHOOSES - 1) // 2]
        if drawn != barred:
            return ActStep("play", act.players, drawn, _lot(act, journal), card=card)
    red = _lot(act, journal)
    if index in act.chosen:
        return ActStep("play", act.players, act.chosen[index], red, card=card)
    return ActStep("choose", (drawer,), card=card)


def _decider(campaign: CampaignState, act: Act, journal: Journal, drawer: int) -> ActStep:
    if act.games[2:]:
        return ActStep("over", tuple(filter(None, [winner_of(act.games[2])])))
    answers = {player: act.answers.get(("decider", player)) for player in act.players}
    if False in answers.values():
        return ActStep("over")
    waiting = tuple(player for player, agrees in answers.items() if agrees is None)
    return ActStep("decider", waiting) if waiting else _adventure(campaign, act, journal, 2, drawer)


def _open(campaign: CampaignState, act: Act, journal: Journal) -> ActStep:
    """The next step of an open campaign's Act: a battle, then perhaps a rematch and a decider."""
    faces, card, red = campaign.content.event_faces, _card(journal), _lot(act, journal)
    if not act.games:
        drawn = campaign.content.drawn_battles[
            faces.suits.index(EventCard.numbered(card, faces).suit)
        ]
        chosen = act.chosen.get(0)
        return ActStep("play", act.players, chosen or drawn, red, card=None if chosen else card)
    if (victor := winner_of(act.games[0])) is None:
        return ActStep("over")
    loser = act.opponent(victor)
    wants = bool(act.games[1:]) or act.answers.get(("rematch", loser))
    if not wants:
        return ActStep("rematch", (loser,)) if wants is None else ActStep("over", (victor,))
    rematch = _adventure(campaign, act, journal, 1, loser)
    if not act.games[1:]:
        return rematch
    if winner_of(act.games[1]) != loser:
        return ActStep("over", (victor,))
    return _decider(campaign, act, journal, victor)


def next_step(campaign: CampaignState, act: Act) -> ActStep:
    """Work out what an Act waits for, and keep the draws that this took on the Act."""
    journal = Journal(act.seed, later=act.later_seeds)
    step = (_story if campaign.is_story else _open)(campaign, act, journal)
    act.draws = journal.draws
    return step


def scenarios_allowed(campaign: CampaignState, act: Act) -> tuple[str, ...]:
    """The scenarios that the next game may be. Players at a real table may choose their own."""
    if campaign.is_story:
        return (next_step(campaign, act).scenario,)
    if not act.games:
        return campaign.content.drawn_battles
    barred = act.games[1].scenario if act.games[1:] else None
    return tuple(key for key in campaign.content.rematches if key != barred)
