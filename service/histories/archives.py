"""Open a plain, ZIP or gzip file, and yield the hand histories in it."""

import zlib
from collections.abc import Iterator
from gzip import GzipFile
from io import BytesIO
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from service.histories.files import UnknownFormatError, split_hands
from service.histories.hand_text import HandText
from service.poker.text import pluralize, quote

_ZIP, _GZIP = (b"PK\x03\x04", b"PK\x05\x06"), b"\x1f\x8b\x08"
_OTHER_ARCHIVES = (b"7z\xbc\xaf", b"Rar!", b"\xfd7zXZ")
_TAR, _TAR_AT = b"ustar", 257
_CORRUPTION_ERRORS = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    NotImplementedError,
)
_ENCRYPTED = 1  # the bit of a ZIP member's flags that marks encryption
_BLOCK = 2**20
_MAX_NAME_LENGTH = 255  # the name is repeated in the finding of every hand


class ArchiveLimits(NamedTuple):
    """These limits bound how many files and bytes are unpacked from one archive."""

    files: int
    bytes_in_all: int
    bytes_in_a_file: int


class ArchiveTooLargeError(Exception):
    """An archive exceeds its `ArchiveLimits`. The message is written for the user."""


class UnreadableArchiveError(UnknownFormatError):
    """An archive or a file in it cannot be unpacked, so it may hold hands that were not seen."""


class HistoryFile(NamedTuple):
    """A history file has a name, and yields the text of its hands one at a time."""

    name: str | None  # the path inside a ZIP file; None for any other file
    hand_texts: Iterator[HandText]


class PassedOverFile(NamedTuple):
    """This file in an archive gave no hands, for the reason in `detail`."""

    file: str
    detail: str


class UnreadableFile(PassedOverFile):
    """This file in an archive could not be unpacked, so it may hold hands that were not seen."""


def is_archive(start: bytes) -> bool:
    """Return whether a file that starts with these bytes is a ZIP or gzip file."""
    return start.startswith((*_ZIP, _GZIP))


def open_histories(
    file: IO[bytes], limits: ArchiveLimits
) -> Iterator[HistoryFile | PassedOverFile]:
    """Yield each history in a seekable file, and then each file that was passed over.

    Raises `UnknownFormatError` if there is no history, and `ArchiveTooLargeError` if an archive
    exceeds the limits.
    """
    start = file.read(len(_ZIP[0]))
    file.seek(0)
    if start in _ZIP:
        yield from _in_zip(file, limits)
    elif start.startswith(_GZIP):
        yield HistoryFile(None, _split_unpacked(_gunzip(file, limits)))
    else:
        yield HistoryFile(None, split_hands(file.read()))


def _in_zip(file: IO[bytes], limits: ArchiveLimits) -> Iterator[HistoryFile | PassedOverFile]:
    try:
        archive = ZipFile(file)
    except _CORRUPTION_ERRORS:
        raise UnreadableArchiveError("It is a ZIP file that is damaged or cut off.") from None
    members = [member for member in archive.infolist() if not _is_metadata(member.filename)]
    # zipfile stops reading a member at its stated size, so a false size cannot evade the limits.
    sizes = [member.file_size for member in members]
    if len(members) > limits.files:
        raise ArchiveTooLargeError(f"The archive has over {limits.files:,} files.")
    if sum(sizes) > limits.bytes_in_all:
        raise _too_large("The archive", limits.bytes_in_all)
    if max(sizes, default=0) > limits.bytes_in_a_file:
        raise _too_large("A file in the archive", limits.bytes_in_a_file)

    passed_over: list[PassedOverFile] = []
    for member in members:
        name = member.filename[:_MAX_NAME_LENGTH]
        try:
            yield HistoryFile(name, _split_unpacked(_unzip(archive, member)))
        except UnreadableArchiveError as error:
            passed_over.append(UnreadableFile(name, error.cause))
        except UnknownFormatError as error:
            passed_over.append(PassedOverFile(name, error.cause))
    if len(passed_over) == len(members):
        unreadable = [each for each in passed_over if isinstance(each, UnreadableFile)]
        sentences = [f"It is a ZIP file of {pluralize(len(members), 'file')}."]
        sentences += [
            f"{quote(name)}: {detail}" for name, detail in (unreadable or passed_over)[:1]
        ]
        raise (UnreadableArchiveError if unreadable else UnknownFormatError)(" ".join(sentences))
    yield from passed_over


def _is_metadata(name: str) -> bool:
    """Return whether a ZIP member is a folder, or one of the hidden files that macOS adds."""
    base = name.rpartition("/")[2]
    return name.startswith("__MACOSX/") or base.startswith("._") or base in ("", ".DS_Store")


def _unzip(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise UnreadableArchiveError("It needs a password.")
    # Zipfile cannot limit the output of the other compression methods.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadableArchiveError("It is compressed in an unusual way: use Deflate.")
    try:
        with archive.open(member) as stream:
            return _read(stream, member.file_size)
    except _CORRUPTION_ERRORS:
        raise UnreadableArchiveError("It is damaged.") from None


def _gunzip(file: IO[bytes], limits: ArchiveLimits) -> bytes:
    try:
        with GzipFile(fileobj=file, mode="rb") as stream:
            return _read(stream, limits.bytes_in_a_file)
    except _CORRUPTION_ERRORS:
        raise UnreadableArchiveError("It is a gzip file that is damaged or cut off.") from None


def _read(stream: IO[bytes] | GzipFile, limit: int) -> bytes:
    data = BytesIO()
    while block := stream.read(_BLOCK):
        data.write(block)
        if data.tell() > limit:
            raise _too_large("The archive", limit)
    return data.getvalue()


def _split_unpacked(data: bytes) -> Iterator[HandText]:
    if is_archive(data) or data.startswith(_OTHER_ARCHIVES) or data.startswith(_TAR, _TAR_AT):
        raise UnknownFormatError("It is an archive inside an archive: unpack it first.")
    return split_hands(data)


def _too_large(what: str, limit: int) -> ArchiveTooLargeError:
    return ArchiveTooLargeError(f"{what} unpacks to over {limit // 2**20} MiB.")
