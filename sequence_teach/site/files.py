"""One version of the site as files: a page for each notebook, and what they load."""

import base64
import hashlib
import json
from importlib.resources import files as package_files

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from ..app.layout import layout
from ..app.replies import as_json
from ..drawing.art import FELT
from ..drawing.svg import underlay_svg
from ..exercises.chapters import START
from ..progress.host import Host
from ..ui.page import render
from .icon import icon
from .messages import Contents, Gzipped, SitePage
from .packing import Packed

HASHED = "files"  # the folder whose files have a hash in their names, and so never change
SERVICE_WORKER = "offline.js"
_PACKAGE = package_files("sequence_teach")
_NOTICES_STYLE = _PACKAGE / "launch/jupyter/voila/templates/course/trouble.css"


def site_files(
    python: Packed, pages: dict[str, SitePage], licences: str, host: Host
) -> dict[str, bytes]:
    """By path. The service worker comes last, since it announces the version."""
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        stem, kind = name.split(".")
        path = f"{HASHED}/{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{kind}"
        files[path] = content
        return path

    scripts = python.scripts | {"worker": _bundled("worker.js")}
    contents = Contents(
        pages={name: add(f"{name}.json", _json(as_json(page))) for name, page in pages.items()},
        scripts={name: add(f"{name}.js", script) for name, script in scripts.items()},
        downloads={
            name: Gzipped(add(f"{name}.bin", packed), len(packed))
            for name, packed in python.downloads.items()
        },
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
        # Not the tojson filter, which would sort the board's spaces out of their order.
        "contents_json": htmlsafe_json_dumps(as_json(contents)),
        "notices_style": Markup(_NOTICES_STYLE.read_text("utf-8")),
        "icons": icons,
        "loads": loads,
        "felt": FELT,
    }
    for name, page in pages.items():
        files[f"{name}.html"] = render("site", name=name, title=page.title, **shared).encode()
    files["index.html"] = files[f"{START.notebook}.html"]
    files["manifest.json"] = _manifest(icons)
    files["licences.txt"] = licences.encode("utf-8-sig")  # a host may not say that it is UTF-8
    return files | {SERVICE_WORKER: _service_worker(files)}


def _bundled(name: str) -> bytes:
    return (_PACKAGE / "static" / "site" / name).read_bytes()


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _manifest(icons: dict[int, str]) -> bytes:
    """What a home screen needs."""
    pictures = [
        {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, path in icons.items()
    ]
    names = {"name": "Learn Sequence", "short_name": "Sequence"}
    look = {"display": "standalone", "theme_color": FELT, "background_color": FELT}
    return _json(names | look | {"start_url": "./", "scope": "./", "icons": pictures})


def _service_worker(files: dict[str, bytes]) -> bytes:
    """It has every file's hash, so that a browser takes all of this version or none of it."""
    entries = []
    for path, content in files.items():
        digest = hashlib.sha256(content).digest()
        revision = None if path.startswith(f"{HASHED}/") else digest.hex()[:12]
        integrity = f"sha256-{base64.b64encode(digest).decode()}"
        entries.append({"url": path, "revision": revision, "integrity": integrity})
    return b"const FILES = %b;\n%b" % (_json(entries), _bundled(SERVICE_WORKER))
