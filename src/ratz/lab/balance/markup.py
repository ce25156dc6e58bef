"""Builds HTML and SVG as a tree, so that a board's words can only ever be text."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

Content = Element | str | None | Iterable["Content"]


def tag(selector: str, /, *children: Content, **attributes: str | float) -> Element:
    """An element from `name.class.class`. Underscores in attributes' names become hyphens."""
    name, *classes = selector.split(".")
    element = Element(name, {"class": " ".join(classes)} if classes else {})
    for key, value in attributes.items():
        element.set(key.replace("_", "-"), value if isinstance(value, str) else f"{round(value, 1):g}")
    _append(element, children)
    return element


def _append(parent: Element, content: Content) -> None:
    if isinstance(content, Element):
        parent.append(content)
    elif isinstance(content, str) and len(parent):
        parent[-1].tail = (parent[-1].tail or "") + content
    elif isinstance(content, str):
        parent.text = (parent.text or "") + content
    elif content is not None:
        for part in content:
            _append(parent, part)


def svg(selector: str, width: float, height: float, label: str, *content: Content) -> Element:
    return tag(selector, content, viewBox=f"0 0 {width:g} {height:g}", role="img", aria_label=label)
