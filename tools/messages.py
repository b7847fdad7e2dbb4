"""Finds the source's translatable messages. `make translations` puts them in the catalogues."""

import ast
from pathlib import Path

from babel.messages import Catalog, pofile

from content.languages import Language
from content.translations import catalogue

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "content", "render", "rules")
TRANSLATED = [language for language in Language if language is not Language.EN]


def _message(call: ast.Call) -> tuple[str | None, str | tuple[str, ...]] | None:
    """The context and text of a call that marks a message, or None."""
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    texts = [a.value for a in call.args if isinstance(a, ast.Constant) and isinstance(a.value, str)]
    if texts and name in ("tr", "_tr", "N_", "about"):
        return None, texts[0]
    if texts and name == "plural":
        return None, tuple(texts)
    return (texts[0], texts[1]) if texts and name == "word" else None


def source_messages() -> Catalog:
    # Babel's own extractor does not look inside f-strings before Python 3.12.
    found = Catalog()
    for path in sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno)
        for context, text in filter(None, map(_message, calls)):
            found.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def update_catalogues() -> None:
    template = source_messages()
    for language in TRANSLATED:
        translations = catalogue(language)
        translations.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with (ROOT / f"content/locales/{language.replace('-', '_')}.po").open("wb") as file:
            pofile.write_po(
                file,
                translations,
                100,
                sort_output=True,
                ignore_obsolete=True,
                include_lineno=False,
            )


if __name__ == "__main__":
    update_catalogues()
