// <sesterce-table>: a table inside another page. A classic script, since a plain static host
// sends no CORS headers.
(() => {
  "use strict";
  const site = new URL("index.html", document.currentScript.src);
  // A browser may reuse its copy of this script for months without asking. This renews it for the next visit.
  fetch(document.currentScript.src, { cache: "no-cache", mode: "no-cors" }).then((answer) => answer.blob()).catch(() => {});
  const EVENTS = ["ready", "move", "end"];
  // The element's own, which say nothing of the match. Any other may be a game's option.
  const NOT_PARAMETERS = /^(class|style|dir|hidden|slot|title|role|tabindex|on.*|.*-.*)$/;
  const STYLE = `
    :host { display: block; container-type: inline-size; }
    :host([hidden]) { display: none; }
    iframe { display: block; width: 100%; height: clamp(600px, 178cqw, 720px); border: 0; border-radius: 12px; background: #7d4f2a; }
    @container (min-width: 760px) { iframe { height: clamp(560px, 64cqw, 800px); } }`;

  class SesterceTable extends HTMLElement {
    #shadow = this.attachShadow({ mode: "open" });
    #frame = null;
    #attributes = new MutationObserver(() => this.#show());

    #hear = ({ source, origin, data }) => {
      if (source !== this.#frame?.contentWindow || origin !== site.origin) return;
      if (!EVENTS.includes(data?.kind)) return;
      this.dispatchEvent(new CustomEvent(`sesterce-${data.kind}`, { detail: data.detail, bubbles: true }));
    };

    connectedCallback() {
      const style = new CSSStyleSheet();
      style.replaceSync(STYLE);
      this.#shadow.adoptedStyleSheets = [style];
      addEventListener("message", this.#hear);
      this.#attributes.observe(this, { attributes: true });
      this.#show();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#attributes.disconnect();
    }

    #address() {
      const address = new URL(site);
      for (const { name, value } of this.attributes) {
        if (!NOT_PARAMETERS.test(name)) address.searchParams.set(name, value);
      }
      if (!this.id) {
        const place = [...this.getRootNode().querySelectorAll("sesterce-table")].indexOf(this);
        address.searchParams.set("id", String(place));
      }
      address.searchParams.set("host", location.origin + location.pathname);
      // In the fragment, a match stays out of the server's logs and its limit on length.
      address.hash = address.searchParams.has("match") ? `link=${this.getAttribute("match").split("link=").pop()}` : "";
      address.searchParams.delete("match");
      return address.href;
    }

    // A new frame each time: changing the old one's address would add to the host's history.
    #show() {
      const address = this.#address();
      if (address === this.#frame?.src) return;
      this.#frame = Object.assign(document.createElement("iframe"), {
        src: address,
        title: this.title || "Sesterce",
        allow: "fullscreen; clipboard-write; web-share",
        loading: "lazy",
      });
      this.#shadow.replaceChildren(this.#frame);
    }
  }

  if (!customElements.get("sesterce-table")) customElements.define("sesterce-table", SesterceTable);
})();
