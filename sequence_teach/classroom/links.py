"""Links that open the course on Binder or on a school's JupyterHub."""

import os
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, urlencode, urlsplit

from ..engine.errors import NotationError
from ..engine.words import quoted
from ..teaching.course import ASSIGNMENT, CHAPTERS, START, TEACHER

if TYPE_CHECKING:
    import segno

BINDER = "https://mybinder.org"
BADGES_START, BADGES_END = "<!-- launch badges -->", "<!-- end of launch badges -->"


@dataclass(frozen=True)
class Repository:
    url: str
    ref: str = "HEAD"
    binder: str = BINDER

    def on_binder(self, page: str) -> str:
        parts = urlsplit(self.url)
        path = parts.path.strip("/")
        spec = {"github.com": f"gh/{path}", "gitlab.com": f"gl/{quote(path, safe='')}"}.get(
            parts.netloc, f"git/{quote(self.url, safe='')}"
        )
        query = urlencode({"urlpath": page.format(folder="")})
        return f"{self.binder}/v2/{spec}/{quote(self.ref, safe='')}?{query}"

    def on_hub(self, hub: str, page: str) -> str:
        """By nbgitpuller, which follows a branch and can't take a commit."""
        query = {"repo": self.url, "urlpath": page.format(folder=f"{self.url.rpartition('/')[2]}/")}
        if not re.fullmatch(r"HEAD|[0-9a-f]{7,40}", self.ref):
            query["branch"] = self.ref
        return f"{hub}/hub/user-redirect/git-pull?{urlencode(query)}"


def page_of(notebook: str, lab: bool = False, code: str = "") -> str:
    view = "lab/tree" if lab else "voila/render"
    return f"{view}/{{folder}}notebooks/{notebook}.ipynb" + f"?code={code}" * bool(code)


def destinations(code: str = "") -> dict[str, tuple[str, str]]:
    """By topic: a label and the notebook."""
    places = {topic: (chapter.title, chapter.notebook) for topic, chapter in CHAPTERS.items()}
    places[START.topic] = "The course", START.notebook
    first = {ASSIGNMENT.topic: (f"Assignment {code}", ASSIGNMENT.notebook)} if code else {}
    return first | {topic: place for topic, place in places.items() if topic not in first}


def all_links(repository: Repository, code: str = "", hub: str = "") -> dict[str, dict[str, str]]:
    """By where each leads, and then by the way there."""
    found: dict[str, dict[str, str]] = {}
    for topic, (label, notebook) in destinations(code).items():
        for lab in False, True:
            page, view = (
                page_of(notebook, lab, code * (topic == ASSIGNMENT.topic)),
                ", JupyterLab" * lab,
            )
            found.setdefault(label, {})[f"Binder{view}"] = repository.on_binder(page)
            if hub:
                found[label][f"Hub{view}"] = repository.on_hub(hub, page)
    return found


def qr_code(link: str) -> "segno.QRCode":
    import segno  # no learner's page needs it

    return segno.make(link, micro=False)


def read_repository(text: str, ref: str = "") -> Repository:
    """An address as a browser or `git remote` shows it. Any password in it is dropped."""
    host, path = _address(re.sub(r"^[\w.-]+@([\w.-]+):(?!/)", r"https://\1/", text.strip()))
    host = host.removeprefix("www.")
    path, *rest = re.split(r"(?:/-)?/(?:tree|blob|commit)/", path, maxsplit=1)
    if host == "github.com":
        path = "/".join(path.split("/")[:2])
    if not re.fullmatch(r"[\w.~/-]+", path, re.ASCII) or ("/" not in path and "git" in host):
        raise NotationError(
            f"{quoted(f'{host}/{path}')} doesn't name a repository. Copy its whole address, "
            "such as https://github.com/OWNER/NAME."
        )
    named = unquote(rest[0].partition("/")[0]) if rest else ""
    return Repository(f"https://{host}/{path.removesuffix('.git')}", ref or named or "HEAD")


def read_hub(text: str) -> str:
    """The hub's own address, from that of any page on it."""
    host, path = _address(text.strip())
    prefix = re.split(r"(?:^|/)(?:hub|user)(?:/|$)", path)[0]
    scheme = "http" if text.strip().lower().startswith("http://") else "https"
    return f"{scheme}://{host}/{quote(prefix)}".rstrip("/")


def _address(text: str) -> tuple[str, str]:
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        host = ""
    if len(text) > 300 or not re.fullmatch(r"[\w-]+(\.[\w-]+)+|localhost", host):
        shown = quoted(text.rpartition("@")[2])
        raise NotationError(f"{shown} is not a web address. It should start with https://.")
    if parts.scheme not in ("http", "https", "ssh", "git"):
        raise NotationError(f"A web address starts with https://, not {quoted(parts.scheme)}.")
    return host + f":{port}" * bool(port and "http" in parts.scheme), parts.path.strip("/")


def this_binder() -> Repository | None:
    """The very commit that is running, so that a later push makes nobody wait for a build."""
    commit = os.environ.get("BINDER_PERSISTENT_REQUEST") or os.environ.get("BINDER_REF_URL", "")
    try:
        found = read_repository(os.environ.get("BINDER_REPO_URL", ""), commit.rpartition("/")[2])
    except NotationError:
        return None
    return Repository(
        found.url, found.ref, os.environ.get("BINDER_LAUNCH_HOST", BINDER).rstrip("/")
    )


def with_badges(readme: str, repository: Repository) -> str:
    """Under the first heading, or in place of those that are there."""
    logo, end = f"{BINDER}/badge_logo.svg", "\r\n" if "\r\n" in readme else "\n"
    pages = {
        "The course": page_of(START.notebook),
        "In JupyterLab": page_of(START.notebook, lab=True),
        "For teachers": page_of(TEACHER.notebook),
    }
    badges = [
        f"{label}: [![{label}, on Binder]({logo})]({repository.on_binder(page)})"
        for label, page in pages.items()
    ]
    block = end.join([BADGES_START, f" ·{end}".join(badges), BADGES_END])
    before, found, rest = readme.partition(BADGES_START)
    if found and BADGES_END in rest:
        return before + block + rest.partition(BADGES_END)[2]
    heading = re.match(r"\ufeff?#.*\n", readme)
    cut = heading.end() if heading else 0
    return readme[:cut] + end * bool(cut) + block + end + readme[cut:]
