"""Reading pinned content, so that many servers' packs take little more memory than one.

A pack changes a few entries and leaves the rest. Entries never change, so contents that have the
same one share it, along with whatever has been worked out from it, such as the paths on a map.
"""

from hashlib import sha256
from typing import TypeVar
from weakref import WeakValueDictionary, finalize

from pydantic_core import from_json, to_json

from content.schema import Content, Model

ContentT = TypeVar("ContentT", bound=Content)

# The entries of all living contents, by the content's type, the section and the entry's hash.
_entries = WeakValueDictionary[tuple[type, str, bytes], Model]()
# The living contents that were read here, by their type and JSON.
_contents = WeakValueDictionary[tuple[type, str], Content]()
# Each living content's canonical JSON, by the object's id.
_bodies: dict[int, str] = {}


def read_pinned(content_type: type[ContentT], body: str) -> ContentT:
    """The content that this canonical JSON holds. Only entries that are new are parsed."""
    if isinstance(living := _contents.get((content_type, body)), content_type):
        return living
    data = from_json(body)
    sections = data.items() if isinstance(data, dict) else ()
    keys = {
        section: [(content_type, section, sha256(to_json(each)).digest()) for each in entries]
        for section, entries in sections
        if isinstance(entries, list)
    }
    for section, listed in keys.items():
        data[section] = list(map(_entries.get, listed, data[section]))
    content = content_type.model_validate(data)
    for section, listed in keys.items():
        for key, entry in zip(listed, getattr(content, section), strict=True):
            if isinstance(entry, Model):
                _entries[key] = entry
    _keep_body(content, body)
    _contents[content_type, body] = content
    return content


def body_of(content: Content) -> str:
    """JSON from which `read_pinned` makes this content, without writing it out a second time."""
    if id(content) not in _bodies:
        _keep_body(content, content.canonical())
    return _bodies[id(content)]


def _keep_body(content: Content, body: str) -> None:
    _bodies[id(content)] = body
    finalize(content, _bodies.pop, id(content), None)
