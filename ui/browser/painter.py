"""Paints SVG markup on a canvas, as the page would show it by day."""

from collections.abc import Callable
from html import escape
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

_SHARPNESS = 2  # the canvas's pixels to one of the drawing's


def paint(markup: str, then: Callable[[Any], None]) -> None:
    """Give `then` a canvas that shows the markup: an element that holds one sized `<svg>`.

    An image cannot use the page's fonts, so its texts are written on the canvas afterwards.
    """
    holder, image = document.createElement("div"), window.Image.new()
    holder.innerHTML = markup
    file = window.Blob.new(to_js([_image_of(holder)]), to_js({"type": "image/svg+xml"}))
    image.src = window.URL.createObjectURL(file)

    def draw(_decoded: Any) -> None:
        window.URL.revokeObjectURL(image.src)
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = image.width * _SHARPNESS, image.height * _SHARPNESS
        pen = canvas.getContext("2d")
        pen.drawImage(image, 0, 0, canvas.width, canvas.height)
        document.body.append(holder)  # only there do the texts have their styles and places
        for text in holder.querySelectorAll("text"):
            _write(pen, text)
        holder.remove()
        then(canvas)

    image.decode().then(draw)


def _image_of(holder: Any) -> str:
    """The drawing without its texts, as a file that carries the page's style and sprite."""
    wrapper, drawing = holder.firstElementChild, holder.querySelector("svg").cloneNode(True)
    for name in wrapper.getAttributeNames():
        drawing.setAttribute(name, wrapper.getAttribute(name))
    drawing.style.setProperty("--pace", "0")
    drawing.style.visibility = "visible"
    for text in drawing.querySelectorAll("text"):
        text.remove()
    drawing.append(document.querySelector("#sprite defs").cloneNode(True))
    rules = "".join(rule.cssText for sheet in document.styleSheets for rule in sheet.cssRules)
    file: str = window.XMLSerializer.new().serializeToString(drawing)
    return f"{file.removesuffix('</svg>')}<style>{escape(rules)}</style></svg>"


def _write(pen: Any, text: Any) -> None:
    """Write a text where it stands, in smaller type if it is wider than its `data-room`."""
    style, place = window.getComputedStyle(text), text.getCTM()
    pen.setTransform(*(_SHARPNESS * getattr(place, part) for part in "abcdef"))
    pen.translate(float(text.getAttribute("x")), float(text.getAttribute("y")))
    pen.font = f"{style.fontWeight} {style.fontSize} {style.fontFamily}"
    pen.textAlign = {"middle": "center", "end": "right"}.get(style.textAnchor, "left")
    pen.fillStyle = style.fill
    room, width = text.getAttribute("data-room"), pen.measureText(text.textContent).width
    if room and width > float(room):
        pen.scale(float(room) / width, float(room) / width)
    pen.fillText(text.textContent, 0, 0)
