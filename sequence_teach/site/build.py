"""Write the course as a static site."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ..classroom.links import Repository
from ..engine.errors import SequenceError
from ..exercises.chapters import shipped
from ..language import speaking
from ..language.catalogs import offered
from ..progress.host import Host
from . import fetching
from .files import HASHED, SERVICE_WORKER, site_files
from .licences import licences
from .messages import SitePage
from .packing import Packed, pack
from .pages import read_page

Say = Callable[[str], object]


@dataclass(frozen=True)
class Site:
    python: Packed
    pages: dict[str, dict[str, SitePage]]  # by language, and then by notebook
    licences: str
    host: Host


def build(folder: Path, repository: Repository | None, say: Say) -> int:
    """Returns the site's size in bytes."""
    _check_is_free(folder)
    folder.mkdir(parents=True, exist_ok=True)  # so that a bad place is refused before the wait
    site = make_site(repository, say)
    say("5 of 5: Writing the files")
    return write_site(site, folder)


def make_site(repository: Repository | None, say: Say) -> Site:
    url, ref = (repository.url, repository.ref) if repository else ("", "")
    host = Host(repository=url, commit=ref, in_browser=True)
    node, npm = fetching.find_node()
    with TemporaryDirectory() as temporary, ThreadPoolExecutor() as meanwhile:
        work = Path(temporary)
        say("1 of 5: Fetching Pyodide with npm")
        pyodide = fetching.npm_package(npm, "pyodide", work)
        spdx = fetching.npm_package(npm, "spdx-license-list", work)
        say("2 of 5: Fetching Python's libraries with pip")
        wheels = fetching.wheels(work)
        packing = meanwhile.submit(pack, node, pyodide, wheels, work)
        say("3 of 5: Working out each lesson's first screens")
        pages = {code: _pages_in(code, host) for code in offered()}
        say("4 of 5: Compiling Python for the browser, which takes about half a minute")
        return Site(packing.result(), pages, licences(spdx, wheels), host)


def _pages_in(code: str, host: Host) -> dict[str, SitePage]:
    with speaking(code):
        return {path.stem: read_page(path, host) for path in sorted(shipped().glob("*.ipynb"))}


def write_site(site: Site, folder: Path) -> int:
    """In place of an earlier version. Whatever else is in the folder, such as a CNAME, stays."""
    files = site_files(site.python, site.pages, site.licences, site.host)
    (folder / HASHED).mkdir(parents=True, exist_ok=True)
    earlier = _files_of_the_site_in(folder)
    for path, content in files.items():
        (folder / path).write_bytes(content)
    for path in earlier - files.keys():
        (folder / path).unlink()
    return sum(map(len, files.values()))


def _files_of_the_site_in(folder: Path) -> set[str]:
    """Those that its service worker lists."""
    if not (folder / SERVICE_WORKER).exists():
        return set()
    listing = (folder / SERVICE_WORKER).read_bytes()
    paths = [*folder.glob("*"), *folder.glob(f"{HASHED}/*")]
    names = (path.relative_to(folder).as_posix() for path in paths)
    return {name for name in names if f'{{"url":"{name}",'.encode() in listing}


def _check_is_free(folder: Path) -> None:
    ours = _files_of_the_site_in(folder)
    pages = (f"{notebook.stem}.html" for notebook in shipped().glob("*.ipynb"))
    for name in "index.html", "manifest.json", "licences.txt", *pages, SERVICE_WORKER:
        if (folder / name).exists() and name not in ours and not (ours and name == SERVICE_WORKER):
            raise SequenceError(
                f"{folder} already has a file called {name}, which the site would replace. "
                "Choose a new or empty folder."
            )
