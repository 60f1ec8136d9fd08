"""The parts of Python that the site fetches only when one of their modules is first imported."""

import gzip
import io
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import ZipFile


class NotFetched(BaseException):
    """Not an Exception, so that nothing on the way takes it for a bug or for a damaged file."""


class PartFinder:
    """For the front of sys.meta_path. It finds nothing itself, but puts the files in place."""

    def __init__(
        self, parts: Mapping[str, str], fetch: Callable[[str], bytes], folder: Path
    ) -> None:
        """`parts` names the part that has each module. `fetch` gives no bytes if it fails."""
        self._parts, self._fetch, self._folder = dict(parts), fetch, folder

    def find_spec(self, module: str, *_: object) -> None:
        if part := self._parts.get(module):
            packed = self._fetch(part)
            if not packed:
                raise NotFetched(part)
            # By way of a file, since WebAssembly never gives back memory that it has once needed.
            with TemporaryFile() as archive, gzip.open(io.BytesIO(packed)) as unpacked:
                shutil.copyfileobj(unpacked, archive)
                ZipFile(archive).extractall(self._folder)
            self._parts = {name: other for name, other in self._parts.items() if other != part}
            sys.path_importer_cache.clear()  # importlib.invalidate_caches would fetch `email`
