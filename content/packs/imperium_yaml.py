"""An Imperium pack in YAML: the shipped file's shape, whole or only what differs from it."""

import unicodedata
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from content.packs.encoding import encoding_of
from content.schema.imperium import ImperiumContent

MOST_BYTES = 256 * 1024
_DEEPEST = 12
_LISTS = ("countries", "coins", "troops", "effects")


class PackError(Exception):
    """Everything that is wrong with a pack, a line for each fault."""


def _parse(path: Path) -> dict[str, Any]:
    parser = YAML(typ="safe", pure=True)
    parser.max_depth = _DEEPEST
    try:
        if path.stat().st_size > MOST_BYTES:
            raise PackError(f"{path} is over {MOST_BYTES // 1024} KiB, which no pack needs.")
        raw = path.read_bytes()
        # NFKC turns non-breaking spaces and full-width letters into the ordinary ones.
        pack = parser.load(unicodedata.normalize("NFKC", raw.decode(encoding_of(raw))))
    except OSError as error:
        raise PackError(f"Cannot read {path}: {error.strerror}.") from error
    except MaxDepthExceededError as error:
        raise PackError(
            f"{path} is nested more than {_DEEPEST} deep, which no pack needs."
        ) from error
    except MarkedYAMLError as error:
        problem = "indent with spaces, not tabs" if "'\\t'" in error.problem else error.problem
        raise PackError(f"{path}, line {error.problem_mark.line + 1}: {problem}.") from error
    except (YAMLError, ValueError) as error:
        raise PackError(f"{path} is not YAML saved as UTF-8 or UTF-16.") from error
    if not isinstance(pack, dict) or not pack:
        raise PackError(
            f"{path} should have some of these sections: measures, {', '.join(_LISTS)}."
        )
    return pack


def _changed(shipped: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """A value that a pack changes is no longer the book's."""
    book = [
        field
        for field in shipped.get("book", ())
        if changes.get(field, shipped[field]) == shipped[field]
    ]
    return shipped | {"book": book} | changes


def _merged_list(
    section: str, shipped: list[dict[str, Any]], entries: object
) -> list[dict[str, Any]]:
    if not isinstance(entries, list) or not all(
        isinstance(e, dict) and isinstance(e.get("id"), str) for e in entries
    ):
        raise PackError(f"{section} should be a list of entries, each with an id.")
    merged = {entry["id"]: entry for entry in shipped}
    ids = [entry["id"].strip().lower() for entry in entries]
    for entry, key in zip(entries, ids, strict=True):
        entry["id"] = key
        if ids.count(entry["id"]) > 1:
            raise PackError(f"{section}: {entry['id']} is listed twice.")
        merged[entry["id"]] = _changed(merged.get(entry["id"], {}), entry)
    return list(merged.values())


def _describe(data: dict[str, Any], location: tuple[int | str, ...], message: str) -> str:
    where = list(location)
    if len(where) > 1 and where[0] in _LISTS and isinstance(where[1], int):
        where[1] = data[str(where[0])][where[1]]["id"]
    return f"{', '.join(map(str, where)) or 'pack'}: {message.removeprefix('Value error, ')}."


def read_pack(path: Path, shipped: ImperiumContent) -> ImperiumContent:
    data = shipped.model_dump()
    for section, changes in _parse(path).items():
        if section in _LISTS:
            data[section] = _merged_list(section, data[section], changes)
        elif section == "measures" and isinstance(changes, dict):
            data[section] = _changed(data[section], changes)
        else:
            data[section] = changes
    try:
        return ImperiumContent.model_validate(data)
    except ValidationError as error:
        faults = [
            _describe(data, each["loc"], each["msg"]) for each in error.errors(include_input=False)
        ]
        raise PackError("\n".join(faults)) from error
