"""Messages in each language, from the gettext catalogues in `locales/`."""

import gettext
from functools import cache
from importlib import resources
from io import BytesIO
from typing import TYPE_CHECKING

from content.languages import Language

if TYPE_CHECKING:
    from babel.messages import Catalog

    from content.schema import Name


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark a message for translation where it is defined before the language is known."""
    return message


def catalogue(language: Language) -> "Catalog":
    # Imported only when needed, since the computers' workers translate nothing.
    from babel.messages import pofile

    path = resources.files("content") / "locales" / f"{language.replace('-', '_')}.po"
    return pofile.read_po(BytesIO(path.read_bytes()))


class Translator:
    """Words messages in one language. By convention an instance is called `tr`."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._messages = gettext.NullTranslations()
        if language is not Language.EN:
            from babel.messages import mofile

            # Compiled in memory, so that no stale or missing .mo file can be shipped.
            compiled = BytesIO()
            mofile.write_mo(compiled, catalogue(language))
            self._messages = gettext.GNUTranslations(BytesIO(compiled.getvalue()))

    def __reduce__(self) -> tuple[object, tuple[Language]]:
        """Pickle as the language alone, since a worker process has the catalogues itself."""
        return translator, (self.language,)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._messages.gettext(message).format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._messages.ngettext(one, many, n).format(n=n, **values)

    def within(self, context: str, message: str) -> str:
        """Translate a word whose meaning depends on where it stands."""
        return self._messages.pgettext(context, message)

    def name(self, name: "Name") -> str:
        return name.spoken(self.language)


@cache
def translator(language: Language) -> Translator:
    return Translator(language)
