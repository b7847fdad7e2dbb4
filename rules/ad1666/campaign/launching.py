"""Handing an Act's draft or next scenario to the bot, and reading its result back."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from content.ad1666.scenario_schema import Scenario, Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.campaign import experience
from rules.ad1666.campaign.context import CampaignContext, Effect, Launch
from rules.ad1666.campaign.facts import Drafted, Forfeited, Played, Served
from rules.ad1666.campaign.scoring import HEAD_CARRIED_OFF
from rules.ad1666.campaign.state import Act, CampaignState
from rules.ad1666.campaign.steps import ActStep, next_step
from rules.ad1666.draft.pools import TOO_EXPENSIVE_FOR_ADVENTURES
from rules.ad1666.draft.settings import BOT, POST, deciders, map_counts
from rules.ad1666.draft.state import Drafter, Drafting, DraftState, Method
from rules.ad1666.games.draft import Draft, handed_on
from rules.ad1666.games.scenario import ScenarioGame, ScenarioState
from rules.ad1666.model.carry_over import CampaignCarryOver
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.play import scoring
from rules.ad1666.reasons.draft import ComputerNeedsMap
from rules.core.asking import Ask, require
from rules.core.contract import Options, Result
from rules.core.ratings import Entrant

_THIEF = "thief"


def _launch(
    campaign: CampaignState, act: Act, kind: str, draft: Drafting, **options: str
) -> Launch:
    players = ",".join(map(str, act.players))
    if level := campaign.computer_in(act):
        options |= {"computers": "1", "level": level}
    options |= {"scenario": draft.scenario, "act": str(act.id), "players": players}
    return Launch(act, kind, options, handed_on(draft))


def _playable(context: CampaignContext) -> tuple[Act, ActStep]:
    step = next_step(context.campaign, context.act)
    require(step.kind == "play")
    return context.act, step


def _drafters(campaign: CampaignState, act: Act, step: ActStep) -> list[Drafter]:
    return [
        Drafter("red" if p == step.red else "blue", campaign.players[p].faction)
        for p in act.players
    ]


def _gold(campaign: CampaignState, step: ActStep) -> int | None:
    return campaign.terms.gold if campaign.content.every_scenario[step.scenario].is_battle else None


def draft(context: CampaignContext, ask: Ask) -> Effect:
    """The move that has the bot run an Act's draft."""
    (act, step), campaign = _playable(context), context.campaign
    require(len(act.pools) < len(act.players))
    methods = ("picks", "deal") if campaign.computer_in(act) else ("picks", "deal", "entered")
    method = Method.AUCTION if campaign.terms.auction else Method(ask.one("method", methods))
    drafting = Drafting(step.scenario, _gold(campaign, step), _drafters(campaign, act, step), None)
    drafting.method, drafting.is_for_an_act = method, True
    if method is Method.AUCTION:
        for key, drafter in zip(act.players, drafting.drafters, strict=True):
            # Winnings can be bid too, but not what the Act's equipment has already cost.
            spent = sum(campaign.content.equipment[card].cost for card in act.stock.get(key, ()))
            drafter.service = CampaignCarryOver(kreuzers=campaign.players[key].kreuzers - spent)
    return lambda: _launch(campaign, act, Draft.kind, drafting)


def _fit_to_play(
    campaign: CampaignState, step: ActStep, pool: tuple[str, ...], *, keep_doubtful: bool
) -> tuple[str, ...]:
    """A pool without those whom the scenario itself uses, or who cost too much for an adventure."""
    scenario, character = campaign.content.every_scenario[step.scenario], campaign.content.character
    return tuple(
        key
        for key in pool
        if key not in scenario.reserved
        and (
            scenario.is_battle
            or character[key].cost < TOO_EXPENSIVE_FOR_ADVENTURES
            or (keep_doubtful and character[key].is_house("cost"))
        )
    )


def drawn_maps(content: Ad1666Content, scenario: str) -> list[str]:
    """The maps on which the computer can play a scenario."""
    return [each.id for each in content.maps_for(scenario) if not each.photo]


def _ask_where(
    content: Ad1666Content, ask: Ask, scenario: Scenario, *, has_computer: bool
) -> dict[str, str]:
    """Ask how a scenario is played. With the computer it is by post, and the bot decides."""
    maps = [each.id for each in content.maps_for(scenario.id)]
    if has_computer:
        maps = drawn_maps(content, scenario.id)
        require(maps, ComputerNeedsMap())
    elif ask.one("play", ("table", POST) if maps else ("table",)) != POST:
        return {"play": "table", "cards": ask.one("cards", ("bot", "real"))}
    drawn = content.map[ask.one("map", maps)]
    decides = BOT if has_computer else ask.one("decides", deciders(content, drawn))
    return {"play": POST, "map": drawn.id, "decides": decides} | map_counts(scenario, drawn)


