"""Merge the user's settings over the defaults, and refuse bad ones before any job starts."""

import difflib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from proofprobe.workflow.layout import ROOT

Config = dict[str, Any]
CLASSIFIERS = ("resencoder", "nli", "hybrid")


class ConfigError(ValueError):
    """The settings cannot be used."""


def merge(base: Config, changes: Config) -> Config:
    """`base` with `changes` applied at every depth. Null in place of a mapping removes it."""
    merged = dict(base)
    for key, value in changes.items():
        if not isinstance(base.get(key), dict) or not isinstance(value, dict | None):
            merged[key] = value
        elif value is None:
            del merged[key]
        else:
            merged[key] = merge(base[key], value)
    return merged


def complete(changes: Config) -> Config:
    """The checked settings that result from the user's changes to the defaults."""
    parts = [p for p in ROOT.glob("config/parts/*.yaml") if ".demo." not in p.name]
    config = merge(_read([*parts, *ROOT.glob("config/config.yaml")]), changes)
    check(config)
    return config


def for_demo(config: Config) -> Config:
    """The demo's settings: its own data sets, and its changes over everything else."""
    changes = _read([*ROOT.glob("config/parts/*.demo.yaml"), ROOT / "config/demo.yaml"])
    demo = merge(config | {"datasets": {}}, changes)
    check(demo)
    return demo


def check(config: Config) -> None:
    """Raise a ConfigError that lists every unknown key and bad value."""
    schema = _read(ROOT.glob("config/schemas/*.yaml")) | {"additionalProperties": False}
    errors = Draft202012Validator(schema).iter_errors(config)
    if faults := [_describe(best_match([error])) for error in errors]:
        raise ConfigError("The config is not valid:\n  " + "\n  ".join(faults))


def _describe(error: ValidationError) -> str:
    place = ".".join(map(str, error.absolute_path)) or "top level"
    if error.validator != "additionalProperties":
        return f"{place}: {error.message}"
    known = error.schema.get("properties", {})  # type: ignore[union-attr]
    return "; ".join(_unknown(place, error.instance, known))  # type: ignore[arg-type]


def _unknown(place: str, names: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    choices = list(known)
    for name in names:
        if name not in choices:
            close = difflib.get_close_matches(str(name).lower(), choices, n=1)
            hint = f"did you mean {close[0]!r}?" if close else f"known: {', '.join(choices)}"
            yield f"{place}: {name!r} is unknown ({hint})"


def _read(paths: Iterable[Path]) -> Config:
    config: Config = {}
    for path in sorted(paths):
        config |= {
            key: config.get(key, {}) | value if isinstance(value, dict) else value
            for key, value in (yaml.load(path.read_bytes(), yaml.CSafeLoader) or {}).items()
        }
    return config
