"""The `sequence-teach` command."""

from pathlib import Path

import click

from . import commands
from .launch.folder import default_folder, refresh
from .launch.server import serve


@click.group(invoke_without_command=True, commands=commands.ALL)
@click.option("--lab", is_flag=True, help="Open the notebooks in JupyterLab, with their code.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8888,
    help="The port to try first (8888). If it is taken, a free one is used.",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option(
    "--dir",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where your copy of the notebooks is kept (~/sequence-course).",
)
@click.version_option(package_name="sequence-teach")
def main(lab: bool, port: int, no_browser: bool, folder: Path | None) -> None:
    """Open the Sequence course in your browser. Ctrl-C stops it."""
    if click.get_current_context().invoked_subcommand:
        return
    folder = (folder or default_folder()).expanduser().resolve()
    try:
        for remark in refresh(folder):
            click.echo(remark)
    except OSError as error:
        raise click.ClickException(
            f"Can't put the notebooks in {folder}: {error.strerror}. "
            "Choose another folder with --dir."
        ) from None

    def announce(address: str) -> None:
        click.echo(f"Your notebooks are in {folder}\nThe course is at\n\n    {address}\n")
        click.echo("Keep this window open while you learn. Press Ctrl-C here to stop.")

    serve(folder, lab, port, not no_browser, announce)
    click.echo("The course has stopped.")
