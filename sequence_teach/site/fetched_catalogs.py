"""The site's catalogs, which its build has compiled. Each is fetched when it is first spoken."""

import gzip
from collections.abc import Callable

from ..language import ENGLISH
from ..language.catalogs import Catalogs
from .parts import NotFetched


def download_of(code: str) -> str:
    return f"catalog-{code}"


class FetchedCatalogs(Catalogs):
    def __init__(self, codes: list[str], fetch: Callable[[str], bytes]) -> None:
        self._codes, self._fetch = codes, fetch

    def languages(self) -> list[str]:
        return [code for code in self._codes if code != ENGLISH]

    def compiled(self, code: str) -> bytes:
        if not (packed := self._fetch(download_of(code))):
            raise NotFetched(code)
        return gzip.decompress(packed)

    def make_sure_of(self, code: str) -> None:
        self.compiled(code)
