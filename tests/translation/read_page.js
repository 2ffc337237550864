// Passes every line of text that a page ever holds to `noteLines`. It reads after each change, so
// that a passing toast or announcement is not missed. Hidden elements are read too.
(() => {
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "aria-roledescription", "aria-description"];
  ATTRIBUTES.push("title", "placeholder", "alt", "data-waiting", "data-done", "data-loading");
  const PREVIEWS = 'meta[property="og:title"], meta[name="description"]';
  const NOT_PROSE = 'script, code, textarea, [translate="no"], body [lang="en"]';
  const seen = new Set();

  function read() {
    const lines = [...document.querySelectorAll(PREVIEWS)].map((meta) => meta.content);
    let line = "";
    const endLine = () => {
      // An entry with markup can span several boxes.
      if (line.split("⟦").length > line.split("⟧").length) return;
      lines.push(line);
      line = "";
    };
    const visit = (node) => {
      if (node instanceof Text) line += node.data;
      if (!(node instanceof Element) || node.matches(NOT_PROSE)) return;
      lines.push(...ATTRIBUTES.map((name) => node.getAttribute(name) ?? ""));
      if (node.localName === "noscript") return;
      const standsApart =
        node.matches(".tag, .small, small, .meter > b") ||
        getComputedStyle(node).display !== "inline";
      if (standsApart) endLine();
      node.childNodes.forEach(visit);
      if (standsApart) endLine();
    };
    visit(document.documentElement);
    const tidied = [...lines, line].map((text) => text.replace(/\s+/g, " ").trim());
    const fresh = tidied.filter((text) => !seen.has(text) && seen.add(text));
    if (fresh.length) globalThis.noteLines(fresh);
  }

  addEventListener("DOMContentLoaded", () => {
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(read).observe(document, { ...changes, attributeFilter: ATTRIBUTES });
    read();
  });
})();
