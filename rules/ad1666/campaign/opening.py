"""An opening balance, for a campaign begun on paper.

Its pool is typed like this: `Wołodyjowski 3 wounded; Veteran Dragoon 1; Kmicic`.
"""

import re
from collections import Counter

from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from content.folding import fold
from content.languages import Language
from rules.ad1666.bands import text_form
from rules.ad1666.campaign import scoring
from rules.ad1666.campaign.facts import Opened, Played
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.ad1666.model.carry_over import RosterEntry
from rules.ad1666.model.copies import numbered
from rules.ad1666.reasons.bands import BandNotInPool
from rules.ad1666.reasons.campaign import CampaignOpeningBadResults
from rules.core.asking import require
from rules.core.outcome import Outcome
from rules.core.refusal import Reason, Refusal

_WOUNDED = re.compile(r"\b(?:wounded|rann[ya]|ferid[oa])\b", re.IGNORECASE)
_EXPERIENCE = re.compile(r"(?<![x×\d])(\d{1,2})\s*(?:xp|zd|exp)?$", re.IGNORECASE)
# A comma before these does not begin another character.
_INNER_COMMA = re.compile(
    rf",(?=\s*(?:\d{{1,2}}\s*(?:xp|zd|exp)?|{_WOUNDED.pattern})\W*?(?:[,;\n]|$|{_WOUNDED.pattern}))",
    re.IGNORECASE,
)
_OUTCOMES = {
    language: {word: key for key, said in zip(Outcome, words, strict=True) for word in said.split()}
    for language, words in {
        Language.EN: ("w win won", "d draw", "l loss lost"),
        Language.PL: ("z w wygrana", "r remis", "p przegrana"),
        Language.PT: ("v vitoria", "e empate", "d derrota"),
    }.items()
}
# Whoever gives a balance counts as red in their games on paper.
_WINNERS: dict[Outcome, Side | None] = {
    Outcome.WON: "red",
    Outcome.DRAWN: None,
    Outcome.LOST: "blue",
}


def read_pool(
    content: Ad1666Content, faction: str, text: str
) -> tuple[tuple[str, ...], dict[str, RosterEntry]]:
    """Read those drafted, and what is known of each soldier. A number at the end is experience."""
    read: list[tuple[str, RosterEntry]] = []
    errors: list[Reason] = []
    for piece in filter(fold, re.split(r"[;,\n]", _INNER_COMMA.sub(" ", text))):
        bare = re.sub(r"\W+$", "", _WOUNDED.sub("", piece))
        found = _EXPERIENCE.search(bare)
        try:
            members = text_form.read(content, bare[: found.start()] if found else bare).roster
        except Refusal as refusal:
            errors += refusal.reasons
            continue
        for character in (content.character[member.character] for member in members):
            form = character.id if character.promotion else None
            fallen = bool(_WOUNDED.search(piece)) and character.rank == "hero"
            read.append((character.base, RosterEntry(int(found[1]) if found else 0, fallen, form)))
    for key, count in Counter(key for key, _ in read).items():
        if count > (character := content.character[key]).copies:
            errors.append(BandNotInPool(name=character.name, wanted=count, held=character.copies))
    if errors:
        raise Refusal(*errors[:8])
    keys = [key for key, _ in read]
    drafted = tuple(key for key in keys if faction not in content.character[key].arms)
    return drafted, dict(zip(numbered(keys), (soldier for _, soldier in read), strict=True))


def standing_balance(campaign: CampaignState, player: CampaignPlayer) -> Opened:
    """What an opening balance keeps wherever it says nothing."""
    act = player.act
    return Opened(
        player.id,
        player.faction,
        player.points,
        player.kreuzers,
        act.number if act else player.acts + 1,
        player.acts_won,
        act.pools.get(player.id) if act else player.drafted,
        player.soldiers,
        act_points=act.campaign_points[player.id] if act else 0,
    )


def read_results(typed: str, language: Language = Language.EN) -> str:
    """Read typed wins, draws and losses as the letters of their outcomes.

    They are words or initials of one language, the typist's if it fits: D is a draw, or a derrota.
    """
    words = fold(typed).split()
    require(words or not typed.strip(), CampaignOpeningBadResults())
    for outcomes in (_OUTCOMES[language], *_OUTCOMES.values()):
        for reading in (words, list("".join(words))):
            if len(reading) < 3 and all(word in outcomes for word in reading):
                return "".join(outcomes[word] for word in reading)
    raise Refusal(CampaignOpeningBadResults())


def _on_paper(act: Act, fact: Opened, outcome: Outcome) -> Played:
    players: dict[Side, int] = {"red": fact.player, "blue": act.opponent(fact.player)}
    return Played(
        act.id, "", players, {"red": 0, "blue": 0}, _WINNERS[outcome], thief_died=fact.thief_died
    )


def count_paper_games(campaign: CampaignState, act: Act, fact: Opened) -> None:
    """Count an opening balance's games in its Act.

    They replace any given before, and leave the opponent's own balance as it was typed.
    """
    other = campaign.players[act.opponent(fact.player)]
    balance = other.points, act.campaign_points[other.id], dict(other.soldiers)
    for game in act.games:
        for side, key in game.players.items():
            campaign.players[key].record[scoring.outcome_of(game, side)] -= 1
    for key in act.players:
        scoring.add_points(campaign, act, key, -act.points[key])
    act.games, act.points, act.winnings = [], Counter(), Counter()
    for outcome in fact.results:
        scoring.count_game(campaign, act, _on_paper(act, fact, Outcome(outcome)))
    other.points, act.campaign_points[other.id], other.soldiers = balance
