"""Write the page's TypeScript types and routes from Python's: `python scripts/wire_types.py`."""

import dataclasses
import inspect
import itertools
import json
import types
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel, RootModel

from ratz import coach
from ratz.core.house_rules import HouseRule
from ratz.games import CATALOGUE
from ratz.lab.balance import figures
from ratz.lab.balance.findings import Finding
from ratz.tables import wire
from ratz.tables.operations import OPERATIONS, Operation, TextFile

TARGET = Path(__file__).parents[1] / "web" / "src" / "transport" / "wire.ts"
ALIASES = ("GameName", "Level", "SeatKind", "Status", "ReactionName", "ErrorCode", "LiveMessage")
# These fields pass through their models unchecked, but the page knows what they hold.
FIELDS = {
    **{f"{model}.view": "GameView" for model in ("State", "Replay", "PositionCheck", "Outcome")},
    **{f"{model}.view": "Partial<GameView>" for model in ("GameEvent", "Update")},
    "BoardFile.data": "object",
}
SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", Any: "unknown"}
NAMES = {coach.MoveAnalysis: "RankedMove", figures.Table: "Figures", TextFile: "string"}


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
    if origin is tuple and parts[-1] is not ...:
        return f"[{', '.join(map(name_of, parts))}]"
    if origin in (list, tuple):
        item = name_of(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {name_of(parts[1])}>"
    return SCALARS.get(kind) or NAMES.get(kind) or kind.__name__


def comment(text: str | None, indent: str = "") -> list[str]:
    lines = inspect.cleandoc(text or "").splitlines()
    if len(lines) < 2:
        return [f"{indent}/** {line} */" for line in lines]
    return [f"{indent}/**", *(f"{indent} * {line}".rstrip() for line in lines), f"{indent} */"]


def interface(model: Any) -> str:
    if dataclasses.is_dataclass(model):
        return typed_dict(model)
    if issubclass(model, RootModel):
        return "\n".join([*comment(model.__doc__), f"export type {model.__name__} = object;"])
    lines = [*comment(model.__doc__), f"export interface {model.__name__} {{"]
    for name, field in model.model_fields.items():
        lines += comment(field.description, "  ")
        kind = FIELDS.get(f"{model.__name__}.{name}") or name_of(listed(field) or field.annotation)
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


def models_in(kinds: Iterable[Any]) -> list[Any]:
    """The models and dataclasses among these types, and all that their fields lead to."""
    found, waiting = set(), list(kinds)
    while waiting:
        kind = waiting.pop()
        waiting += get_args(kind)
        if not isinstance(kind, type) or kind in found:
            continue
        if issubclass(kind, BaseModel):
            found.add(kind)
            waiting += [field.annotation for field in kind.model_fields.values()]
        elif dataclasses.is_dataclass(kind):
            found.add(kind)
            waiting += get_type_hints(kind).values()
    return sorted(found - {wire.Nothing}, key=spell)


def signature(operation: Operation[Any]) -> str:
    given = [f"{name}: {spell(wire.PATH_PARTS[name])}" for name in operation.path_names]
    given += ["file: Blob"] * operation.takes_file
    args = [f"{{ {'; '.join(given)} }}"] * bool(given)
    args += [spell(operation.request)] * (operation.request is not wire.Nothing)
    answer = {None: "unknown", wire.View: "GameView"}.get(operation.answer) or spell(operation.answer)
    return f"{{ args: {' & '.join(args) or 'object'}; answer: {answer} }}"


def operations() -> str:
    lines = ["/** All that the page can ask of its host. */", "export interface Operations {"]
    for name, operation in OPERATIONS.items():
        lines += [*comment(operation.about, "  "), f"  {name}: {signature(operation)};"]
    routes = json.dumps({name: operation.route for name, operation in OPERATIONS.items()}, indent=2)
    seating = [
        name for name, each in OPERATIONS.items() if "token" in getattr(each.answer, "model_fields", ())
    ]
    lines += ["}", "", f"export const ROUTES: Record<keyof Operations, string> = {routes};", ""]
    lines += comment("These answer with the token that they were sent, or else with a new one.")
    return "\n".join([*lines, f"export const SEATING: (keyof Operations)[] = {json.dumps(seating)};"])


def render() -> str:
    used = [kind for operation in OPERATIONS.values() for kind in (operation.request, operation.answer)]
    models = models_in([*used, wire.LiveMessage, wire.Update, wire.Refused])
    blocks = [
        "// Generated from ratz.tables.operations and ratz.tables.wire. Don't edit it by hand.",
        "\n".join(comment(wire.__doc__)),
        *(f"export type {name} = {spell(bare(getattr(wire, name)))};" for name in ALIASES),
        common_view(),
        *map(interface, models),
        operations(),
    ]
    return "\n\n".join(blocks) + "\n"


def typed_dict(kind: Any) -> str:
    fields = [
        f"  {name}{'?' if name in getattr(kind, '__optional_keys__', ()) else ''}: {name_of(field)};"
        for name, field in get_type_hints(kind).items()
    ]
    about = "" if (kind.__doc__ or "").startswith(f"{kind.__name__}(") else kind.__doc__  # Python made it up.
    return "\n".join([*comment(about), f"export interface {spell(kind)} {{", *fields, "}"])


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


def render_balance() -> str:
    blocks = map(interface, models_in([figures.Table, Finding]))
    return "\n\n".join(["// Generated from ratz.lab.balance. Don't edit it by hand.", *blocks]) + "\n"


def render_house_rules() -> str:
    rules = {name: list(map(dataclasses.asdict, spec.house_rules)) for name, spec in CATALOGUE.items()}
    for rule in itertools.chain(*rules.values()):
        del rule["help"]
    blocks = [
        "// Generated from each game's GameSpec. Don't edit it by hand.",
        'import type { GameName } from "../transport/wire";',
        "export interface HouseRule {\n  name: string;\n"
        f"  kind: {spell(get_type_hints(HouseRule)['kind'])};\n"
        "  choices: number[];\n  usual: number | null;\n  on_board: boolean;\n}",
        f"export const HOUSE_RULES: Record<GameName, HouseRule[]> = {json.dumps(rules, indent=2)};",
    ]
    return "\n\n".join(blocks) + "\n"


def game_files() -> dict[Path, str]:
    games = Path(__file__).parents[1] / "web" / "src" / "games"
    return {
        games / name / "wire.ts": render_game(spec.part("schema"))
        for name, spec in CATALOGUE.items()
        if spec.schema
    } | {games / "ratzzia" / "editor" / "wire.ts": render_balance(), games / "wire.ts": render_house_rules()}


if __name__ == "__main__":
    for path, text in game_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
    TARGET.write_text(render(), encoding="utf-8", newline="\n")
