import gzip
from contextlib import suppress
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2

import pytest

from service.histories.archives import ArchiveLimits, ArchiveTooLargeError, open_histories
from service.histories.files import UnknownFormatError
from tests.support.archives import zipped
from tests.support.contract import errors
from tests.support.pages import SAMPLE

PATH = "/v1/audit"
MOST_IN_A_FILE, MOST = 40 * 2**20, 64 * 2**20


def test_each_history_in_a_zip_is_audited_and_other_files_are_listed(client):
    files = {
        "march/": "",
        "march/één.txt": SAMPLE,
        "march/notes.txt": "milk",
        "march/older.zip": zipped({"one.txt": SAMPLE}),
        "__MACOSX/march/._één.txt": "\0\5",
        "two.txt": SAMPLE.encode("utf-16"),
    }
    result = client.post(f"{PATH}?players=true", data=zipped(files)).json
    assert [hand["file"] for hand in result["hands"]] == ["march/één.txt"] * 2 + ["two.txt"] * 2
    assert (result["summary"]["totalled"], result["summary"]["irregular"]) == (2, 0)
    assert result["passed_over"] == [
        {"file": "march/notes.txt", "detail": "It is other text."},
        {
            "file": "march/older.zip",
            "detail": "It is an archive inside an archive: unpack it first.",
        },
    ]


def test_gzip_gives_what_its_file_gives(client):
    packed = gzip.compress(SAMPLE.encode())
    assert client.post(PATH, data=packed).json == client.post(PATH, data=SAMPLE).json


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (zipped({}), "a ZIP file of 0 files"),
        (zipped({"notes.txt": "milk"}), "'notes.txt': It is other text"),
        (zipped({"a.txt": SAMPLE})[:-30], "damaged or cut off"),
        (zipped({"a.txt": SAMPLE}, ZIP_BZIP2), "use Deflate"),
        (gzip.compress(SAMPLE.encode())[:-30], "damaged or cut off"),
        (gzip.compress(zipped({"a.txt": SAMPLE})), "inside an archive"),
    ],
    ids=range(6),
)
def test_an_archive_with_no_history_is_told_why(client, file, cause):
    response = client.post(PATH, data=file)
    assert (errors(response), cause in response.json["detail"]) == ([("", "unknown_format")], True)


@pytest.mark.slow
def test_the_limits_are_40_mib_a_file_64_in_all_and_2000_files(client):
    padded = SAMPLE.encode().ljust(MOST_IN_A_FILE)
    assert client.post(PATH, data=zipped({"a.txt": padded})).json["summary"]["hands"] == 2
    notes = {f"{n}.txt": "milk" for n in range(1999)} | {"a.txt": SAMPLE}
    assert len(client.post(PATH, data=zipped(notes)).json["passed_over"]) == 1999
    for file in (
        zipped({"a.txt": padded + b" "}),
        zipped({"a.txt": padded, "b.txt": bytes(MOST - MOST_IN_A_FILE + 1)}),
        zipped(notes | {"b.txt": "x"}),
        gzip.compress(padded, 1) * 16,
    ):
        assert errors(client.post(PATH, data=file)) == [("", "out_of_range")]


def test_a_member_that_is_larger_than_it_says_is_not_unpacked(client):
    size = 3_000_000
    file = zipped({"a.txt": SAMPLE, "b.txt": SAMPLE.encode().ljust(size)})
    lying = file.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))
    assert client.post(PATH, data=lying).json["passed_over"] == [
        {"file": "b.txt", "detail": "It is damaged."}
    ]


@pytest.mark.parametrize("pack", [lambda data: zipped({"é.txt": data}), gzip.compress])
def test_a_damaged_archive_is_read_or_rejected(pack):
    random, intact, read = Random(1), pack(SAMPLE.encode()), 0
    for _ in range(3000):
        file = bytearray(intact)
        for place in random.sample([*range(4, 50), *range(-90, 0)], 2):
            file[place] = random.choice([0, 255, random.randrange(256)])
        with suppress(UnknownFormatError, ArchiveTooLargeError):
            read += len(list(open_histories(BytesIO(file), ArchiveLimits(9, MOST, MOST))))
    assert 0 < read < 3000


def test_a_long_name_is_cut(client):
    result = client.post(PATH, data=zipped({"a" * 60_000: SAMPLE, "b" * 256: "milk"})).json
    assert [hand["file"] for hand in result["hands"]] == ["a" * 255] * 2
    assert result["passed_over"][0]["file"] == "b" * 255
