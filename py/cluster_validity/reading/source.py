"""What the user gave, and its way from bytes to text."""

import io
import zlib
from typing import NamedTuple

from ..errors import InputError
from ..settings import Limits

MEGABYTE = 1_000_000
GZIP = b"\x1f\x8b"
ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Source(NamedTuple):
    """A file's name and bytes, or typed text with no name."""

    name: str
    data: bytes | str


def check_size(size: int, limits: Limits, what: str = "This input is") -> None:
    if size > limits.megabytes * MEGABYTE:
        raise InputError(f"{what} over the limit of {limits.megabytes:,} MB. {limits.advice}")


def check_shape(rows: int, columns: int, limits: Limits) -> None:
    if rows > limits.rows:
        raise InputError(
            f"There are {rows:,} rows, over the limit of {limits.rows:,} rows. {limits.advice}"
        )
    if rows * columns > limits.values:
        raise InputError(
            f"There are {rows * columns:,} values ({rows:,} rows × {columns:,} columns), over the "
            f"limit of {limits.values:,} values. {limits.advice}"
        )


def unpack(data: bytes, limits: Limits) -> bytes:
    if not data.startswith(GZIP):
        return data
    import gzip

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            unpacked = bytearray()
            while chunk := file.read(MEGABYTE):
                unpacked += chunk
                check_size(len(unpacked), limits, "Unpacked, this file is")
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"This gzip file is damaged or cut short ({error}).") from error
    return bytes(unpacked)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def decode(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, encoding_era=chardet.EncodingEra.MODERN_WEB
    )
    if found["encoding"] is None:
        raise InputError(
            "This file is not text or a workbook. Save the points as CSV, xlsx, xls, ods or ARFF."
        )
    return data.decode(found["encoding"], errors="replace")


def split_lines(text: str) -> list[str]:
    # Python's csv module on Windows ends a line with CR CR LF.
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").replace("\0", "").split("\n")
