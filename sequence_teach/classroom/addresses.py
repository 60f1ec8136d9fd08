"""Reading the addresses that people paste: a repository, a launch link, a hub or a site."""

import re
from urllib.parse import SplitResult, parse_qs, quote, unquote, urlsplit

from ..engine.errors import NotationError
from ..engine.words import quoted
from ..exercises.chapters import CHAPTERS
from ..language import _
from ..progress.host import Host
from .links import BINDER, BINDER_HOSTS, Repository
from .pasted import unwrapped

LONGEST_ADDRESS = 1000
_ON_BINDER = re.compile(
    r"(?:^|/)v2/(gh|gl|git|gist|zenodo|figshare|hydroshare|dataverse|ckan)/(.+)"
)
# Nothing can follow these but a folder: git allows no branch main/x beside main.
_WHOLE_REF = re.compile(r"HEAD|main|master|[0-9a-f]{7,40}")
_SHORT_COMMIT = re.compile(r"[0-9a-f]{7,39}")
# On these hosts a repository is OWNER/NAME, and whatever follows is one of its pages.
_FLAT_HOSTS = "github.com", "codeberg.org", "bitbucket.org"
# A page that names a ref: GitHub's and GitLab's, then Forgejo's and Gitea's.
_VIEW = r"(?:/-)?/(tree|blob|commit|(?:src|raw|commits)/(?:branch|tag|commit))/(.*)"
_BITBUCKET_VIEW = r"/(src|branch|commits)/(.*)"
_HUB_PAGE = re.compile(r"(^|/)(user/[^/]+/(lab|voila)|hub/(lti|lti13|login|home|user-redirect))\b")
# Canvas's pages, and Moodle's.
_CLASS_PAGE = re.compile(
    r"^courses/\d+($|/(assignments|external_tools|files|modules|pages|quizzes)\b)|/view\.php$"
)
_WRAPPERS = "urlpath", "next", "custom_next", "url"  # the names under which a link holds another
_LOOPBACK = re.compile(r"(.*\.)?localhost|127(\.[0-9]+){3}|::1")


def read_repository(text: str, ref: str = "") -> Repository:
    """The repository in an address from a browser or `git remote`, or in a launch link.

    A `ref` overrides the one that the address names. Any password in it is dropped.
    """
    text, launched_ref = _launched_by(unwrapped(text))
    host, path = _address(re.sub(r"^[\w.-]+@([\w.-]+):(?!/)", r"https://\1/", text))
    host = host.removeprefix("www.")
    if f".{host}".endswith(".mybinder.org") or (host not in _FLAT_HOSTS and _HUB_PAGE.search(path)):
        raise _no_repository(_("That is an address on Binder or a hub."))
    if host not in _FLAT_HOSTS and _CLASS_PAGE.search(path):
        raise _no_repository(_("That is a page of a class's site."))
    views = _BITBUCKET_VIEW if host == "bitbucket.org" else _VIEW
    view = re.search(views, path[_owner_ends(host, path) :])
    path = (path.removesuffix(view[0]) if view else path).partition("/-/")[0]
    if host in _FLAT_HOSTS:
        path = "/".join(path.split("/")[:2])
    if not re.fullmatch(r"[\w.~/-]+", path, re.ASCII) or ("/" not in path and "git" in host):
        shown = quoted(f"{host}/{path}")
        raise NotationError(
            _(
                "{address} doesn't name a repository. "
                "Copy its whole address, such as https://github.com/OWNER/NAME.",
                address=shown,
            )
        )
    url = f"https://{host}/{path.removesuffix('.git')}"
    named = ref or launched_ref or (_ref_in(url, view[1], view[2]) if view else "")
    if _SHORT_COMMIT.fullmatch(named) and host not in BINDER_HOSTS.values():
        raise NotationError(
            _(
                "{name} looks like a short commit id, which Binder can look up only on GitHub and "
                "GitLab.com. Give a branch, or all 40 characters of the id.",
                name=named,
            )
        )
    return Repository(url, named or "HEAD")


def _no_repository(cause: str) -> NotationError:
    advice = _("Give the repository's address, such as https://github.com/OWNER/NAME.")
    return NotationError(f"{cause} {advice}")


def _owner_ends(host: str, path: str) -> int:
    """Where to start looking for /tree/ in a path: a repository may be called "tree"."""
    return path.find("/") + 1 if host in _FLAT_HOSTS else 0


def _ref_in(url: str, view: str, rest: str) -> str:
    """The branch, tag or commit in what follows /tree/ or /blob/, where a path may follow it."""
    steps = re.sub(r"^refs/(heads|tags)/", "", rest).split("/")
    if view == "blob":
        steps = steps[:-1] or steps  # the last is the file
    if len(steps) == 1 or _WHOLE_REF.fullmatch(steps[0]):
        return unquote(steps[0])
    first, whole = unquote(steps[0]), unquote("/".join(steps))
    raise NotationError(
        # Translators: {whole} and {first} name git branches. No full stop follows the last address.
        _(
            "That address could mean the branch {whole}, or a folder on the branch {first}. "
            "For the branch {whole}, use {whole_address} instead. "
            "For the branch {first}, use {first_address}",
            whole=whole,
            first=first,
            whole_address=address_of(Repository(url, whole)),
            first_address=address_of(Repository(url, first)),
        )
    )


