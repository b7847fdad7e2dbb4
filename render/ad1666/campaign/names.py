"""The names that all of a campaign's texts use. None of them is markdown but `bold`'s."""

from collections.abc import Collection, Mapping

from content.translations import N_, Translator
from render.markup import bold, dotted, one_line
from render.players import computer_name
from rules.ad1666.campaign.facts import Played
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.ad1666.model.carry_over import RosterEntry
from rules.ad1666.model.copies import plain_key
from rules.ad1666.model.play_state import SIDES, enemy_of

_LONGEST_NAME = 32


class CampaignNames:
    """Names a campaign's players, soldiers, Acts and results in one reader's language."""

    def __init__(self, tr: Translator, campaign: CampaignState, names: Mapping[int, str]) -> None:
        self.tr, self.campaign, self.content = tr, campaign, campaign.content
        self._members = {key: one_line(name, _LONGEST_NAME) for key, name in names.items()}
        self._players: dict[int, str] = {}
        seen: list[str] = []
        for number, player in enumerate(campaign.players.values(), 1):
            name = self._members.get(player.member or 0) or tr("Player {number}", number=number)
            name = computer_name(tr, player.computer) if player.computer else name
            seen.append(name)
            self._players[player.id] = (
                name if seen.count(name) == 1 else f"{name} {seen.count(name)}"
            )

    @property
    def title(self) -> str:
        return one_line(self.campaign.terms.name) or self.tr("Campaign")

    def member(self, key: int | None) -> str:
        return (self._members.get(key) or self.tr("Somebody")) if key else "Tablewarden"

    def name(self, player: int) -> str:
        return self._players[player]

    def bold(self, player: int) -> str:
        return bold(self.name(player))

    def faction(self, key: str) -> str:
        return self.tr.name(self.content.faction[key].name)

    def scenario(self, key: str) -> str:
        return self.tr.name(self.content.every_scenario[key].name)

    def soldier(self, key: str, soldier: RosterEntry) -> str:
        character = self.content.character[soldier.promoted_to or plain_key(key)]
        name = self.tr.name(character.name)
        if self.content.character[plain_key(key)].copies > 1:
            name = f"{name} {key.partition('.')[2] or 1}"
        return f"{one_line(soldier.name)} ({name})" if soldier.name else name

    def soldier_of(self, player: CampaignPlayer, key: str) -> str:
        return self.soldier(key, player.soldier(key))

    def act(self, act: Act) -> str:
        if self.campaign.is_finale(act):
            return self.tr("The finale")
        return self.tr("Act {number}", number=act.number)

    def pair(self, act: Act) -> str:
        return " – ".join(map(self.name, act.players))

    def result_told(self, game: Played) -> str:
        """A result as a sentence, with its winner first."""
        first = game.winner or "red"
        second = enemy_of(first)
        if game.winner is None:
            wording = N_("{scenario}: {first} and {second} finish {score}.")
        elif game.conceded:
            wording = N_("{scenario}: {first} wins, as {second} concedes at {score}.")
        else:
            wording = N_("{scenario}: {first} beats {second}, {score}.")
        return self.tr(
            wording,
            scenario=self.scenario(game.scenario),
            first=self.name(game.players[first]),
            second=self.name(game.players[second]),
            score=f"{game.points[first]} : {game.points[second]}",
        )

    def result(self, game: Played) -> str:
        return f"{self.scenario(game.scenario)}: {self.score(game)}"

    def score(self, game: Played, unscored: Collection[str] = ()) -> str:
        """The players and their points, with a question mark for a side that has none yet."""
        red, blue = (
            f"{'🏆 ' if game.winner == s else ''}{self.name(game.players[s])}"
            for s in ("red", "blue")
        )
        points = ("?" if side in unscored else str(game.points[side]) for side in SIDES)
        score = f"({' : '.join(points)})"
        told = f"🟥 {red} {score} 🔷 {blue}"
        names = ", ".join(self.name(game.players[side]) for side in game.conceded)
        conceded = self.tr.plural(
            "{names} concedes", "{names} concede", len(game.conceded), names=names
        )
        return dotted(told, conceded if names else None)
