"""Archives, made in memory."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def zipped(files, method=ZIP_DEFLATED):
    buffer = BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
