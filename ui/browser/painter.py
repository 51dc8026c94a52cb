"""Paints SVG markup on a canvas, with the page's styles, fonts and drawings.

A browser can do that only through an image, which sees none of those, and whose `blob:` address
the site's CSP refuses. This paints shapes, text, `<use>`, gradients and clips, and nothing else.
"""

import re
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

_SHARPNESS = 2  # the canvas's pixels to one of the drawing's
_GROUPS = ("svg", "g")
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_OF_A_USE = ("href", "x", "y", "width", "height")
_NUMBER = re.compile(r"-?\d*\.?\d+")
_REFERENCE = re.compile(r'#([^")]+)')


def paint(markup: str) -> Any:
    """A canvas that shows the first `<svg>` of the markup, which must have a width and a height."""
    holder = document.createElement("div")
    holder.innerHTML = markup
    document.body.append(holder)
    try:
        drawing, canvas = holder.querySelector("svg"), document.createElement("canvas")
        while uses := [*drawing.querySelectorAll("use")]:
            for use in uses:
                _expand(use)
        canvas.width = drawing.width.baseVal.value * _SHARPNESS
        canvas.height = drawing.height.baseVal.value * _SHARPNESS
        pen = canvas.getContext("2d")
        pen.scale(_SHARPNESS, _SHARPNESS)
        for child in drawing.children:
            _paint(pen, child)
    finally:
        holder.remove()
    return canvas


def _expand(use: Any) -> None:
    """Put a copy of what a `<use>` shows in its place, so that the copy's styles can be read."""
    group = document.createElementNS(use.namespaceURI, "g")
    for name in use.getAttributeNames():
        if name not in _OF_A_USE:
            group.setAttribute(name, use.getAttribute(name))
    if original := document.getElementById(use.getAttribute("href")[1:]):
        copy, frame = original.cloneNode(True), document.createElementNS(use.namespaceURI, "svg")
        if original.localName == "symbol":
            for name in original.getAttributeNames():
                frame.setAttribute(name, original.getAttribute(name))
            frame.append(*copy.children)
        else:
            frame.setAttribute("overflow", "visible")
            frame.append(copy)
        for name in _OF_A_USE[1:]:
            if use.hasAttribute(name) and (name in "xy" or original.localName == "symbol"):
                frame.setAttribute(name, use.getAttribute(name))
        group.append(frame)
    use.replaceWith(group)


def _paint(pen: Any, element: Any) -> None:
    tag = element.localName
    if tag not in (*_GROUPS, *_SHAPES, "text"):
        return
    style = window.getComputedStyle(element)
    if style.display == "none":
        return
    pen.save()
    pen.globalAlpha *= float(style.opacity)
    if tag == "svg" and style.overflow != "visible":
        pen.clip(_rectangle(element))
    matrix = element.parentNode.getScreenCTM().inverse().multiply(element.getScreenCTM())
    pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
    if clip := _named_by(style.clipPath):
        pen.clip(_union(clip))
    if tag in _GROUPS:
        for child in element.children:
            _paint(pen, child)
    else:
        _fill_and_stroke(pen, element, style)
    pen.restore()


def _fill_and_stroke(pen: Any, element: Any, style: Any) -> None:
    alpha, is_text = pen.globalAlpha, element.localName == "text"
    drawn = _set_text(pen, element, style) if is_text else (_path(element),)
    order = ("stroke", "fill") if style.paintOrder.startswith("stroke") else ("fill", "stroke")
    for kind in order:
        ink = style.getPropertyValue(kind)
        if ink == "none" or (kind == "stroke" and not _numbers(style.strokeWidth)[0]):
            continue
        if ink.startswith("url"):
            ink = _gradient(pen, _named_by(ink), element)
        pen.globalAlpha = alpha * float(style.getPropertyValue(f"{kind}-opacity"))
        if kind == "stroke":
            pen.strokeStyle, pen.lineWidth = ink, _numbers(style.strokeWidth)[0]
            pen.lineCap, pen.lineJoin = style.strokeLinecap, style.strokeLinejoin
            pen.setLineDash(to_js(_numbers(style.strokeDasharray)))
            (pen.strokeText if is_text else pen.stroke)(*drawn)
        else:
            pen.fillStyle = ink
            pen.fillText(*drawn) if is_text else pen.fill(*drawn, style.fillRule)


