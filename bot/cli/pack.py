"""`tablewarden pack export` and `tablewarden pack check`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from bot import registry
from bot.packs import jobs
from content.faults import Faulty, fault
from content.languages import Language
from content.packs import changes, reading
from content.schema import Content
from content.translations import N_, translator
from render import packs
from render.markup import unmarked
from render.refusals import reason_text
from rules.core.refusal import Refusal

app = typer.Typer(help="Write and check files of your own cards.", no_args_is_help=True)
Spoken = Annotated[Language, typer.Option(case_sensitive=False, help="For headers and messages.")]


# Typer offers an enum's values as the choices, and mypy cannot follow one that is made at run time.
if TYPE_CHECKING:
    GameId = str
else:
    GameId = StrEnum("GameId", registry.games_with_packs())


def _fail(errors: list[dict[str, Any]], *, as_json: bool) -> NoReturn:
    typer.echo(
        json.dumps({"errors": errors}) if as_json else "\n".join(e["message"] for e in errors),
        err=not as_json,
    )
    raise typer.Exit(1)


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(reading.MOST_BYTES + 1)
    except OSError as error:
        raise Faulty(
            fault(N_("I cannot read {name}: {problem}."), name=path, problem=error.strerror)
        ) from None


def checked(path: Path, language: Language, *games: str, as_json: bool = False) -> jobs.Checked:
    """Merge a file into the shipped content. Notes go to stderr, and a bad file exits with 1."""
    tr = translator(language)
    contents = {
        checks: checks.pack_format.shipped().canonical()
        for checks in map(registry.pack_checks, games)
    }
    try:
        result = jobs.check(_bytes_of(path), path.name, contents, language)
        checks = registry.pack_checks(result.game)
        trials = (jobs.try_out(checks, result.content, key, language) for key in result.untried)
        if faults := [each for found in trials for each in found]:
            raise Faulty(faults)
    except Faulty as faulty:
        _fail([each.place | {"message": each.text(tr)} for each in faulty.faults], as_json=as_json)
    except Refusal as refusal:
        _fail([{"message": unmarked(reason_text(tr, r))} for r in refusal.reasons], as_json=as_json)
    for note in result.notes:
        typer.echo(note.text(tr), err=True)
    return result


def content_of(result: jobs.Checked) -> Content:
    return registry.pack_checks(result.game).pack_format.model.model_validate_json(result.content)


@app.command()
def export(
    game: GameId,
    file: Annotated[Path, typer.Argument(help="Ending in .xlsx, .csv or .yaml.")],
    language: Spoken = Language.EN,
) -> None:
    """Write the shipped content, ready to fill in. A CSV holds the characters or the cards."""
    suffix = file.suffix.lower().lstrip(".").replace("yml", "yaml")
    if suffix not in list(jobs.FileFormat):
        raise typer.BadParameter("its name must end in .xlsx, .csv or .yaml", param_hint="FILE")
    pack_format = registry.pack_checks(game).pack_format
    body = pack_format.shipped().canonical()
    try:
        file.write_bytes(jobs.export(pack_format, body, jobs.FileFormat(suffix), language))
    except OSError as error:
        _fail([{"message": f"I cannot write {file}: {error.strerror}."}], as_json=False)


@app.command()
def check(
    file: Path,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")] = False,
    language: Spoken = Language.EN,
) -> None:
    """Print a pack's content as it is understood, or else its errors, and exit with 1."""
    result = checked(file, language, *registry.games_with_packs(), as_json=as_json)
    tr, checks = translator(language), registry.pack_checks(result.game)
    pack_format = checks.pack_format
    old, new = pack_format.shipped(), content_of(result)
    before, after = pack_format.entries_of(old), pack_format.entries_of(new)
    found = changes.changes(pack_format, before, after)
    unplayable = {key: unmarked(why) for key, why in checks.warnings(tr, old, new).items()}
    if as_json:
        told = {"game": result.game, "changes": list(map(asdict, found)), "unplayable": unplayable}
        typer.echo(json.dumps(told | {"content": new.model_dump(mode="json")}))
        return
    lines = [*packs.entry_lines(tr, pack_format, after, result.named), "", packs.tally(tr, found)]
    lines += [*packs.change_lines(tr, pack_format, found, before, after), *unplayable.values()]
    typer.echo("\n".join(lines).encode())
