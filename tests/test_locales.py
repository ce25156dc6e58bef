"""Every language has every message, and the page asks only for messages that exist."""

import json
import re
import typing
from pathlib import Path

import pytest

from ratz.tables.wire import ErrorCode

SOURCE = Path(__file__).parents[1] / "web" / "src"
LOCALES = SOURCE / "locales"
TRANSLATIONS = sorted(folder for folder in LOCALES.iterdir() if folder.is_dir() and folder.name != "en")
FILE_ENDINGS = (".toml", ".ratz", ".txt", ".html")

# An apostrophe before a brace starts literal text; two in a row are one apostrophe.
QUOTED = re.compile(r"''|'[{}](?:''|[^'])*'?")
ARGUMENT = re.compile(r"\s*(\w+)\s*(?:,\s*(\w+)\s*)?")
BRANCH = re.compile(r"\s*(?:offset:\d+\s*)?(=?\w+)\s*\{")
PLURAL_FORMS = re.compile(r"zero|one|two|few|many|other|=\d+")


def _refuse_repeats(pairs):
    keys = [key for key, _ in pairs]
    assert len(set(keys)) == len(keys), f"given twice: {sorted({k for k in keys if keys.count(k) > 1})}"
    return pairs


def read_messages(*paths):
    files = (json.loads(path.read_text(encoding="utf-8"), object_pairs_hook=list) for path in paths)
    return dict(_refuse_repeats([pair for pairs in files for pair in pairs]))


def files_of(folder):
    """The coach's English is the engine's own file."""
    reasons = [SOURCE.parents[1] / "src" / "ratz" / "bots" / "reasons.json"] * (folder.name == "en")
    return [*sorted(folder.glob("*.json")), *reasons]


def read_language(folder):
    return read_messages(*files_of(folder))


ENGLISH = read_language(LOCALES / "en")


def braced_parts(text):
    """The (start, end) of what stands between each outermost pair of braces."""
    depth = 0
    for brace in re.finditer(r"[{}]", text):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            raise ValueError("a brace closes that never opened")
        if brace[0] == "{" and depth == 1:
            start = brace.end()
        elif depth == 0:
            yield start, brace.start()
    if depth:
        raise ValueError("a brace never closes")


def branches(text):
    position = 0
    for start, end in braced_parts(text):
        selector = BRANCH.fullmatch(text, position, start)
        if not selector:
            raise ValueError(f"no selector before {{{text[start:end]}}}")
        yield selector[1], text[start:end]
        position = end + 1


def arguments(message):
    """The names of an ICU message's arguments. Raises ValueError if it is malformed."""
    text = QUOTED.sub("", message)
    names = set()
    for start, end in braced_parts(text):
        head = ARGUMENT.match(text, start, end)
        kind = head and head[2]
        if not head or kind not in (None, "number", "date", "time", "plural", "selectordinal", "select"):
            raise ValueError(f"{{{text[start:end]}}} is no argument")
        rest = text[head.end() : end]
        if rest and not (kind and rest.startswith(",")):
            raise ValueError(f"a comma is missing in {{{text[start:end]}}}")
        names.add(head[1])
        if kind in ("plural", "selectordinal", "select"):
            names |= choice_arguments(kind, dict(branches(rest[1:])))
    return names


def choice_arguments(kind, forms):
    if "other" not in forms:
        raise ValueError(f"a {kind} needs an `other` form")
    if kind != "select" and not all(map(PLURAL_FORMS.fullmatch, forms)):
        raise ValueError(f"not all of {', '.join(forms)} are plural forms")
    return set().union(*map(arguments, forms.values()))


def problems(messages, english):
    for key in english.keys() - messages.keys():
        yield f"{key}: missing"
    for key in messages.keys() - english.keys():
        yield f"{key}: not in English"
    for key in messages.keys() & english.keys():
        try:
            found, wanted = arguments(messages[key]), arguments(english[key])
        except ValueError as error:
            yield f"{key}: {error}"
            continue
        if found != wanted:
            yield f"{key}: takes {sorted(found)}, but English takes {sorted(wanted)}"
        elif not messages[key].strip():
            yield f"{key}: empty"


@pytest.mark.parametrize("folder", [LOCALES / "en", *TRANSLATIONS], ids=lambda folder: folder.name)
def test_a_language_has_every_message_with_the_same_arguments(folder):
    found = sorted(problems(read_language(folder), ENGLISH))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("folder", TRANSLATIONS, ids=lambda folder: folder.name)
def test_a_language_is_laid_out_like_english(folder):
    def layout(language):
        return {path.name: set(read_messages(path)) for path in files_of(language)}

    assert layout(folder) == layout(LOCALES / "en")
    assert (folder / "index.ts").is_file()


@pytest.mark.parametrize(
    ("messages", "problem"),
    [
        ({}, "missing"),
        ({"a": "{n} {who}", "b": "x"}, "not in English"),
        ({"a": "{n} {qui}"}, "English takes"),
        ({"a": "{n} de l'{who}"}, "English takes"),
        ({"a": "{n, plural, one {{who}}}"}, "other"),
        ({"a": "{n, plural, eins {{who}} other {}}"}, "plural forms"),
        ({"a": "{n} {who"}, "never closes"),
        ({"a": "{n plural} {who}"}, "comma"),
    ],
)
def test_a_faulty_translation_is_noticed(messages, problem):
    [found] = problems(messages, {"a": "{n, plural, one {# for {who}} other {# each}}"})
    assert problem in found


def source_text():
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(SOURCE.rglob("*.ts*")))


def test_every_key_in_the_code_has_a_message():
    code = source_text()
    areas = "|".join({key.partition(".")[0] for key in ENGLISH})
    asked_for = re.findall(r'\bt\(\s*"([^"]+)"', code) + re.findall(rf'"((?:{areas})\.[\w.]*\w)"', code)
    assert len(asked_for) > 100
    absent = {key for key in asked_for if key not in ENGLISH and not key.endswith(FILE_ENDINGS)}
    prefixes = set(re.findall(r"\bt\(\s*`([^`$]+)\$", code))
    absent |= {prefix for prefix in prefixes if not any(key.startswith(prefix) for key in ENGLISH)}
    assert not absent


def test_every_message_is_used():
    code = source_text()
    prefixes = tuple(re.findall(r"`(\w+\.[\w.]*)\$", code))
    unused = {key for key in ENGLISH if f'"{key}"' not in code and not key.startswith(prefixes)}
    assert not unused


def test_every_refusal_of_the_server_has_a_message():
    assert not {f"error.{code}" for code in typing.get_args(ErrorCode)} - ENGLISH.keys()
