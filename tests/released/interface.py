"""The names and commands that the manual shows, as data, to hold today's against a release's."""

import dataclasses
import enum
import inspect
import re
from functools import cache
from importlib import import_module

FIRST_PARTY = ("host.", "tools.")
_PLAIN = (type(None), bool, int, float, str, bytes, tuple, range)
_BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_GATHERING = ("VAR_POSITIONAL", "VAR_KEYWORD")


def describe(name):
    """What a program can rely on in `module:attribute.member`."""
    *owner, thing = _path_to(name)
    if not callable(thing):
        is_constant = not inspect.isclass(owner[-1]) or name.rpartition(".")[2].isupper()
        return {"value": _value(thing)} if is_constant else {}
    description = {}
    if inspect.isclass(thing):
        description["bases"] = sorted(
            base.__name__ for base in thing.__mro__[1:] if _is_public(base.__name__)
        )
    if inspect.isfunction(_initialiser(thing)):
        description["parameters"] = [
            [each.name, each.kind.name, _default(each)]
            for each in inspect.signature(thing).parameters.values()
        ]
    return description


def broken_promises(name, released):
    """How a name now fails a program that was written against its released description."""
    try:
        today = describe(name)
    except (AttributeError, ImportError):
        return [f"{name} is gone"]
    faults = [
        f"is no longer a {base}"
        for base in released.get("bases", [])
        if base not in today.get("bases", [])
    ]
    if released.get("value") not in (None, today.get("value")):
        faults.append(f"was {released['value']}, and is {today.get('value')}")
    if "parameters" in released:
        faults += _broken_calls(released["parameters"], today.get("parameters", []))
    return [f"{name} {fault}" for fault in faults]


def describe_commands(module):
    """Each command of a command line, with its arguments, its flags and their defaults."""
    found, waiting = {}, [(module, import_module(module).app)]
    while waiting:
        name, command = waiting.pop()
        found[name] = [
            [
                each.opts if each.param_type_name == "option" else [],
                "required" if each.required else _value(each.to_info_dict()["default"]),
            ]
            for each in command.params
        ]
        words = command.list_commands(None) if hasattr(command, "commands") else []
        waiting += [(f"{name} {word}", command.get_command(None, word)) for word in words]
    return dict(sorted(found.items()))


def broken_commands(released, today):
    """Flags may be added, and what was required may gain a default."""
    for name, parameters in released.items():
        if name not in today:
            yield f"{name} is gone"
            continue
        places = [default for flags, default in today[name] if not flags]
        options = {flag: default for flags, default in today[name] for flag in flags}
        for flags, default in parameters:
            now = [options.pop(flag, "gone") for flag in flags] or [
                places.pop(0) if places else "gone"
            ]
            if any(each != default and (default != "required" or each == "gone") for each in now):
                yield f"{name} {' '.join(flags) or 'argument'}: was {default}, and is {now[0]}"
        if "required" in (*places, *options.values()):
            yield f"{name} requires something new"


def _broken_calls(released, today):
    now = {name: (place, kind, default) for place, (name, kind, default) in enumerate(today)}
    for place, (name, kind, default) in enumerate(released):
        if name not in now:
            yield f"has lost its argument {name}"
            continue
        new_place, new_kind, new_default = now.pop(name)
        if kind in _BY_PLACE and (new_place, new_kind) != (place, kind):
            yield f"has moved its argument {name}"
        if default not in ("required", new_default):
            yield f"has changed the default of {name} from {default} to {new_default}"
    yield from (f"requires {name}" for name, (*_, default) in now.items() if default == "required")


def _path_to(name):
    module, _, attributes = name.partition(":")
    path = [import_module(module)]
    for attribute in attributes.split("."):
        is_field = inspect.isclass(path[-1]) and attribute in _fields(path[-1])
        path.append(None if is_field else getattr(path[-1], attribute))
    return path


@cache
def _fields(owner):
    """What each instance has: a dataclass's fields, and what the constructors assign."""
    names = (
        {each.name for each in dataclasses.fields(owner)}
        if dataclasses.is_dataclass(owner)
        else set()
    )
    for base in filter(_is_ours, owner.__mro__):
        names |= set(
            re.findall(r"^ +self\.([a-z]\w*)(?:: [^=]+)? = ", inspect.getsource(base), re.M)
        )
    return names


def _initialiser(thing):
    if inspect.isclass(thing) and not issubclass(thing, enum.Enum):
        return thing.__new__ if issubclass(thing, tuple) else thing.__init__
    return getattr(thing, "__func__", thing)


def _default(parameter):
    if parameter.kind.name in _GATHERING:
        return "optional"
    return "required" if parameter.default is parameter.empty else _value(parameter.default)


def _value(value):
    value = value.value if isinstance(value, enum.Enum) else value
    return repr(value) if isinstance(value, _PLAIN) else "an object"


def _is_ours(thing):
    return thing.__module__.startswith(FIRST_PARTY)


def _is_public(name):
    return not name.startswith("_")
