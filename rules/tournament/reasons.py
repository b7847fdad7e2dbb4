"""The reasons for a refusal in a tournament."""

from rules.core.refusal import Reason


class TournamentAmbiguous(Reason, code="tournament.ambiguous"): ...


class TournamentClosed(Reason, code="tournament.closed"): ...


class TournamentFull(Reason, code="tournament.full"):
    limit: int


class TournamentHasNoRematch(Reason, code="tournament.no_rematch"): ...


class TournamentNameTaken(Reason, code="tournament.name_taken"):
    name: str


class TournamentNoPairing(Reason, code="tournament.no_pairing"): ...


class TournamentOpponentAtGameLimit(Reason, code="tournament.opponent_at_limit"): ...


class TournamentOptionNotForGame(Reason, code="tournament.option_not_for_game"): ...


class TournamentOrganiserOnly(Reason, code="tournament.organiser_only"): ...


class TournamentRemovedYou(Reason, code="tournament.removed_you"): ...


class TournamentSeatFixed(Reason, code="tournament.seat_fixed"): ...


class TournamentUnknown(Reason, code="tournament.unknown"): ...


TournamentReason = (
    TournamentAmbiguous | TournamentClosed | TournamentFull | TournamentHasNoRematch
    | TournamentNameTaken | TournamentNoPairing | TournamentOpponentAtGameLimit
    | TournamentOptionNotForGame | TournamentRemovedYou | TournamentSeatFixed | TournamentUnknown
    | TournamentOrganiserOnly
)  # fmt: skip
