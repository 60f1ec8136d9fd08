"""The subcommands, for teachers and for the repository's owner. None of them starts a server."""

import io
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from .classroom import addresses
from .classroom import links as linking
from .classroom.assignment import from_code
from .classroom.exports import links_html, report_files
from .classroom.inbox import open_path
from .classroom.inbox.found import REPORT_NAME
from .classroom.own_lessons import OwnLessons
from .classroom.pages.assigning import has_code_to_write
from .classroom.pasted import code_in
from .classroom.report import Report
from .engine.errors import SequenceError
from .engine.files import decoded, read_bytes
from .engine.words import printable
from .exercises.chapters import ASSIGNMENT, START, shipped
from .exercises.exercise import Reading
from .exercises.goals.questions import Question
from .language import ENGLISH, speaking, spelled
from .launch.environment import this_host
from .puzzles.files import A_FILE, LARGEST_FILE, LessonFile
from .puzzles.proving import doubts_about
from .puzzles.written_lesson import ONLY_WORDS, Fault, proved_steps


def _counted(count: int, noun: str) -> str:
    """The command's own output is in English."""
    with speaking(ENGLISH):
        return f"one {noun}" if count == 1 else f"{spelled(count) if count else 'no'} {noun}s"


class Command(click.Command):
    def invoke(self, ctx: click.Context) -> object:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # not every console has the suits
        try:
            return super().invoke(ctx)
        except SequenceError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"Can't use {error.filename}: {error.strerror}.") from None


