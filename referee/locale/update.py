"""Brings a catalogue into line with the English, keeping every translation that still fits."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import write_po

from referee.locale.sources import Source
from referee.locale.translation import forms_of, read_catalogue

# Babel's other headers are dates and placeholders, which would change with every run.
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Catalogue(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def source_of(entry: Entry) -> Source:
    return Source(entry.context or "", *forms_of(entry.id))


def update(path: Path, sources: Sequence[Source]) -> None:
    """Starts the file if there is none. Where the English changed, the old text stays as fuzzy."""
    old = read_catalogue(path) if path.exists() else Catalog(path.stem, header_comment="")
    new = _Catalogue(path.stem, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    template, current = Catalog(), set(sources)
    for source in sources:
        english = (source.english, source.plural) if source.plural else source.english
        template.add(english, context=source.context)
    for entry in old:
        if entry.id:
            new[entry.id] = entry
            if source_of(entry) not in current:  # Babel does not notice a changed plural.
                entry.flags.add("fuzzy")
    new.update(template)
    for entry in new:
        # Babel guesses these from the text, and gettext's tools would then refuse our formats.
        entry.flags -= {"python-format", "python-brace-format"}
    written = BytesIO()
    write_po(written, new, width=0, no_location=True, ignore_obsolete=True)
    path.write_bytes(written.getvalue().strip() + b"\n")
