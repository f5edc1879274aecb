"""Tab completion for the shell."""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that makes Tab complete winded's commands.

    For bash, put this in ~/.bashrc: eval "$(winded completion bash)"
    """
    script = get_completion_class(shell)
    assert script is not None
    click.echo(
        script(
            click.get_current_context().find_root().command, {}, "winded", "_WINDED_COMPLETE"
        ).source()
    )
