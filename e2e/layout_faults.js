// Draws each case in turn, and lists what is wrong with its layout as [fault, case], once a case.
(cases) => {
  const TARGET = 43.5, LEAST_TEXT = 11.9, LEAST_PIECE = 12, SLACK = 2;
  const CONTROL = "button, a[href], input, select, summary, [data-act]:not(.stage, .status)";
  const PANS = "[data-pans]"; // a picture that is meant to scroll sideways
  let known; // what has been worked out for the case on show

  const remembered = (work) => (element) => {
    const answers = known.get(work) ?? known.set(work, new Map()).get(work);
    if (!answers.has(element)) answers.set(element, work(element));
    return answers.get(element);
  };
  const style = remembered((element) => {
    const { display, overflowX, overflowY, position, clipPath, opacity, color, fontSize, writingMode } = getComputedStyle(element);
    return { display, overflowX, overflowY, position, clipPath, opacity, color, fontSize, writingMode };
  });
  const boxOf = (element) => element.getBoundingClientRect();
  const lineage = remembered((element) => (element === document.body ? [] : [element, ...lineage(element.parentElement)]));
  const isShown = remembered((element) => element.checkVisibility({ visibilityProperty: true })
    && !lineage(element).some((e) => style(e).clipPath === "inset(50%)" || style(e).display === "none"
      || (style(e).opacity === "0" && !e.matches("input"))));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const overlapping = (items) => items.flatMap((a, place) =>
    items.filter((b, later) => later > place && overlap(a.box, b.box)).map((b) => [a, b]));
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  function name(element) {
    const own = element.id ? `#${element.id}` : element.classList[0] ? `.${element.classList[0]}` : "";
    return own || `${element.parentElement ? name(element.parentElement) : ""} ${element.localName}`;
  }

  // Things can be compared by their boxes only if they scroll together.
  const layerOf = remembered((element) => lineage(element).find((e) => style(e).position === "sticky" || e.matches(PANS)
    || (scrolls(style(e).overflowY) && e.scrollHeight > e.clientHeight)));

  // The part of a box that scrolling can bring into sight, and the outermost element that cuts it.
  function inSight(box, holder) {
    const seen = { left: box.left, right: box.right, top: box.top, bottom: box.bottom };
    let isScrolled = false, isPanned = false;
    for (const e of lineage(holder)) {
      const { overflowX, overflowY, display } = style(e);
      if ((overflowX === "visible" && overflowY === "visible") || e.ownerSVGElement) continue;
      if (display === "contents" || (display === "inline" && !(e instanceof SVGElement))) continue;
      const edge = boxOf(e), before = { ...seen };
      isPanned ||= e.matches(PANS);
      if (overflowX !== "visible" && !isPanned) {
        seen.left = Math.max(seen.left, edge.left);
        seen.right = Math.min(seen.right, edge.right);
      }
      if (overflowY !== "visible" && !isScrolled) {
        isScrolled = scrolls(overflowY);
        seen.top = Math.max(seen.top, edge.top - e.scrollTop);
        if (!isScrolled) seen.bottom = Math.min(seen.bottom, edge.bottom);
      }
      const isCut = ["left", "right", "top", "bottom"].some((side) => Math.abs(seen[side] - before[side]) > SLACK);
      if (isCut) seen.cutBy = e;
      if (seen.right <= seen.left || seen.bottom <= seen.top || e.matches("dialog")) break;
    }
    return seen;
  }

  // Each line of text, with the box of its letters rather than of its font.
  function linesOfText(root) {
    const lines = [], range = new Range(), walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode, element = node.parentElement, words = node.data.trim();
      if (!words || element.closest("select, textarea, title") || !isShown(element)) continue;
      const matrix = element.getScreenCTM?.();
      if (!matrix && style(element).color === "rgba(0, 0, 0, 0)") continue;
      const size = parseFloat(style(element).fontSize) * (matrix ? Math.hypot(matrix.c, matrix.d) : 1);
      const isUpright = style(element).writingMode === "horizontal-tb", layer = layerOf(element);
      range.selectNodeContents(node);
      // A range gives the width that a text would have had without its `textLength`.
      const drawn = element.hasAttribute("textLength") ? [boxOf(element)] : range.getClientRects();
      for (const { left, right, top, bottom, width, height } of drawn) {
        const [x, y] = isUpright ? [0, Math.max(0, height - 0.75 * size) / 2] : [(width - 0.75 * size) / 2, 0];
        const letters = { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
        if (width) lines.push({ node, element, words, size, layer, box: inSight(letters, element) });
      }
    }
    return lines;
  }

  function* textFaults(root) {
    const lines = linesOfText(root);
    for (const { element, size, box } of lines) {
      if (size < LEAST_TEXT) yield [`${name(element)}: text under 12 px`, size.toFixed(1)];
      const showsItWhole = element.closest(`${CONTROL}, [title]`);
      if (box.cutBy && !showsItWhole?.contains(box.cutBy)) yield [`${name(element)}: text cut by ${name(box.cutBy)}`];
    }
    for (const [a, b] of overlapping(lines))
      if (a.node !== b.node && a.layer === b.layer)
        yield [`${name(a.element)}: text over that of ${name(b.element)}`, `${a.words.slice(0, 15)} / ${b.words.slice(0, 15)}`];
    for (const medal of [...root.querySelectorAll(".medal")].filter(isShown)) {
      const box = boxOf(medal), layer = layerOf(medal);
      for (const line of lines)
        if (overlap(line.box, box) && line.layer === layer && !medal.contains(line.element))
          yield [`${name(line.element)}: text over a medal`];
    }
  }

  function* pieceFaults(root) {
    for (const piece of [...root.querySelectorAll("[data-piece], [data-least]")].filter(isShown)) {
      const { width, height } = boxOf(piece), least = Number(piece.dataset.least ?? 0);
      if (Math.min(width, height) < least - 0.5 || Math.max(width, height) < LEAST_PIECE)
        yield [`${name(piece)}: piece drawn tiny`, `${Math.round(width)}×${Math.round(height)}`];
    }
  }

  function coverOf(control) {
    const { left, top, width, height } = boxOf(control);
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!hit) return document.documentElement;
    const isOwn = control.contains(hit) || hit.closest("label")?.control === control;
    return isOwn || control.contains(hit.closest(CONTROL)) ? null : hit;
  }

  function* controlFaults(root) {
    const controls = [...root.querySelectorAll(CONTROL)].filter((control) => isShown(control) && control.getClientRects().length)
      .filter((control) => !(control.matches("a") && style(control).display === "inline")) // a link in a sentence
      .map((element) => ({ element, box: boxOf(element), layer: layerOf(element) }));
    for (const { element, box } of controls) {
      const { width, height } = element.matches("input") && element.closest("label") ? boxOf(element.closest("label")) : box;
      if (Math.min(width, height) < TARGET) yield [`${name(element)}: target under 44 px`, `${Math.round(width)}×${Math.round(height)}`];
      const { cutBy } = inSight(box, element.parentElement);
      if (cutBy) yield [`${name(element)}: control cut by ${name(cutBy)}`];
    }
    // The boxes of other shapes may overlap although the shapes do not.
    const oblongs = controls.filter(({ element }) => !element.ownerSVGElement && style(element).clipPath === "none");
    for (const [a, b] of overlapping(oblongs))
      if (a.layer === b.layer && !a.element.contains(b.element))
        yield [`${name(a.element)}: overlaps ${name(b.element)}`];
    for (const { element } of controls.filter((control) => coverOf(control.element))) {
      element.scrollIntoView({ block: "center", inline: element.closest(PANS) ? "center" : "nearest", behavior: "instant" });
      const cover = coverOf(element);
      if (cover) yield [`${name(element)}: covered by ${name(cover)}`];
    }
  }

  function* scrollFaults(root, mustFit) {
    const page = document.scrollingElement, stage = root.querySelector(".stage");
    if (page.scrollWidth > innerWidth) yield ["the page scrolls sideways", page.scrollWidth];
    for (const e of root.querySelectorAll("div, main, aside, section, ul, ol, pre"))
      if (scrolls(style(e).overflowX) && e.scrollWidth > e.clientWidth + 1 && !e.matches(PANS)) yield [`${name(e)}: scrolls sideways`];
    const excess = Math.max(page.scrollHeight - innerHeight, stage ? stage.scrollHeight - stage.clientHeight : 0);
    if (mustFit && excess > 1) yield ["the table scrolls", `by ${excess} px`];
  }

  function removeDecoration(drawing) {
    const MEASURED = "text, [data-act], [data-piece], [data-least], defs, clipPath";
    for (const shape of [...drawing.children].filter((child) => !child.matches(MEASURED))) {
      if (shape.querySelector(MEASURED)) removeDecoration(shape);
      else shape.remove();
    }
  }

  return cases.flatMap(({ title, markup, language, mustFit, withPictures }) => {
    document.documentElement.lang = language;
    const drawn = Object.assign(document.createElement("template"), { innerHTML: markup }).content;
    drawn.querySelector(".frame > .place")?.remove(); // neither can be touched, and both are slow to draw
    // A picture's box does not depend on its shapes. They matter only if they spill over a control.
    if (!withPictures) drawn.querySelectorAll("svg:not(svg *)").forEach(removeDecoration);
    if (drawn.querySelector("dialog")) drawn.querySelector(".frame-body")?.remove();
    document.getElementById("app").replaceChildren(drawn);
    const sheet = document.querySelector("dialog"), root = sheet ?? document.getElementById("app");
    sheet?.removeAttribute("open");
    sheet?.showModal();
    document.activeElement.blur();
    scrollTo(0, 0);
    known = new Map();
    const faults = [...scrollFaults(root, mustFit), ...textFaults(root), ...pieceFaults(root), ...controlFaults(root)];
    document.getElementById("app").replaceChildren();
    return [...new Map(faults)].map(([fault, detail]) => [fault, detail ? `${title} (${detail})` : title]);
  });
}
