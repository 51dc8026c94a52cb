"""The two pieces of markup that put a table in a page."""

from collections.abc import Mapping
from html import escape
from typing import NamedTuple
from urllib.parse import urlencode, urljoin

ALLOW = "fullscreen; clipboard-write; web-share"  # what a frame of another origin must be granted


class Snippets(NamedTuple):
    element: str
    iframe: str
    address: str  # the iframe's


def snippets_for(site: str, attributes: Mapping[str, str]) -> Snippets:
    """`attributes` are the element's. In an address, `match` becomes the fragment."""
    written = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
    query = {name: value for name, value in attributes.items() if name != "match"}
    address = urljoin(site, "index.html?" + urlencode(query, safe=",:"))
    address += attributes.get("match", "")
    return Snippets(
        f'<script src="{escape(urljoin(site, "embed.js"))}" defer></script>\n'
        f"<sesterce-table {written}></sesterce-table>",
        f'<iframe src="{escape(address)}" title="Sesterce" allow="{ALLOW}"'
        ' width="100%" height="640"></iframe>',
        address,
    )
