"""Another version of a built site, with other pages, which needs no second compile."""

import json
import re
from dataclasses import replace
from pathlib import Path

from sequence_teach.progress.host import Host
from sequence_teach.site.build import Site, write_site
from sequence_teach.site.messages import SiteCell, SitePage
from sequence_teach.site.packing import Packed


def retitled(built: Path, title: str, folder: Path) -> Path:
    """Every page has this title, and so none of the earlier version's pages is left."""
    site = _read(built)
    pages = {name: replace(page, title=title) for name, page in site.pages.items()}
    write_site(replace(site, pages=pages), folder)
    return folder


def with_page(built: Path, name: str, cells: list[SiteCell], folder: Path) -> Path:
    site = _read(built)
    write_site(replace(site, pages=site.pages | {name: SitePage(name, False, cells)}), folder)
    return folder


def _read(built: Path) -> Site:
    def files(paths: dict[str, str]) -> dict[str, bytes]:
        return {name: (built / path).read_bytes() for name, path in paths.items()}

    index = (built / "index.html").read_text("utf-8")
    contents = json.loads(re.findall(r'id="site-contents">(.*?)</script>', index)[0])
    downloads = files({name: one["path"] for name, one in contents["downloads"].items()})
    return Site(
        Packed(files(contents["scripts"]), downloads, contents["parts"]),
        {name: SitePage(**json.loads(page)) for name, page in files(contents["pages"]).items()},
        (built / "licences.txt").read_text("utf-8-sig"),
        Host(repository=contents["repository"], commit=contents["commit"], in_browser=True),
    )
