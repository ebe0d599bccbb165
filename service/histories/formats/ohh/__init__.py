"""Open Hand History: a series of JSON objects, each `{"ohh": {…}}`."""

from service.histories.formats.ohh.reading import FORMAT

__all__ = ["FORMAT"]
