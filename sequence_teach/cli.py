"""The `sequence-teach` command."""

import os
from pathlib import Path

import click

from . import commands
from .language import ENGLISH, language, listing
from .language.catalogs import offered, remarks
from .language.choice import DEFAULT, offered_as
from .language.po_files import OWN_FOLDER, own_folder
from .launch.folder import default_folder, refresh, refresh_translations
from .launch.server import FIRST_NOTEBOOK, serve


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
@click.option(
    "--language",
    "wish",
    metavar="CODE",
    envvar=DEFAULT,
    help="The language for anyone who hasn't chosen their own, such as es (their browser's).",
)
@click.version_option(package_name="sequence-teach")
def main(lab: bool, port: int, no_browser: bool, folder: Path | None, wish: str | None) -> None:
    """Open the Sequence course in your browser. Ctrl-C stops it."""
    for remark in remarks():
        click.echo(remark, err=True)
    if catalogs := own_folder():
        os.environ[OWN_FOLDER] = str(catalogs)  # since kernels start in another folder
    if wish:
        os.environ[DEFAULT] = _offered(wish)  # kernels inherit it
    if click.get_current_context().invoked_subcommand:
        return
    folder = (folder or default_folder()).expanduser().resolve()
    translated = lab and language() != ENGLISH  # the app view translates as it shows
    try:
        for remark in *refresh(folder), *(refresh_translations(folder) if translated else ()):
            click.echo(remark)
    except OSError as error:
        raise click.ClickException(
            f"Can't put the notebooks in {folder}: {error.strerror}. "
            "Choose another folder with --dir."
        ) from None

    def announce(address: str) -> None:
        click.echo(f"Your notebooks are in {folder}\nThe course is at\n\n    {address}\n")
        click.echo("Keep this window open while you learn. Press Ctrl-C here to stop.")

    first = f"{language()}/{FIRST_NOTEBOOK}" if translated else FIRST_NOTEBOOK
    page = f"lab/tree/{first}" if lab else f"voila/render/{first}"
    serve(folder, page, port, not no_browser, announce)
    click.echo("The course has stopped.")


def _offered(wish: str) -> str:
    if code := offered_as(wish):
        return code
    choices = listing(offered(), "or", ENGLISH)
    refusal = f"The course isn't offered in {wish!r}. Choose {choices}."
    raise click.BadParameter(refusal, param_hint="--language")