def play(context: CampaignContext, ask: Ask) -> Effect:
    """The move that has the bot run an Act's next scenario."""
    (act, step), campaign = _playable(context), context.campaign
    require(len(act.pools) == len(act.players))
    scenario = campaign.content.every_scenario[step.scenario]
    has_computer = campaign.computer_in(act) is not None
    options = _ask_where(campaign.content, ask, scenario, has_computer=has_computer)
    commoners = (
        ask.number("commoners", scenario.agreed_commoners) if scenario.agreed_commoners else None
    )
    drafters = _drafters(campaign, act, step)
    owns = [
        campaign.own(d.faction or "", drafters[1 - n].faction or "") for n, d in enumerate(drafters)
    ]
    everybody = (*owns[0], *owns[1], *(key for pool in act.pools.values() for key in pool))
    choices = {_fit_to_play(campaign, step, everybody, keep_doubtful=k) for k in (True, False)}
    keeps = len(choices) > 1 and not has_computer and ask.one("dear", ("out", "in")) == "in"

    def launch() -> Launch:
        for key, drafter, own in zip(act.players, drafters, owns, strict=True):
            player = campaign.players[key]
            drafter.own = _fit_to_play(campaign, step, own, keep_doubtful=keeps)
            drafter.picked = _fit_to_play(campaign, step, act.pools[key], keep_doubtful=keeps)
            soldiers = {k: experience.entering(soldier) for k, soldier in player.soldiers.items()}
            information = 0 if scenario.has_winner else player.acts_won
            drafter.paid = (act.gold_paid if scenario.is_battle else act.kreuzers_paid).get(key, 0)
            # A battle's `paid` is gold, so there any kreuzers that were bid come off the winnings.
            bid = act.kreuzers_paid.get(key, 0) if scenario.is_battle else 0
            drafter.service = CampaignCarryOver(
                soldiers, player.kreuzers - bid, act.stock.get(key), information
            )
        drafting = Drafting(
            step.scenario, _gold(campaign, step), drafters, None, method=Method.KEPT
        )
        drafting.commoners = commoners
        return _launch(campaign, act, ScenarioGame.kind, drafting, **options)

    return launch


def _players(options: Options) -> list[int]:
    return [int(key) for key in options["players"].split(",")]


def pools_of(options: Options, state: DraftState) -> Drafted:
    """The ledger's fact for a finished draft."""
    drafters = dict(zip(_players(options), state.draft.drafters, strict=True))
    drafted = Drafted(int(options["act"]), {key: each.picked for key, each in drafters.items()})
    paid = {key: each.paid for key, each in drafters.items() if each.paid}
    if state.draft.gold is None:
        return replace(drafted, kreuzers_paid=paid)
    return replace(drafted, gold_paid=paid)


def forfeit_of(options: Options, seat: int) -> Forfeited:
    """The ledger's fact for a conceded draft. It serves the whole Act, so the Act is forfeited."""
    return Forfeited(int(options["act"]), (_players(options)[seat],))


def _bare(options: Options, game: int, sides: Sequence[Side]) -> Played:
    players = dict(zip(sides, _players(options), strict=True))
    points = dict.fromkeys(sides, 0)
    return Played(int(options["act"]), options["scenario"], players, points, None, game=game)


def result_of(options: Options, game: int, state: ScenarioState, result: Result) -> Played:
    """The ledger's fact for a scenario that the bot ran."""
    sides = [drafter.side for drafter in state.draft.draft.drafters]
    teams: dict[str | None, Side] = {side: side for side in sides}
    figures = tuple(
        Served(f.figure, f.character, teams.get(f.team), f.soldier, f.fate == "dead", f.killer)
        for f in result.fates
    )
    kits = (tuple(key for member in roster or () for key in member.kit) for roster in state.rosters)
    return replace(
        _bare(options, game, sides),
        points={s: sum(line.points for line in result.score if line.team == s) for s in sides},
        winner=next((sides[seat] for seat in result.winners), None),
        figures=figures,
        thief_died=any(
            f.died and f.character.startswith(_THIEF) and not f.soldier for f in figures
        ),
        equipment=dict(zip(sides, kits, strict=True)) if state.play else None,
    )


def so_far(content: Ad1666Content, game: int, state: ScenarioState) -> Played:
    """An unfinished game as it stands. Before its first turn nobody has fought, or survived."""
    result = Result("")
    if state.play and state.play.stage != "set_up":
        result = scoring.result(PlayContext(content, state.play, None, state.secrets))
    return result_of(state.options, game, state, result)


def unread(options: Options, game: int, entrants: Sequence[Entrant]) -> Played:
    """A game of which only the players and their sides are known."""
    return _bare(options, game, SIDES[::-1] if entrants and entrants[0].team == "blue" else SIDES)


def conceded(campaign: CampaignState, game: Played, seats: Collection[int]) -> Played:
    """A game as it stood, lost by these seats. In the finale the head goes to whoever stayed."""
    act = campaign.acts[game.act]
    losers = tuple(s for s, key in game.players.items() if act.players.index(key) in seats)
    winner = next((side for side in game.players if side not in losers), None)
    if campaign.is_finale(act):
        points = {side: HEAD_CARRIED_OFF if side == winner else 0 for side in game.players}
        return replace(game, points=points, winner=None, conceded=losers)
    return replace(game, winner=winner, conceded=losers)
