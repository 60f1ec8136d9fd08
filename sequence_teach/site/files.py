"""One version of the site as files: a page for each notebook, and what they load."""

import base64
import gzip
import hashlib
import json
from importlib.resources import files as package_files

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from ..app.layout import layout
from ..app.replies import as_json
from ..app.words import words
from ..drawing.art import FELT
from ..drawing.svg import underlay_svg
from ..exercises.chapters import START
from ..language import ENGLISH, _, catalogs, language, speaking
from ..language.choice import default_language, offered_as
from ..progress.host import Host
from ..ui.page import render
from .fetched_catalogs import download_of
from .icon import icon
from .messages import Contents, Gzipped, SitePage
from .packing import Packed

HASHED = "files"  # the folder whose files have a hash in their names, and so never change
SERVICE_WORKER = "offline.js"
_PACKAGE = package_files("sequence_teach")
_NOTICES_STYLE = _PACKAGE / "launch/jupyter/voila/templates/course/trouble.css"


def site_files(
    python: Packed, pages: dict[str, dict[str, SitePage]], licences: str, host: Host
) -> dict[str, bytes]:
    """By path. The service worker comes last, since it announces the version."""
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        stem, kind = name.split(".")
        path = f"{HASHED}/{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{kind}"
        files[path] = content
        return path

    languages = {code: _language_files(code, its_pages) for code, its_pages in pages.items()}
    compiled = {
        download_of(code): Gzipped(path, len(content))
        for code, (stem, own) in languages.items()
        for path, content in own.items()
        if path == f"{stem}.catalog.bin"
    }
    scripts = python.scripts | {"worker": _bundled("worker.js")}
    contents = Contents(
        notebooks=[*pages[ENGLISH]],
        languages={code: stem for code, (stem, _own) in languages.items()},
        default_language=offered_as(default_language()),
        scripts={name: add(f"{name}.js", script) for name, script in scripts.items()},
        downloads={
            name: Gzipped(add(f"{name}.bin", packed), len(packed))
            for name, packed in python.downloads.items()
        }
        | compiled,
        parts=python.parts,
        empty_board=add("board.svg", underlay_svg().encode()),
        layout=layout(),
        repository=host.repository,
        commit=host.commit,
    )
    icons = {size: add(f"icon-{size}.png", icon(size)) for size in (64, 192, 512)}
    loads = {name: add(name, _bundled(name)) for name in ("too-old.js", "main.js", "main.css")}
    shared = {
        "contents": contents,
        "contents_json": htmlsafe_json_dumps(as_json(contents)),
        "default": language(),
        "notices": {code: _notices_in(code) for code in pages},
        "notices_style": Markup(_NOTICES_STYLE.read_text("utf-8")),
        "icons": icons,
        "loads": loads,
        "felt": FELT,
    }
    for name, page in pages[language()].items():
        files[f"{name}.html"] = render("site", title=page.title, **shared).encode()
    files["index.html"] = files[f"{START.notebook}.html"]
    files["manifest.json"] = _manifest(icons)
    files["licences.txt"] = licences.encode("utf-8-sig")  # a host may not say that it is UTF-8
    by_language = {code: own for code, (_stem, own) in languages.items()}
    worker = _service_worker(files, by_language)
    for own in by_language.values():
        files |= own
    return files | {SERVICE_WORKER: worker}


def _language_files(code: str, pages: dict[str, SitePage]) -> tuple[str, dict[str, bytes]]:
    """They share one hash, so that a page can find them all from how their paths begin."""
    with speaking(code):
        own = {f"{name}.json": _json(as_json(page)) for name, page in pages.items()}
        own["words.json"] = _json(as_json(words()))
    own["catalog.bin"] = gzip.compress(catalogs.source.compiled(code), mtime=0)
    stem = f"{HASHED}/{code}.{hashlib.sha256(b''.join(own.values())).hexdigest()[:12]}"
    return stem, {f"{stem}.{name}": content for name, content in own.items()}


def _notices_in(code: str) -> Markup:
    with speaking(code):
        return Markup(render("site-notices"))


def _bundled(name: str) -> bytes:
    return (_PACKAGE / "static" / "site" / name).read_bytes()


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _manifest(icons: dict[int, str]) -> bytes:
    """What a home screen needs."""
    pictures = [
        {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, path in icons.items()
    ]
    names = {"name": _("Learn Sequence"), "short_name": "Sequence"}
    look = {"display": "standalone", "theme_color": FELT, "background_color": FELT}
    return _json(names | look | {"start_url": "./", "scope": "./", "icons": pictures})


def _service_worker(files: dict[str, bytes], by_language: dict[str, dict[str, bytes]]) -> bytes:
    """It has every file's hash, so that a browser takes all of this version or none of it."""
    languages = {code: _listed(own) for code, own in by_language.items()}
    lists = b"const FILES = %b;\nconst LANGUAGES = %b;\n" % (
        _json(_listed(files)),
        _json(languages),
    )
    return lists + _bundled(SERVICE_WORKER)


def _listed(files: dict[str, bytes]) -> list[dict[str, str | None]]:
    entries = []
    for path, content in files.items():
        digest = hashlib.sha256(content).digest()
        revision = None if path.startswith(f"{HASHED}/") else digest.hex()[:12]
        integrity = f"sha256-{base64.b64encode(digest).decode()}"
        entries.append({"url": path, "revision": revision, "integrity": integrity})
    return entries
