"""Another version of a built site, with other pages, which needs no second compile."""

import json
import re
from dataclasses import replace
from pathlib import Path

from sequence_teach.progress.host import Host
from sequence_teach.site.build import Site, write_site
from sequence_teach.site.fetched_catalogs import download_of
from sequence_teach.site.messages import SiteCell, SitePage
from sequence_teach.site.packing import Packed


def retitled(built: Path, title: str, folder: Path) -> Path:
    """Every page has this title, and so none of the earlier version's pages is left."""
    site = _read(built)
    pages = {
        code: {name: replace(page, title=title) for name, page in own.items()}
        for code, own in site.pages.items()
    }
    write_site(replace(site, pages=pages), folder)
    return folder


def with_page(built: Path, name: str, cells: list[SiteCell], folder: Path) -> Path:
    site = _read(built)
    pages = {code: own | {name: SitePage(name, False, cells)} for code, own in site.pages.items()}
    write_site(replace(site, pages=pages), folder)
    return folder


def _read(built: Path) -> Site:
    def files(paths: dict[str, str]) -> dict[str, bytes]:
        return {name: (built / path).read_bytes() for name, path in paths.items()}

    index = (built / "index.html").read_text("utf-8")
    contents = json.loads(re.findall(r'id="site-contents">(.*?)</script>', index)[0])
    stems, compiled = contents["languages"], map(download_of, contents["languages"])
    paths = {name: one["path"] for name, one in contents["downloads"].items()}
    downloads = files({name: paths[name] for name in paths.keys() - set(compiled)})

    def page(stem: str, name: str) -> SitePage:
        return SitePage(**json.loads((built / f"{stem}.{name}.json").read_bytes()))

    return Site(
        Packed(files(contents["scripts"]), downloads, contents["parts"]),
        {code: {name: page(stems[code], name) for name in contents["notebooks"]} for code in stems},
        (built / "licences.txt").read_text("utf-8-sig"),
        Host(repository=contents["repository"], commit=contents["commit"], in_browser=True),
    )
