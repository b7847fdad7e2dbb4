"""Amending a result, on the sheet on which one is entered."""

from dataclasses import replace
from functools import cache

from rules.ad1666.campaign.context import CampaignContext, Effect, new_facts, review
from rules.ad1666.campaign.facts import Amended
from rules.ad1666.campaign.result_pages import fill_in
from rules.ad1666.campaign.result_sheet import ResultSheet
from rules.ad1666.campaign.resuming import replayed_before
from rules.ad1666.campaign.steps import scenarios_allowed
from rules.core.asking import Ask
from rules.core.forms import Form

_RESULT = "result"


def line_being_amended(form: Form | None) -> int | None:
    """The line of the result that a half-made move is amending, once that has been chosen."""
    answer = form.answers.get(_RESULT) if form else None
    return int(answer) if isinstance(answer, str) and answer.isdecimal() else None


def amend(context: CampaignContext, ask: Ask) -> Effect:
    """The organiser's move that changes a result."""
    results = context.campaign.results
    line = ask.one_of_many(_RESULT, reversed(results), results.__contains__)
    game = results[line]
    act = context.campaign.acts[game.act]
    content = context.campaign.contents[act.content_hash]
    campaign = replace(context.campaign, content=content)
    earlier = replace(act, games=act.games[: act.games.index(game)])
    is_fixed = game.game is not None or campaign.is_story
    sheet = ResultSheet(
        content,
        cache(lambda: replace(replayed_before(campaign, line), content=content)),
        game,
        () if is_fixed else scenarios_allowed(campaign, earlier),
        may_swap=True,
        original=game,
    )
    amended = fill_in(ask, sheet, (line, game))
    return review(context, ask, Amended(line, amended)) if amended else new_facts()
