"""The OpenAPI schema as a plain page. The usual viewers load scripts from other hosts."""

from html import escape
from typing import Any

from ratz.tables import wire

Schema = dict[str, Any]

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #4a2e1b; background: #fff6e5; }
main { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h3 { margin: 1.8rem 0 0.3rem; font-family: ui-monospace, monospace; overflow-wrap: anywhere; }
p { margin: 0.3rem 0; }
a { color: #9c3f00; }
table { border-collapse: collapse; width: 100%; }
td { border-top: 1px solid #dcc7a4; padding: 0.2rem 1rem 0.2rem 0; vertical-align: top; }
"""
INTRODUCTION = (wire.__doc__ or "").partition("\n\n")[2]


def render(openapi: Schema) -> str:
    routes = [
        _route(method, path, operation)
        for path, operations in openapi["paths"].items()
        for method, operation in operations.items()
    ]
    models = [_model(name, schema) for name, schema in openapi["components"]["schemas"].items()]
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Ratz HTTP interface</title>'
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style>'
        f"<main><h1>Ratz HTTP interface</h1><p>{_prose(INTRODUCTION)}</p>"
        '<p>For programs: <a href="openapi.json">openapi.json</a>.</p>'
        f"<h2>Routes</h2>{''.join(routes)}<h2>Types</h2>{''.join(models)}</main></html>"
    )


def _prose(text: str) -> str:
    parts = escape(text).split("`")
    return "".join(f"<code>{part}</code>" if index % 2 else part for index, part in enumerate(parts))


def _route(method: str, path: str, operation: Schema) -> str:
    query = "&".join(p["name"] for p in operation.get("parameters", []) if p["in"] == "query")
    bodies = {"Body": operation.get("requestBody", {}), **operation["responses"]}
    types = [
        f"{label}: {_type(content.get('schema', {}))}"
        for label, body in bodies.items()
        for content in body.get("content", {}).values()
        if label == "Body" or label.startswith("2")
    ]
    title = escape(f"{method.upper()} {path}{'?' * bool(query)}{query}")
    text = _prose(f"{operation['summary'].capitalize()}. {operation.get('description', '')}")
    return f"<h3>{title}</h3><p>{text}</p><p>{' · '.join(types)}</p>"


def _model(name: str, schema: Schema) -> str:
    rows = "".join(
        f"<tr><td><code>{escape(field)}{'' if field in schema.get('required', []) else '?'}</code></td>"
        f"<td>{_type(about)}</td><td>{_prose(about.get('description', ''))}</td></tr>"
        for field, about in schema.get("properties", {}).items()
    )
    name = escape(name)
    return f'<h3 id="{name}">{name}</h3><p>{_prose(schema.get("description", ""))}</p><table>{rows}</table>'


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": reference}:
            name = escape(reference.rpartition("/")[2])
            return f'<a href="#{name}">{name}</a>'
        case {"anyOf": choices}:
            return " or ".join(map(_type, choices))
        case {"enum": words}:
            return escape(" | ".join(map(str, words)))
        case {"items": item}:
            return f"list of {_type(item)}"
    return escape(str(schema.get("const") or schema.get("type", "JSON")))
