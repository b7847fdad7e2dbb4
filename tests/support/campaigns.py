"""Campaigns: written straight into a ledger, or run through the simulated Discord."""

from rules.ad1666.campaign import facts
from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.facts import Line, Played, Served, Terms
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.campaign.replay import replay_ledger
from rules.ad1666.campaign.steps import next_step, scenarios_allowed
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.model.copies import plain_key
from rules.core import forms
from rules.core.contract import SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action
from tests.support.playing import choose_anywhere, steps
from tests.support.scenarios import CONTENT


class SampleLedger:
    """A campaign's ledger, written directly. Players are 1, 2 and so on, in factions' order."""

    def __init__(self, *factions, content=CONTENT, seed=b"", **terms):
        self.content, self.terms, self.lines, self.seed = content, Terms("Test", **terms), [], seed
        for member, faction in enumerate(factions or ("musketeers", "defenders"), 1):
            self.write(facts.Joined(member, faction))

    def write(self, *written):
        for fact in written:
            number = len(self.lines) + 1
            self.lines.append(Line(number, fact, 1, seed=self.seed + number.to_bytes(4)))
        return len(self.lines)

    @property
    def campaign(self):
        return replay_ledger(self.content, self.terms, self.lines)

    def player(self, key=1):
        return self.campaign.players[key]

    def step(self, player=1):
        campaign = self.campaign
        return next_step(campaign, campaign.players[player].act)

    def result(self, mine, theirs, own="", other="", *, player=1, scenario=None, **more):
        """Make a result. In the bands `own` and `other`, `a<b` fell to b, and `a<` to nobody."""
        campaign = self.campaign
        act, step = campaign.players[player].act, self.step(player)
        rival = act.opponent(player)
        me, them = ("red", "blue") if step.red == player else ("blue", "red")
        figures = []
        for side, key, band in ((me, player, own), (them, rival, other)):
            for word in band.split():
                soldier, fell, killer = word.partition("<")
                form = campaign.players[key].soldier(soldier).promoted_to or plain_key(soldier)
                figures.append(Served(soldier, form, side, soldier, bool(fell), killer or None))
        scenario = scenario or step.scenario or scenarios_allowed(campaign, act)[0]
        winner = None if mine == theirs else me if mine > theirs else them
        players, points = {me: player, them: rival}, {me: mine, them: theirs}
        return Played(act.id, scenario, players, points, winner, tuple(figures), **more)

    def play(self, *arguments, **named):
        return self.write(self.result(*arguments, **named))

    def decide(self, player, question, agrees):
        return self.write(facts.Decided(self.player(player).act.id, player, question, agrees))


def paired(*arguments, **named):
    ledger = SampleLedger(*arguments, **named)
    ledger.write(facts.Paired(1, 2))
    return ledger


def flags(ledger):
    return [each.code.split(".")[1] for found in ledger.campaign.flags.values() for each in found]


def launched(ledger, pools=((), ())):
    """The next scenario as the bot would run it, at its band phase."""
    act = ledger.player().act
    if not act.pools:
        ledger.write(facts.Drafted(act.id, dict(zip(act.players, pools, strict=True))))
    context = CampaignContext(
        campaign := ledger.campaign, 1, campaign.players[1], is_organiser=False
    )
    launch = CAMPAIGN_MOVES.settle(
        context, forms.fill_by_chance(CAMPAIGN_MOVES, context, "play", lambda each: each[0])
    )
    game = ScenarioGame(ledger.content)
    return game, game.set_up(SetUp(2, launch.options, handed_on=launch.handed_on), Journal(b""))


def band_of(game, state, text, seat=0):
    game.apply(state, seat, Action("paste", {"text": text}), Journal(b""))
    return game.view(state, seat).band(game.content, seat)


async def sheet_of(person):
    return await person.slash("campaign sheet")


async def roster_of(person):
    return await person.tap(await sheet_of(person), "Roster")


async def campaign_of(server, factions, **options):
    """Have the first of the people found a campaign, all of them join, and a round be paired."""
    founder = next(iter(factions))
    standings = await founder.slash("campaign new", **options)
    for person, faction in factions.items():
        await steps(person, await person.tap(standings, "My sheet"), "Join", faction)
    await steps(founder, await sheet_of(founder), "Pair a round", "Yes")
    return standings


async def give_score(person, sheet, red_points, blue_points):
    for badge, points in (("🟥", red_points), ("🔷", blue_points)):
        await person.select(sheet, sheet.menu(badge), [str(points)])
    return sheet


async def open_result(person, sheet, red):
    """Open the result sheet, with the scenario that comes first and this player as red."""
    await person.tap(sheet, "Enter a result")
    if "Choose a scenario" in [menu["placeholder"] for menu in sheet.parts(3)]:
        await person.select(sheet, sheet.menu(), [sheet.menu()["options"][0]["value"]])
    if "Who was red" in sheet.text:
        await choose_anywhere(person, sheet, red)
    elif f"🟥 {red}" not in sheet.text and "The players had the other colours" in sheet.offered:
        await person.tap(sheet, "The players had")
    return sheet


async def fill_in(person, sheet, red, red_points, blue_points, *fallen, confirms=True):
    """Enter a result with the bands that are offered. `fallen` is the dead, then each killer."""
    await give_score(person, await open_result(person, sheet, red), red_points, blue_points)
    if "Did the Thief die?" in sheet.text:
        await person.tap(sheet, "No")
    await steps(person, sheet, "Add bands", "Next", "That is all")
    if fallen:
        await person.choose(sheet, *fallen[0], menu="Tick everybody")
        await steps(person, sheet, *fallen[1:])
    return await person.tap(sheet, "Confirm") if confirms else sheet


async def enter(person, opponent, red, red_points, blue_points, *fallen):
    await fill_in(person, await sheet_of(person), red.name, red_points, blue_points, *fallen)
    return await opponent.tap(await sheet_of(opponent), "Yes")