def _launched_by(link: str) -> tuple[str, str]:
    """The repository and ref of a Binder or nbgitpuller link. Another address stays as it is."""
    parts = _split(link)
    pull = _pulled_by(parts)
    if "repo" in pull:
        return pull["repo"][0], pull.get("branch", ["HEAD"])[0]
    launch = _ON_BINDER.search(parts.path.rstrip("/"))
    if not launch or parts.hostname in BINDER_HOSTS.values():
        return link, ""
    provider, steps = launch[1], launch[2].split("/")
    if provider not in (*BINDER_HOSTS, "git"):
        raise _no_repository(_("That Binder link names no git repository."))
    cut = 2 if provider == "gh" else 1
    where, ref = unquote("/".join(steps[:cut])), unquote("/".join(steps[cut:]))
    return where if provider == "git" else f"https://{BINDER_HOSTS[provider]}/{where}", ref


def _pulled_by(link: SplitResult) -> dict[str, list[str]]:
    """nbgitpuller's query, which may be wrapped in a Binder link, a login page or a Canvas link."""
    query = parse_qs(link.query)
    if link.path.rstrip("/").endswith("git-pull"):
        return query
    inner = next(filter(None, map(query.get, _WRAPPERS)), None)
    found = _pulled_by(_split(inner[0], scheme="")) if inner else {}
    return found and query | found  # unless the inner link was escaped, its branch is out here


def address_of(repository: Repository) -> str:
    """An address that `read_repository` can't mistake: a slash in the branch is written %2F."""
    if repository.ref == "HEAD":
        return repository.url
    return f"{repository.url}/tree/{quote(repository.ref, safe='')}"


def read_setting(saved: str) -> Repository:
    """The repository that the teacher's page saved.

    A saved address never names a folder, so any bare slash in an older one is part of the branch.
    """
    url, found, ref = saved.rpartition("/tree/")
    has_ref = found and url.count("/") > 3
    return read_repository(url, unquote(ref)) if has_ref else read_repository(saved)


def repository_of(host: Host) -> Repository | None:
    """The repository that Binder is running, at this commit so that a push forces no new build."""
    try:
        found = read_repository(host.repository, host.commit)
    except NotationError:
        return None
    return Repository(found.url, found.ref, host.launcher or BINDER)


def binder_link(host: Host, page: str) -> str:
    """To that page of this same course, or nothing if its repository isn't known."""
    repository = repository_of(host)
    return repository.on_binder(page) if repository else ""


def is_loopback(address: str) -> bool:
    """Whether only its own computer can reach it."""
    return bool(_LOOPBACK.fullmatch(_split(address).hostname or ""))


def read_site(text: str) -> str:
    """The static site's own address, which ends in a slash, from that of any page on it."""
    text = unwrapped(text)
    parts, (host, path) = _split(text), _address(text)
    if cause := _why_no_site(parts, path):
        advice = _("Give the address of the course's site, such as https://OWNER.github.io/NAME/.")
        raise NotationError(f"{cause} {advice}")
    folder, _slash, last = parts.path.rpartition("/")
    # Some hosts leave .html out of a page's address.
    pages = {"", "index", *(chapter.notebook for chapter in CHAPTERS.values())}
    folder = folder if last in pages or last.lower().endswith((".html", ".htm")) else parts.path
    is_plain = parts.scheme == "http" or (is_loopback(text) and not re.match(r"\w+://", text))
    return f"{'http' if is_plain else 'https'}://{host}{quote(unquote(folder)).rstrip('/')}/"


def _why_no_site(parts: SplitResult, path: str) -> str:
    host = (parts.hostname or "").removeprefix("www.")
    if parts.scheme not in ("http", "https") or host in (*_FLAT_HOSTS, "gitlab.com"):
        return _("That is a repository, where the course's files are kept.")
    if f".{host}".endswith(".mybinder.org") or _HUB_PAGE.search(path) or path.endswith(".ipynb"):
        return _("That is an address on Binder, a hub or Jupyter.")
    if _CLASS_PAGE.search(path):
        return _("That is a page of Moodle or Canvas.")
    if "@" in parts.netloc:
        return _("That has an email address or a password in it.")
    return _("That has a space in it.") if " " in path else ""


def read_hub(text: str) -> str:
    """The hub's own address, from that of any page on it."""
    text = unwrapped(text)
    host, path = _address(text)
    prefix = re.split(r"(?:^|/)(?:hub|user)(?:/|$)", path)[0]
    scheme = "http" if text.lower().startswith("http://") else "https"
    hub = f"{scheme}://{host}/{quote(prefix)}".rstrip("/")
    if re.search(r"(^|/)hub/lti(13)?/", path):
        raise NotationError(
            _(
                "That is a launch link, which works only inside Canvas or a similar site. Give the "
                "hub's own address, {address}. Pupils must open the hub from that site first, so "
                "that they are signed in when they follow your link.",
                address=hub,
            )
        )
    return hub


def _split(text: str, scheme: str = "https://") -> SplitResult:
    """The parts of an address, which are all empty if the text can't be one."""
    try:
        whole = text if re.match(r"\w+://", text) else scheme + text
        return urlsplit(whole if len(text) <= LONGEST_ADDRESS else "")
    except ValueError:
        return urlsplit("")


def _address(text: str) -> tuple[str, str]:
    parts = _split(text)
    try:
        host, port = parts.hostname or "", parts.port
    except ValueError:
        host = ""
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)+|localhost", host):
        shown = quoted(text.rpartition("@")[2])
        raise NotationError(
            _("{text} is not a web address. It should start with https://.", text=shown)
        )
    if parts.scheme not in ("http", "https", "ssh", "git"):
        raise NotationError(
            _("A web address starts with https://, not {text}.", text=quoted(parts.scheme))
        )
    return f"{host}:{port}" if port and "http" in parts.scheme else host, parts.path.strip("/")
