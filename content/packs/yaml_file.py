"""YAML as plain data, with each value's line. Every scalar stays text, and no tag is obeyed."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from io import StringIO
from operator import getitem
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from yaml import MappingNode, Node, SequenceNode

from content.faults import Fault, Faulty, fault
from content.languages import Language
from content.packs.values import Context, Flag, Whole
from content.translations import N_, translator

DEEPEST = 12
# With every alias written out.
MOST_VALUES = 100_000
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f\u3000]")
# With the fence of a code block, which comes along when YAML is copied from a chat.
_UNSEEN = re.compile("[\u200b\ufeff]|^```\\w*$", re.MULTILINE)
_RESPELT = ("literal_error", "string_pattern_mismatch", "bool_parsing", "int_parsing")
_BOUNDS = {
    "le": N_("This is too large. The most is {limit}."),
    "ge": N_("This is too small. The least is {limit}."),
    "max_length": N_("This is too long. The most is {limit}."),
    "min_length": N_("This is too short. The least is {limit}."),
}

Path = tuple[str | int, ...]
ModelT = TypeVar("ModelT", bound=BaseModel)


def _too_deep() -> Faulty:
    return Faulty(
        fault(N_("This is nested more than {most} deep, which no file needs."), most=DEEPEST)
    )


def _too_many() -> Faulty:
    told = N_("With its aliases written out this has over {most} values, which no file needs.")
    return Faulty(fault(told, most=MOST_VALUES))


def given_twice(name: str) -> Faulty:
    return Faulty(fault(N_("“{name}” is given twice. Keep one."), name=name))


def renamed(data: dict[str, Any], rename: Callable[[str], str]) -> dict[str, Any]:
    """Put each key into its usual spelling. Two spellings of one key are refused."""
    found: dict[str, Any] = {}
    for key, value in data.items():
        if (name := rename(key)) in found:
            raise given_twice(name)
        found[name] = value
    return found


@dataclass(slots=True)
class Document:
    """A YAML file's data, and the line that each value is on."""

    data: Any = None
    lines: dict[Path, int] = field(default_factory=dict)

    def line_of(self, path: Path) -> int | None:
        starts = (path[:length] for length in range(len(path), 0, -1))
        return next((self.lines[start] for start in starts if start in self.lines), None)

    def _read(self, node: Node, path: Path) -> Any:
        if len(path) > DEEPEST:
            raise _too_deep()
        self.lines.setdefault(path, node.start_mark.line + 1)
        if len(self.lines) > MOST_VALUES:
            raise _too_many()
        if isinstance(node, SequenceNode):
            return [self._read(each, (*path, n)) for n, each in enumerate(node.value)]
        if isinstance(node, MappingNode):
            return self._read_mapping(node, path)
        return None if str(node.tag).endswith(":null") else node.value

    def _read_mapping(self, node: MappingNode, path: Path) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in node.value:
            name, line = key.value if isinstance(key.value, str) else "?", key.start_mark.line + 1
            if name in found:
                raise Faulty(each.at(line=line) for each in given_twice(name).faults)
            self.lines[*path, name] = line
            found[name] = self._read(value, (*path, name))
        merged = found.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            found = base | found if isinstance(base, dict) else found
        return found


def _require_small(text: str) -> None:
    """Refuse YAML that is huge or deeply nested, since libyaml builds its tree by recursion."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST + 1:
            raise _too_deep()
        # A value has at most a key, a start and an end.
        if count > 3 * MOST_VALUES:
            raise _too_many()


def load(text: str) -> Document:
    """Parse YAML with libyaml, as ruamel.yaml needs seconds to reach a fault in a large file."""
    document = Document()
    tidy = unicodedata.normalize("NFC", _UNSEEN.sub("", _ODD_SPACES.sub(" ", text)))
    tidy = "\n".join(line.rstrip(" \t") for line in tidy.split("\n")) if "\t" in tidy else tidy
    try:
        _require_small(tidy)
        root = yaml.compose(tidy, yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        # libyaml looks ahead, and so may meet its own limit before ours is counted.
        if "nesting depth" in str(error.problem):
            raise _too_deep() from None
        line = error.problem_mark.line if error.problem_mark else 0
        told = fault(N_("This is not valid YAML ({problem})."), problem=error.problem)
        if re.match(r" *\t", "".join(tidy.split("\n")[line : line + 1])):
            told = fault(N_("Indent with spaces, not tabs."))
        raise Faulty(told.at(line=line + 1)) from None
    except yaml.YAMLError:
        raise Faulty(fault(N_("This is not YAML: it has characters that text does not."))) from None
    document.data = None if root is None else document._read(root, ())
    return document


def dump(data: object) -> str:
    writer, written = YAML(), StringIO()
    writer.width = 100
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(data, written)
    return written.getvalue()


def faults_of(error: ErrorDetails) -> list[Fault]:
    """One of pydantic's complaints in our words."""
    context, value = error.get("ctx", {}), error["input"]
    if isinstance(cause := context.get("error"), Faulty):
        return cause.faults
    if error["type"] == "missing":
        return [fault(N_("This is missing. Add it."))]
    if error["type"] == "extra_forbidden":
        return [fault(N_("There is no such setting. Check its spelling, or remove it."))]
    for bound, told in _BOUNDS.items():
        if bound in context:
            return [fault(told, limit=context[bound])]
    if error["type"] == "literal_error":
        told = N_("“{typed}” is not allowed here. Choose from: {names}.")
        names = re.sub(r"'| or(?= )", lambda m: "" if m[0] == "'" else ",", context["expected"])
        return [fault(told, typed=str(value)[:60], names=names)]
    return [fault(N_("This cannot be used ({problem})."), problem=cause or error["msg"])]


def _respell(data: Any, error: ErrorDetails) -> bool:
    """Mend a keyword in another case, or a yes, a no or a number in another language's way."""
    *path, last = error["loc"] or ("",)
    typed = error["input"]
    try:
        holder = reduce(getitem, path, data)
        if not isinstance(typed, str) or holder[last] != typed:
            return False
        mended: object = typed.strip().lower()
        if error["type"] == "bool_parsing":
            mended = typed if Flag.of(typed) is None else Flag.of(typed)
        elif error["type"] == "int_parsing":
            mended = Whole().read(typed, Context(translator(Language.EN), {}))
    except (LookupError, TypeError, Faulty):
        return False
    if mended == typed or error["type"] not in _RESPELT:
        return False
    holder[last] = mended
    return True


def validated(model: type[ModelT], data: object, document: Document, under: Path = ()) -> ModelT:
    """Validate data as a model. `under` is where in the document it came from, for faults."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        mended = [found for found in error.errors() if _respell(data, found)]
        if mended:
            return validated(model, data, document, under)
        raise Faulty(
            each.at(
                line=document.line_of((*under, *found["loc"])),
                key=".".join(str(step) for step in found["loc"] if step != "[key]"),
            )
            for found in error.errors()
            for each in faults_of(found)
        ) from None
