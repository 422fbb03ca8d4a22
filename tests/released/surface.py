"""All that a program may rely on. To record a release: `python tests/released/surface.py > tests/released/X.Y.Z.txt`.

Each promise is one line, so a later release keeps them if its own lines include them all.
"""

import importlib
import inspect
import io
import json
from contextlib import redirect_stderr, redirect_stdout

import click

from looptutor.rules import built_in_rules
from looptutor.tutor.cli import main
from looptutor.tutor.cli.commands import looptutor

PACKAGES = ("looptutor.puzzles", "looptutor.puzzles.formats", "looptutor.rules", "looptutor.solver")
MASYU = "mashu/5/5/if06943ai"
NEEDS_WHAT_IF, CITES_AN_AREA = "mashu/6/6/0041100c900b", "yajilin/8/8/2221k22f21i10i43a12e21d12j"
NO_SOLUTION, SEVERAL = "w--\n---\n---", "3--\n---\n---"
CALLS = {
    "solve": [[MASYU], [NO_SOLUTION], [SEVERAL]],
    "grade": [[MASYU]],
    "explain": [[MASYU], [NEEDS_WHAT_IF], [CITES_AN_AREA]],
    "hint": [[MASYU]],
    "generate": [["masyu", "--size=5", "--difficulty=easy", "--seed=1"]],
    "rules": [["zero"]],
    "measure": [["yajilin/3/3/i"], ["--size=4", "--count=1", "--seed=1", "--jobs=1"]],
}


def arguments(name, function):
    """A required argument is promised as an optional one is, and `required_arguments` guards against new ones."""
    for index, parameter in enumerate(parameters(function)):
        where = "by name" if parameter.kind is parameter.KEYWORD_ONLY else f"at {index}"
        yield f"argument {name}({parameter.name}) {where}"
        if parameter.default is not parameter.empty:
            yield f"optional {name}({parameter.name})"


def parameters(function):
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return []


def public_objects():
    for package in PACKAGES:
        module = importlib.import_module(package)
        for name in module.__all__:
            value = getattr(module, name)
            yield f"{package}.{name}", value
            own = [base for base in getattr(value, "__mro__", ()) if base.__module__.startswith("looptutor")]
            members = {member for base in own for member in (*vars(base), *inspect.get_annotations(base))}
            for member in sorted(members):
                if not member.startswith("_"):
                    yield f"{package}.{name}.{member}", getattr(value, member, None)


def callables():
    for name, value in public_objects():
        is_ours = getattr(value, "__module__", "").startswith("looptutor")
        if callable(value) and is_ours and not name.endswith(".Band"):  # an enum's signature varies with Python
            yield name, value


def required_arguments():
    for name, value in callables():
        for parameter in parameters(value):
            is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            if parameter.default is parameter.empty and not is_variadic:
                yield name, parameter.name


def flags():
    for name, command in {"": looptutor, **looptutor.commands}.items():
        yield f"command {name}".strip()
        for option in command.params:
            for flag in option.opts if isinstance(option, click.Option) else ():
                yield f"flag {name} {flag}"
                yield from (f"choice {name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))


def fields(path, value):
    if isinstance(value, list):
        for item in value:
            yield from fields(f"{path}[]", item)
    elif isinstance(value, dict) and not path.endswith(".rules"):
        for key, item in value.items():
            yield f"field {path}.{key}"
            yield from fields(f"{path}.{key}", item)


def json_fields():
    for command, calls in CALLS.items():
        for call in calls:
            with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()):
                main([command, *call, "--format=json"])
            yield from fields(command, json.loads(out.getvalue().splitlines()[0]))


def surface():
    return {
        *(f"name {name}" for name, _ in public_objects()),
        *(line for name, value in callables() for line in arguments(name, value)),
        *flags(),
        *json_fields(),
        *(f"rule {rule.id} {genre}" for rule in built_in_rules() for genre in rule.genres),
    }


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
