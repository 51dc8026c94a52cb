"""What the tests of access share."""

from sesterce.site.sources import NPM

_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_RULES_ON_COLOUR = ["color-contrast", "link-in-text-block"]  # a theme changes nothing else
_RUN_AXE = """async (runOnly) => {
    const ending = (animation) => animation.effect.getTiming().iterations !== Infinity;
    document.getAnimations().filter(ending).forEach((animation) => animation.finish());
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) =>
        `${id}: ${node.target} ${node.any[0]?.message ?? node.all[0]?.message ?? ""}`));
}"""
_FOCUS = """() => {
    const focused = document.activeElement, box = focused.getBoundingClientRect();
    if (focused === document.body || document.querySelector("dialog:not(:focus-within)"))
        return "lost";
    if (box.right < 0 || box.bottom < 0 || box.left > innerWidth || box.top > innerHeight)
        return `${focused.id} is off the screen`;
    if (focused.tabIndex < 0 || focused.id === "sheet-body") return "";
    const ringed = [focused, ...focused.querySelectorAll("*")].some((part) =>
        getComputedStyle(part).outlineStyle !== "none"
        || getComputedStyle(part).getPropertyValue("--draws-focus"));
    return ringed ? "" : `${focused.id} shows no focus`;
}"""


def violations(tab):
    """Those that axe-core finds on the screen as it stands, in both themes."""
    page, found = tab.page, []
    tab.ready()
    if not page.evaluate("'axe' in window"):
        page.evaluate((NPM / "axe-core/axe.min.js").read_text("utf-8"))
    # The sprite is hidden from everyone, and has many times more elements than any screen.
    sprite = page.query_selector("#sprite")
    holder = sprite.evaluate_handle("e => { const at = e.parentNode; e.remove(); return at }")
    for theme, rules in (("light", _WCAG_22_AA), ("dark", _RULES_ON_COLOUR)):
        page.emulate_media(color_scheme=theme)
        page.wait_for_selector(f"html[data-theme={theme}]", state="attached")
        found += [f"{theme}: {fault}" for fault in page.evaluate(_RUN_AXE, rules)]
    holder.evaluate("(holder, sprite) => holder.append(sprite)", sprite)
    return found


def focus_fault(tab):
    """A table that draws focus in another way than an outline sets `--draws-focus` with it."""
    return tab.page.evaluate(_FOCUS)
