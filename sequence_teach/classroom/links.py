"""Links that open the course on Binder or on a school's JupyterHub."""

import re
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import TYPE_CHECKING
from urllib.parse import quote, urlencode, urlsplit

from ..exercises.chapters import ASSIGNMENT, CHAPTERS, START, TEACHER

if TYPE_CHECKING:
    import segno

BINDER = "https://mybinder.org"
BINDER_HOSTS = {"gh": "github.com", "gl": "gitlab.com"}
BADGES_START, BADGES_END = "<!-- launch badges -->", "<!-- end of launch badges -->"


@dataclass(frozen=True)
class Repository:
    url: str
    ref: str = "HEAD"
    binder: str = BINDER

    def abbreviated(self) -> "Repository":
        """With a short commit id, on the hosts where Binder can look one up."""
        can = urlsplit(self.url).netloc in BINDER_HOSTS.values()
        is_commit = re.fullmatch(r"[0-9a-f]{40}", self.ref)
        return replace(self, ref=self.ref[:12]) if can and is_commit else self

    def on_binder(self, page: str) -> str:
        parts = urlsplit(self.url)
        path = parts.path.strip("/")
        spec = {"github.com": f"gh/{path}", "gitlab.com": f"gl/{quote(path, safe='')}"}.get(
            parts.netloc, f"git/{quote(self.url, safe='')}"
        )
        query = _query({"urlpath": page.format(folder="")})
        return f"{self.binder}/v2/{spec}/{quote(self.ref, safe='')}?{query}"

    def on_hub(self, hub: str, page: str) -> str:
        """An nbgitpuller link to the page. It follows a branch, and can't name a commit."""
        query = {"repo": self.url, "urlpath": page.format(folder=f"{self.url.rpartition('/')[2]}/")}
        if not re.fullmatch(r"HEAD|[0-9a-f]{7,40}", self.ref):
            query["branch"] = self.ref
        return f"{hub}/hub/user-redirect/git-pull?{_query(query)}"


def page_of(notebook: str, lab: bool = False, code: str = "", live_class: str = "") -> str:
    view = "lab/tree" if lab else "voila/render"
    return f"{view}/{{folder}}notebooks/{notebook}.ipynb{query_of(code, live_class)}"


def query_of(code: str, live_class: str) -> str:
    """The end of a link, with an assignment's code and a live class's address if it has them."""
    given = {name: value for name, value in (("code", code), ("class", live_class)) if value}
    return f"?{_query(given)}" if given else ""


def _query(values: dict[str, str]) -> str:
    """Escaped no more than it has to be, since each escape makes the QR code denser."""
    return urlencode(values, safe=":/?=@")


def destinations(code: str = "") -> dict[str, tuple[str, str]]:
    """A dict from each topic to its label and its notebook."""
    places = {topic: (chapter.title, chapter.notebook) for topic, chapter in CHAPTERS.items()}
    places[START.topic] = "The course", START.notebook
    first = {ASSIGNMENT.topic: (f"Assignment {code}", ASSIGNMENT.notebook)} if code else {}
    return first | {topic: place for topic, place in places.items() if topic not in first}


def all_links(repository: Repository, code: str = "", hub: str = "") -> dict[str, dict[str, str]]:
    """Every link, by the label of its destination and then by its route, such as "Binder"."""
    found: dict[str, dict[str, str]] = {}
    for topic, (label, notebook) in destinations(code).items():
        for lab in False, True:
            page = page_of(notebook, lab, code if topic == ASSIGNMENT.topic else "")
            view = ", JupyterLab" if lab else ""
            found.setdefault(label, {})[f"Binder{view}"] = repository.on_binder(page)
            if hub:
                found[label][f"Hub{view}"] = repository.on_hub(hub, page)
    return found


def qr_code(link: str) -> "segno.QRCode":
    import segno  # no learner's page needs it

    return segno.make(link, micro=False)


def qr_lines(link: str) -> list[str]:
    """A QR code for a terminal, with its dark squares as ink and two rows of them to a line."""
    rows = [*qr_code(link).matrix_iter()]
    blocks = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])  # the first row is margin
    return ["".join(blocks[two] for two in zip(*pair, strict=True)) for pair in pairs]


def with_badges(readme: str, repository: Repository) -> str:
    """The README with launch badges under its first heading, or in place of its old ones."""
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
    if not heading:
        return block + end + readme
    return heading[0] + end + block + end + readme[heading.end() :]
