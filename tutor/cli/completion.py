"""`completion`, and the words that a shell is offered."""

import os

import click
from click.shell_completion import CompletionItem, get_completion_class, shell_complete

from .examples import examples
from .output import output_to

_PROGRAM, _VARIABLE = "looptutor", "_LOOPTUTOR_COMPLETE"


@click.command(
    epilog=examples(
        "looptutor completion bash > looptutor.bash   # source it in ~/.bashrc",
        "looptutor completion zsh > looptutor.zsh     # in ~/.zshrc, after compinit",
        "looptutor completion fish > looptutor.fish   # for ~/.config/fish/completions",
    )
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script for Tab completion in a shell."""
    script = get_completion_class(shell)
    assert script, "click knows these three shells"
    with output_to() as output:
        output.line(script(context.find_root().command, {}, _PROGRAM, _VARIABLE).source())


def answer_shell(program: click.Command) -> int | None:
    """The exit status, if it was the shell that ran us, to ask for completions."""
    request = os.environ.get(_VARIABLE)
    return shell_complete(program, {}, _PROGRAM, _VARIABLE, request) if request else None


def files(_context: click.Context, _parameter: click.Parameter, begun: str) -> list[CompletionItem]:
    return [CompletionItem(begun, type="file")]


def genres(_context: click.Context, _parameter: click.Parameter, begun: str) -> list[str]:
    from ...puzzles.genres import GENRES

    return [genre for genre in GENRES if genre.startswith(begun)]


def rule_ids(_context: click.Context, _parameter: click.Parameter, begun: str) -> list[str]:
    """Only the built-in ones: a press of Tab should not run a plug-in's code."""
    from ...rules.core.registry import built_in_rules

    return [rule.id for rule in built_in_rules().assuming_unique() if rule.id.startswith(begun)]