def _set_text(pen: Any, element: Any, style: Any) -> tuple[str, float, float]:
    """Choose a font that fits the `data-room`, if any. Gives the text and its place."""
    text, size = " ".join(element.textContent.split()), _numbers(style.fontSize)[0]
    pen.font = f"{style.fontWeight} {size}px {style.fontFamily}"
    room, width = element.getAttribute("data-room"), pen.measureText(text).width
    if room and width > float(room):
        pen.font = f"{style.fontWeight} {size * float(room) / width}px {style.fontFamily}"
    pen.textAlign = {"middle": "center", "end": "right"}.get(style.textAnchor, "left")
    return text, float(element.getAttribute("x") or 0), float(element.getAttribute("y") or 0)


def _numbers(text: str) -> list[float]:
    return [*map(float, _NUMBER.findall(text))]


def _named_by(value: str) -> Any:
    """The element of a `url(#id)`, if that is the value."""
    found = _REFERENCE.search(value) if value.startswith("url") else None
    return found and document.getElementById(found[1])


def _lengths(element: Any, *names: str) -> list[float]:
    return [getattr(element, name).baseVal.value for name in names]


def _rectangle(element: Any, radius: float = 0) -> Any:
    path = window.Path2D.new()
    path.roundRect(*_lengths(element, "x", "y", "width", "height"), radius)
    return path


def _path(shape: Any) -> Any:
    match shape.localName:
        case "rect":
            return _rectangle(shape, *_lengths(shape, "rx"))
        case "circle" | "ellipse" as tag:
            radii = ("r", "r") if tag == "circle" else ("rx", "ry")
            x, y, rx, ry = _lengths(shape, "cx", "cy", *radii)
            outline = f"M{x - rx} {y}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0z"
        case "line":
            outline = "M{} {}L{} {}".format(*_lengths(shape, "x1", "y1", "x2", "y2"))
        case "polygon" | "polyline" as tag:
            outline = f"M{shape.getAttribute('points')}{'z' if tag == 'polygon' else ''}"
        case _:
            outline = shape.getAttribute("d") or ""
    return window.Path2D.new(outline)


def _union(clip: Any) -> Any:
    """The outline of a `<clipPath>`."""
    path = window.Path2D.new()
    for shape in clip.children:
        used = shape.getAttribute("href")
        placed = shape.transform.baseVal.consolidate()
        outline = _path(document.getElementById(used[1:]) if used else shape)
        path.addPath(outline, placed.matrix) if placed else path.addPath(outline)
    return path


def _gradient(pen: Any, source: Any, shape: Any) -> Any:
    """A gradient as the canvas's own. A radial one stays round, whatever shape it fills."""
    if not (source and source.localName.endswith("Gradient")):
        return "transparent"
    x, y, width, height = 0, 0, 1, 1
    if source.getAttribute("gradientUnits") != "userSpaceOnUse":
        box = shape.getBBox()
        x, y, width, height = box.x, box.y, box.width, box.height

    def read(name: str, usual: str) -> float:
        text = source.getAttribute(name) or usual
        return _numbers(text)[0] / (100 if text.endswith("%") else 1)

    if source.localName == "linearGradient":
        start = x + width * read("x1", "0"), y + height * read("y1", "0")
        end = x + width * read("x2", "1"), y + height * read("y2", "0")
        gradient = pen.createLinearGradient(*start, *end)
    else:
        centre = x + width * read("cx", ".5"), y + height * read("cy", ".5")
        gradient = pen.createRadialGradient(
            *centre, 0, *centre, min(width, height) * read("r", ".5")
        )
    for stop in source.children:
        style = window.getComputedStyle(stop)
        red, green, blue, alpha = [*_numbers(style.stopColor), 1][:4]
        colour = f"rgb({red} {green} {blue} / {alpha * float(style.stopOpacity)})"
        gradient.addColorStop(stop.offset.baseVal, colour)
    return gradient
