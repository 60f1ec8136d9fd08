"""Links that open the course on its static site, on Binder or on a school's JupyterHub."""

import re
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import TYPE_CHECKING
from urllib.parse import quote, urlencode, urlsplit

from ..exercises.chapters import ASSIGNMENT, CHAPTERS, LIVE, START, TEACHER
from ..language import _

if TYPE_CHECKING:
    import segno

BINDER = "https://mybinder.org"
BINDER_HOSTS = {"gh": "github.com", "gl": "gitlab.com"}
BADGES_START, BADGES_END = "<!-- launch badges -->", "<!-- end of launch badges -->"
_PLAY = re.compile(rf"{BADGES_START}\s*\*\*\[Play[^]]*\]\((\S+)\)")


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

    @property
    def github_site(self) -> str:
        """Where GitHub Pages would publish it, or nothing if it isn't on GitHub."""
        host, _, path = self.url.removeprefix("https://").partition("/")
        owner, _, name = path.partition("/")
        domain = f"{owner.lower()}.github.io"
        folder = "" if name.lower() == domain else f"{name}/"
        return f"https://{domain}/{folder}" if host == "github.com" else ""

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


def on_site(site: str, notebook: str, code: str = "") -> str:
    return site if notebook == START.notebook else f"{site}{notebook}.html{query_of(code)}"


def page_of(
    notebook: str, lab: bool = False, code: str = "", live_class: str = "", site: str = ""
) -> str:
    view = "lab/tree" if lab else "voila/render"
    return f"{view}/{{folder}}notebooks/{notebook}.ipynb{query_of(code, live_class, site)}"


def query_of(code: str, live_class: str = "", site: str = "") -> str:
    """The end of a link, with any assignment's code, live class's address and site's address."""
    values = {"code": code, "class": live_class, "site": site}
    given = {name: value for name, value in values.items() if value}
    return f"?{_query(given)}" if given else ""


def _query(values: dict[str, str]) -> str:
    """Escaped no more than it has to be, since each escape makes the QR code denser."""
    return urlencode(values, safe=":/?=@")


def destinations(code: str = "") -> dict[str, tuple[str, str]]:
    """A dict from each topic to its label and its notebook."""
    places = {topic: (chapter.title, chapter.notebook) for topic, chapter in CHAPTERS.items()}
    places[START.topic] = _("The course"), START.notebook
    first = (
        {ASSIGNMENT.topic: (_("Assignment {code}", code=code), ASSIGNMENT.notebook)} if code else {}
    )
    return first | {topic: place for topic, place in places.items() if topic not in first}


def all_links(
    repository: Repository | None, code: str = "", hub: str = "", site: str = ""
) -> dict[str, dict[str, str]]:
    """Every link, by the label of its destination and then by its route, such as "Binder"."""
    found: dict[str, dict[str, str]] = {}
    for topic, (label, notebook) in destinations(code).items():
        its_code = code if topic == ASSIGNMENT.topic else ""
        found[label] = {"Site": on_site(site, notebook, its_code)} if site else {}
        if not repository:
            continue
        for lab in False, True:
            page = page_of(notebook, lab, its_code, site=site if topic == LIVE.topic else "")
            view = ", JupyterLab" if lab else ""
            found[label][f"Binder{view}"] = repository.on_binder(page)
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


def site_in(readme: str) -> str:
    """The address of the Play link that `with_badges` wrote, if it wrote one."""
    found = _PLAY.search(readme)
    return found[1] if found else ""


def with_badges(readme: str, repository: Repository | None, site: str = "") -> str:
    """The README with a Play link and badges under its first heading, or in their old place."""
    logo, end = f"{BINDER}/badge_logo.svg", "\r\n" if "\r\n" in readme else "\n"
    pages = {
        "The course": page_of(START.notebook),
        "In JupyterLab": page_of(START.notebook, lab=True),
        "For teachers": page_of(TEACHER.notebook),
    }
    badges = [
        f"{label}: [![{label}, on Binder]({logo})]({repository.on_binder(page)})"
        for label, page in pages.items()
        if repository
    ]
    play = f"**[Play it in your browser]({site})**" if site else ""
    paragraphs = (end * 2).join(filter(None, [play, f" ·{end}".join(badges)]))
    block = end.join([BADGES_START, paragraphs, BADGES_END])
    before, found, rest = readme.partition(BADGES_START)
    if found and BADGES_END in rest:
        return before + block + rest.partition(BADGES_END)[2]
    heading = re.match(r"\ufeff?#.*\n", readme)
    if not heading:
        return block + end + readme
    return heading[0] + end + block + end + readme[heading.end() :]
