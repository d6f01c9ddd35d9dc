"""From the bytes that a spreadsheet saved to text."""

import codecs
import encodings
from encodings.aliases import aliases

import chardet
import webencodings  # type: ignore[import-untyped]

from referee.core.errors import InvalidRequest
from referee.core.messages import Phrase
from referee.spreadsheet.cells import shown

_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp949")
# Clients claim the first three for any file, and the others leave the byte order open.
_SAYS_NOTHING = ("utf_8", "utf_8_sig", "ascii", "utf_16", "utf_32")
# Python's names for what browsers lack, such as `cp850`. Its other codecs, such as `zlib`, are no
# character sets.
_FAMILIES = ("cp", "iso8859", "mac", "koi8", "shift_jis", "euc", "gb", "big5", "utf_16", "utf_32")
_PYTHON_CHARSETS = {codec for codec in aliases.values() if codec.startswith(_FAMILIES)}

_WRONG_ENCODING = Phrase(
    "encoding-wrong",
    "Row {row}, character {character}: the text is not valid {charset}."
    " Save the file as CSV UTF-8, or name its charset.",
)
_UNKNOWN_CHARSET = Phrase(
    "charset-unknown", 'The charset "{charset}" is not known. Save the file as CSV UTF-8.'
)


def decode(data: bytes, charset: str | None) -> tuple[str, str]:
    """The text and the name of its encoding. A byte-order mark overrules `charset`."""
    if charset and (declared := _declared(charset)):
        try:
            text, encoding = webencodings.decode(data, declared, errors="strict")
        except UnicodeDecodeError as error:
            raise _undecodable(error, declared.codec_info.name) from None
        return text, encoding.name
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_DETECTED, compat_names=False
    )
    # Control characters in a name make chardet take the file for binary, and name nothing.
    name = found["encoding"] or "utf-8"
    try:
        text = data.decode(name)
    except UnicodeDecodeError as error:
        raise _undecodable(error, name) from None
    return text, "utf-8" if text.encode(errors="replace") == data else name.removesuffix("-sig")


def _declared(charset: str) -> webencodings.Encoding | None:
    """A label means what it does in a browser."""
    name = encodings.normalize_encoding(charset.lower())
    name = aliases.get(name, name)
    if name in _SAYS_NOTHING:
        return None
    known = webencodings.lookup(charset) or webencodings.lookup(name.replace("_", "-"))
    if known and known.name not in ("replacement", "x-user-defined"):
        # Browsers read GBK as its superset.
        return webencodings.lookup("gb18030") if known.name == "gbk" else known
    if name not in _PYTHON_CHARSETS:
        raise InvalidRequest(_UNKNOWN_CHARSET(charset=shown(charset)))
    return webencodings.Encoding(name, codecs.lookup(name))


def _undecodable(error: UnicodeDecodeError, codec: str) -> InvalidRequest:
    *above, line = (error.object[: error.start].decode(codec, "replace") + "?").splitlines()
    row = len(above) + 1
    fault = InvalidRequest(_WRONG_ENCODING(row=row, character=len(line), charset=codec))
    vars(fault).update(row=row)
    return fault