@click.command(cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
def check(file: Path) -> None:
    """Prove the lesson or puzzles in FILE, and print each answer or fault."""
    saved = decoded(read_bytes(file, LARGEST_FILE, A_FILE))
    if saved.code_page:
        click.secho(printable(saved.note(str(file))), fg="yellow")
    lesson, proved, faults = LessonFile(saved.text), 0, 0
    if lesson.code:
        from_code(lesson.code)
    for found in proved_steps(lesson.tables):
        if isinstance(found, Fault):
            faults += 1
            click.secho(str(found), fg="red")
        elif isinstance(found.step, Reading):
            click.echo(f"{found.name}: words")
        else:
            proved += 1
            exercise = found.step.exercise
            first = exercise.steps[0]
            goal = first.asked_of(exercise.position.view())
            if isinstance(goal, Question):
                answer = " or ".join(map(goal.label, goal.right_answers))
                click.echo(f"{found.name}: a question, whose answer is “{answer}”")
            else:
                answers = ", ".join(map(str, first.answers or goal.answers))
                click.echo(f"{found.name}: {first.goal} by {answers}")
            for doubt in doubts_about(exercise):
                click.secho(f"  Note: {doubt}", fg="yellow")
    if not (proved or faults):
        raise click.ClickException(ONLY_WORDS)
    noun = "puzzle" if all("puzzle" in table for table in lesson.tables) else "exercise"
    click.echo(f"{_counted(proved, noun).capitalize()} proved, {_counted(faults, 'fault')}.")
    sys.exit(1 if faults else 0)


@click.command(cls=Command)
@click.argument("repo_url", required=False)
@click.option(
    "--ref", default="", help="A branch, tag or commit. A commit never needs a new build."
)
@click.option("--code", default="", help="An assignment's code, to link to as well.")
@click.option("--hub", default="", help="A JupyterHub's address, for nbgitpuller links to it.")
@click.option("--site", default="", help="The static site's address, for links that open there.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a page with a QR code and a copy button for each link.",
)
def links(
    repo_url: str | None, ref: str, code: str, hub: str, site: str, html: Path | None
) -> None:
    """Print the links that open the course from REPO_URL.

    On Binder, or with --site, you can leave REPO_URL out.
    """
    running = addresses.repository_of(this_host())
    repository = addresses.read_repository(repo_url, ref) if repo_url else running
    if repository:
        repository = replace(repository, ref=ref or repository.ref)
    elif hub or ref:
        raise click.UsageError("--hub and --ref need the web address of the course's repository.")
    elif not site:
        raise click.UsageError("Give the web address of the course's repository, or --site.")
    code, hub = code and from_code(code_in(code)).code, hub and addresses.read_hub(hub)
    found = linking.all_links(repository, code, hub, site and addresses.read_site(site))
    for label, ways in found.items():
        click.echo("\n".join([label, *(f"  {way + ':':<24}{link}" for way, link in ways.items())]))
    if site and code and has_code_to_write(from_code(code)):
        click.secho("This work has code to write, which pupils can't do on the site.", fg="yellow")
    label = linking.destinations(code)[(ASSIGNMENT if code else START).topic][0]
    _print_qr_code(label, found[label]["Site" if site else "Hub" if hub else "Binder"])
    if html:
        html.write_text(links_html(found), "utf-8")


def _print_qr_code(label: str, link: str) -> None:
    if not "▀".encode(sys.stdout.encoding, errors="ignore"):
        click.echo("\nA QR code can't be drawn here. For a page of them, add --html FILE.")
        return
    click.echo(f"\n{label}, as a QR code:")
    for line in linking.qr_lines(link):
        # Black on white whatever the theme, which can change only colours 0 to 15.
        click.secho(line, fg=16, bg=231)


@click.command(cls=Command)
@click.argument("readme", type=click.Path(dir_okay=False, path_type=Path), default="README.md")
@click.option("--remote", default="origin", help="The git remote that is public (origin).")
@click.option("--site", default="", help="The published site's address (the remote's github.io).")
def badges(readme: Path, remote: str, site: str) -> None:
    """Write a Play link and Binder's launch badges into the README, from the git remote.

    Without --site, the Play link is written only once the site answers on GitHub Pages.
    """
    site = site and addresses.read_site(site)
    text = readme.read_bytes().decode(errors="surrogateescape")
    ask = ["git", "remote", "get-url", "--", remote]
    answer = subprocess.run(ask, cwd=readme.parent, capture_output=True, text=True, check=False)
    if answer.returncode and not site:
        raise click.ClickException(
            f"There is no git remote called {remote} here. Publish the repository, "
            f"and add its address with: git remote add {remote} ADDRESS"
        )
    repository = None if answer.returncode else addresses.read_repository(answer.stdout)
    usual = repository.github_site if repository else ""
    site = site or (usual if usual and is_published(usual) else linking.site_in(text))
    written = linking.with_badges(text, repository, site)
    readme.write_bytes(written.encode(errors="surrogateescape"))
    if repository:
        click.echo(f"Wrote the badges for {repository.url} into {readme}.")
    if site:
        click.echo(f"Wrote a Play link to {site} into {readme}.")
    elif usual:
        click.echo(
            f"There is no Play link, since the course doesn't answer at {usual}. Publish it with "
            "GitHub Pages and run this again, or give its address with --site."
        )
    else:
        click.echo("For a Play link too, publish the site and give its address with --site.")


def is_published(site: str) -> bool:
    """It asks for a page of ours, since GitHub Pages may be showing only the README."""
    from http.client import HTTPException
    from urllib.request import urlopen

    try:
        with urlopen(linking.on_site(site, ASSIGNMENT.notebook), timeout=10):
            return True
    except (OSError, HTTPException):
        return False


@click.command(cls=Command)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write the report (FOLDER).",
)
def report(folder: Path, out: Path | None) -> None:
    """Judge the hand-ins in FOLDER, and write the class report as a web page, .xlsx and CSV.

    FOLDER may also be one file, such as a zip, a form's answers or a mailbox. For your own
    lesson, add the assignment's file.
    """
    base, made, found = folder if folder.is_dir() else folder.parent, Report(), open_path(folder)
    with click.progressbar(found, label="Judging", file=sys.stderr, update_min_steps=10) as bar:
        for one in bar:
            made.add(one)
    for note in made.notes:
        click.secho(note, fg="yellow")
    for source, cause in made.skipped:
        click.secho(printable(f"Skipped {source}: {cause}"), fg="yellow")
    sheets, own = made.sheets(), OwnLessons(made.pupils())
    if not (sheets or own.rows):
        raise click.ClickException(f"There are no hand-ins to report in {folder}.")
    for sheet in sheets:
        reteach = (
            "; ".join(printable(chapter.title) for chapter, _, _ in sheet.to_reteach) or "nothing"
        )
        click.echo(
            f"{sheet.assignment.key}: {_counted(len(sheet.rows), 'pupil')}. To reteach: {reteach}."
        )
    if own.rows:
        click.echo(f"On their own, pupils have begun {_counted(len(own.chapters), 'lesson')}.")
    (out := out or base).mkdir(parents=True, exist_ok=True)
    for kind, content in report_files(made).items():
        raw = content if isinstance(content, bytes) else content.encode(errors="replace")
        (path := out / f"{REPORT_NAME}.{kind}").write_bytes(raw)
        click.echo(f"Wrote {path}")
    click.echo("Moves are judged again, but this is no exam security: answers can be copied.")


@click.command(cls=Command)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--repo",
    default="",
    help="The course's public repository, for links to Binder (the git remote origin).",
)
def site(folder: Path, repo: str) -> None:
    """Write the whole course into FOLDER as a static site, which any web host can serve.

    It needs Node.js, and fetches Python for the browser with npm and pip.
    """
    from .site.build import build

    repository = addresses.read_repository(repo) if repo else _origin()
    size = build(folder, repository, click.echo)
    click.echo(
        f"Its links to Binder open {repository.url}."
        if repository
        else "It has no links to Binder. To get them, give the repository with --repo."
    )
    click.echo(
        f"Wrote the site into {folder} ({size / 1e6:.0f} MB). To try it, run\n\n"
        f'    python -m http.server --bind 127.0.0.1 --directory "{folder}"\n\n'
        "and open http://127.0.0.1:8000."
    )


def _origin() -> linking.Repository | None:
    """Where the course was cloned from. Its environment may be inside some other repository."""

    def git(*ask: str) -> str:
        return subprocess.run(["git", *ask], cwd=shipped(), capture_output=True, text=True).stdout

    with suppress(OSError, SequenceError):
        if git("ls-files", f":/notebooks/{START.link}"):
            return addresses.read_repository(git("remote", "get-url", "origin"))
    return None


ALL = [check, links, badges, report, site]
