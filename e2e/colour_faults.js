// Under forced colours: draws each case in turn, and lists what has lost its meaning as [fault, case].
(cases) => {
  const CLEAR = "rgba(0, 0, 0, 0)";
  const name = (e) => (e.classList[0] ? `.${e.classList[0]}` : e.id ? `#${e.id}` : `${name(e.parentElement)} ${e.localName}`);
  const linesOf = (style) => [style.outlineStyle, style.borderTopStyle, style.borderBottomStyle].filter((line) => line !== "none");
  const isPainted = (style) => style.backgroundColor !== CLEAR || style.backgroundImage !== "none";

  function* faults(element, meant) {
    const style = getComputedStyle(element), lines = linesOf(style);
    if (element.matches(".lit") && style.outlineStyle === "none") yield "is lit, and does not look it";
    if (element.matches("button[aria-disabled], .spent") && !lines.includes("dashed")) yield "is forbidden or spent, and does not look it";
    if (element.matches(".chosen, [aria-pressed=true]") && style.outlineStyle === "none") yield "is chosen, and does not look it";
    if (style.forcedColorAdjust === "none" || element.childElementCount) return;
    if (!element.textContent.trim()) {
      if (meant.isPainted) yield "is only a background, and goes blank";
    } else if (meant.color === CLEAR) yield "hides its text by colour, which now shows";
  }

  return cases.flatMap(({ title, markup }) => {
    const app = document.getElementById("app");
    app.innerHTML = markup;
    const elements = [...app.querySelectorAll(":is(.bar, .stage, dialog) :not(svg, svg *, input, select, textarea, progress)")].filter((e) => e.checkVisibility());
    app.style.forcedColorAdjust = "none";
    const meant = elements.map((e) => getComputedStyle(e)).map((style) => ({ color: style.color, isPainted: isPainted(style) }));
    app.style.forcedColorAdjust = "";
    return elements.flatMap((e, place) => [...faults(e, meant[place])].map((fault) => [`${name(e)}: ${fault}`, title]));
  });
}
