"""Babel's data, cut down to what language/formats.py reads. Whole, it would add 300 kB."""

import pickle
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from babel import Locale, localedata

from ..language.formats import locale_of

_READ = (
    *("list_patterns", "number_symbols", "decimal_formats", "percent_formats"),
    *("default_numbering_system", "datetime_skeletons", "months", "days"),
)


def write_locale_data(babel: Path, codes: Iterable[str]) -> None:
    """Each file has all that it would inherit, so no table has to say from whom."""
    files: dict[str, dict[str, Any]] = {"root": {}}
    for code in codes:
        for locale in Locale.parse(code), locale_of(code):
            files.setdefault(locale.language, {})
            files[str(locale)] = _cut_down(locale)
    (babel / "locale-data").mkdir(exist_ok=True)
    for name, data in files.items():
        (babel / "locale-data" / f"{name}.dat").write_bytes(pickle.dumps(data, 2))
    (babel / "global.dat").write_bytes(pickle.dumps({"parent_exceptions": {}}, 2))


def _cut_down(locale: Locale) -> dict[str, Any]:
    whole = localedata.load(str(locale))
    own = {"languages": locale.language, "territories": locale.territory, "scripts": locale.script}
    names = {table: {key: whole[table][key]} if key else {} for table, key in own.items()}
    return {key: whole[key] for key in _READ} | names
