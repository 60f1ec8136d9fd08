"""Write the front end's types from Python's. Run `python -m tools.content.frontend_types`."""

import json
from dataclasses import is_dataclass
from enum import StrEnum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Union, get_args, get_origin, get_type_hints

import sequence_teach
from sequence_teach.app.layout import Layout
from sequence_teach.app.replies import Reply, Shown, is_sent
from sequence_teach.app.requests import Action, Aside, Request
from sequence_teach.classroom.live.messages import Letter, News, Orders, Receipt, Whereabouts
from sequence_teach.classroom.live.plan import SeatNotice
from sequence_teach.engine.table import Side
from sequence_teach.site.messages import Answer, Call, Contents, SitePage
from sequence_teach.ui.post import RelayNews
from sequence_teach.ui.screen import Screen

TARGET = Path(sequence_teach.__file__).parent / "frontend" / "src" / "messages.ts"
# What crosses to or from the browser, by its name there. All that these hold comes with them.
ROOTS: dict[str, Any] = {
    "Action": Action,
    "Aside": Aside,
    "Request": Request,
    "Screen": Screen,
    "Shown": Shown,
    "Reply": Reply,
    "Layout": Layout,
    "Side": Side,
}
ROOTS |= {kind.__name__: kind for kind in (Call, Answer, Contents, SitePage, RelayNews)}
ROOTS |= {kind.__name__: kind for kind in (SeatNotice, Letter, Receipt, Whereabouts, Orders, News)}

_HEADER = "// Written by tools/content/frontend_types.py from the Python types of the same names.\n"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", bytes: "ArrayBuffer"}
_PLAIN |= {NoneType: "null", object: "unknown", Any: "unknown"}


def typescript(roots: dict[str, Any]) -> str:
    declared: dict[type, str] = {}
    aliases = [(name, _spelled(hint, declared)) for name, hint in roots.items()]
    names = [kind.__name__ for kind in declared]
    # TypeScript would quietly merge two interfaces of one name.
    if twins := {name for name in names if names.count(name) > 1}:
        raise TypeError(f"Two types are called {twins.pop()}.")
    unions = [f"export type {name} = {text};\n" for name, text in aliases if name != text]
    return "\n".join([_HEADER, *unions, *declared.values()])


def _spelled(hint: Any, declared: dict[type, str]) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in _PLAIN:
        return _PLAIN[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        return " | ".join(map(json.dumps, hint))
    if origin in (Union, UnionType):
        return " | ".join(_spelled(part, declared) for part in parts)
    if origin is dict:
        return f"Record<string, {_spelled(parts[1], declared)}>"
    if origin is tuple and parts[-1] is not ...:
        return f"[{', '.join(_spelled(part, declared) for part in parts)}]"
    if origin in (tuple, list):
        item = _spelled(parts[0], declared)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if isinstance(hint, type) and is_dataclass(hint):
        _declare(hint, declared)
        return hint.__name__
    raise TypeError(f"{hint} can't be sent to the browser.")


def _declare(kind: type, declared: dict[type, str]) -> None:
    if kind not in declared:
        declared[kind] = ""  # it may hold itself
        fields = "".join(
            f"  {name}: {_spelled(hint, declared)};\n"
            for name, hint in get_type_hints(kind).items()
            if get_origin(hint) is not ClassVar and is_sent(name, hint)
        )
        declared[kind] = f"export interface {kind.__name__} {{\n{fields}}}\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(ROOTS), "utf-8")
