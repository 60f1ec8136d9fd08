"""Extract every message into messages.pot, and bring each language's .po file up to date with it.

Run it after changing any words. It then lists what each language still needs.
"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from sequence_teach.language.po_files import TEMPLATE, ours, read

from .extraction import extracted
from .translation_faults import faults_in


def as_text(messages: Catalog) -> bytes:
    """Without line numbers or wrapping, so that a change of words changes only its own lines."""
    for message in messages:  # gettext's own check would refuse {n} in place of {spelled}
        message.flags -= {"python-format", "python-brace-format"}
    write_po(text := io.BytesIO(), messages, width=0, include_lineno=False, ignore_obsolete=True)
    return text.getvalue().rstrip() + b"\n"


def update(file: Path, template: Catalog) -> list[str]:
    messages = read(file)
    messages.update(template)  # a reworded message keeps its old translation, marked as fuzzy
    file.write_bytes(as_text(messages))
    return faults_in(messages, template)


def main() -> None:
    template = extracted()
    TEMPLATE.write_bytes(as_text(template))
    print(f"{TEMPLATE.name} has {len(template)} messages.")
    for file in ours():
        faults = update(file, template)
        print(f"{file.name} has {len(faults)} to mend.", *faults[:20], sep="\n  ")


if __name__ == "__main__":
    main()
