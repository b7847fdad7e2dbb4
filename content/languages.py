"""The languages that Tablewarden speaks."""

from enum import StrEnum


class Language(StrEnum):
    """A language, by Discord's locale code."""

    EN = "en"
    PL = "pl"
    PT = "pt-BR"

    @classmethod
    def of_locale(cls, code: str | None) -> "Language":
        """The language for one of Discord's locale codes; English where we have no better."""
        return cls(code) if code in (cls.PL, cls.PT) else cls.EN

    @property
    def own_name(self) -> str:
        return {"en": "English", "pl": "Polski", "pt-BR": "Português do Brasil"}[self]
