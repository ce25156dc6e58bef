"""Write the page's TypeScript types from the tables' models: `python scripts/wire_types.py`."""

import inspect
import json
import types
from pathlib import Path
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

from ratz.games import CATALOGUE
from ratz.tables import wire

TARGET = Path(__file__).parents[1] / "web" / "src" / "transport" / "wire.ts"
ALIASES = ("GameName", "Level", "SeatKind", "Status", "ReactionName", "ErrorCode", "LiveMessage")
# A `view` passes through these models unchecked, but its game's schema tells what it holds.
VIEWS = {
    "State": "GameView",
    "Replay": "GameView",
    "PositionCheck": "GameView",
    "Outcome": "GameView",
    "GameEvent": "Partial<GameView>",
}
SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", Any: "unknown"}


def bare(kind: Any) -> Any:
    if get_origin(kind) is not Annotated:
        return kind
    inner, *notes = get_args(kind)
    return listed(notes[-1]) or inner


def listed(field: Any) -> Any:
    """The words that a field's schema lists, as a type."""
    extra = getattr(field, "json_schema_extra", None)
    return extra and Literal[tuple(extra["enum"])]


def name_of(kind: Any) -> str:
    alias = next((name for name in ALIASES if bare(getattr(wire, name)) == bare(kind)), None)
    return alias or spell(bare(kind))


def spell(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, types.UnionType):
        return " | ".join(map(name_of, parts))
    if origin is list:
        item = name_of(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {name_of(parts[1])}>"
    return SCALARS.get(kind) or kind.__name__


def comment(text: str | None, indent: str = "") -> list[str]:
    lines = inspect.cleandoc(text or "").splitlines()
    if len(lines) < 2:
        return [f"{indent}/** {line} */" for line in lines]
    return [f"{indent}/**", *(f"{indent} * {line}".rstrip() for line in lines), f"{indent} */"]


def interface(model: type[BaseModel]) -> str:
    lines = [*comment(model.__doc__), f"export interface {model.__name__} {{"]
    for name, field in model.model_fields.items():
        lines += comment(field.description, "  ")
        kind = VIEWS[model.__name__] if name == "view" else name_of(listed(field) or field.annotation)
        lines.append(f"  {name}{'' if field.is_required() else '?'}: {kind};")
    if model.model_config.get("extra") == "allow" and not issubclass(model, wire._Ruled):
        lines.append("  [field: string]: unknown;")
    return "\n".join([*lines, "}"])


def common_view() -> str:
    views = [get_type_hints(spec.part("schema").View) for spec in CATALOGUE.values() if spec.schema]
    fields = []
    for name in views[0]:
        if all(name in view for view in views):
            kinds = dict.fromkeys(kind for view in views for kind in name_of(view[name]).split(" | "))
            fields.append(f"  {name}: {' | '.join(kinds)};")
    return "\n".join(["/** What the view of every game has. */", "export interface GameView {", *fields, "}"])


def render() -> str:
    models = [
        value
        for name, value in vars(wire).items()
        if inspect.isclass(value) and value.__module__ == wire.__name__ and not name.startswith("_")
    ]
    blocks = [
        "// Generated from src/ratz/tables/wire.py. Don't edit it by hand.",
        "\n".join(comment(wire.__doc__)),
        *(f"export type {name} = {spell(bare(getattr(wire, name)))};" for name in ALIASES),
        common_view(),
        *map(interface, models),
    ]
    return "\n\n".join(blocks) + "\n"


def typed_dict(kind: Any) -> str:
    fields = [
        f"  {name}{'?' if name in kind.__optional_keys__ else ''}: {name_of(field)};"
        for name, field in get_type_hints(kind).items()
    ]
    return "\n".join([*comment(kind.__doc__), f"export interface {kind.__name__} {{", *fields, "}"])


def render_game(schema: types.ModuleType) -> str:
    names = vars(schema)
    blocks = [
        f"// Generated from {schema.__name__}. Don't edit it by hand.",
        "\n".join(comment(schema.__doc__)),
        *(
            f"export type {name} = {spell(kind)};"
            for name, kind in names.items()
            if get_origin(kind) is Literal
        ),
        *map(typed_dict, filter(is_typeddict, names.values())),
        "/** `ply` is the index of its move in the history, and `view` has the keys that it changed. */\n"
        f"export type GameEvent = {{ ply: number; view: Partial<View> }} & ({spell(schema.Event)});",
    ]
    return "\n\n".join(blocks) + "\n"


def game_files() -> dict[Path, str]:
    games = Path(__file__).parents[1] / "web" / "src" / "games"
    return {
        games / name / "wire.ts": render_game(spec.part("schema"))
        for name, spec in CATALOGUE.items()
        if spec.schema
    }


if __name__ == "__main__":
    for path, text in game_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
    TARGET.write_text(render(), encoding="utf-8", newline="\n")
