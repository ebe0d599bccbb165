"""A piece of XML as a flat list of its elements."""

import re
from dataclasses import dataclass
from xml.parsers import expat

# Names are written with a bare &. Escaping it also leaves any declared entity as plain text.
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[0-9a-fA-F]{1,6});)")


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int  # from 1
    text: str = ""


def parse_elements(text: str) -> list[Element]:
    """Parse XML that need not be closed. It is put inside a root, so it can have no DOCTYPE."""
    elements: list[Element] = []
    parser = expat.ParserCreate()

    def start(tag: str, attributes: dict[str, str]) -> None:
        elements.append(Element(tag, attributes, parser.CurrentLineNumber))

    def characters(data: str) -> None:
        elements[-1].text += data

    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = start, characters
    parser.Parse("<root>" + _BARE_AMPERSAND.sub("&amp;", text), False)
    return elements[1:]
