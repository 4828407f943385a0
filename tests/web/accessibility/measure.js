// What audit.py asks of a page. Each function returns a list of faults, in words.
"use strict";
window.audit = {
  async axe(options) {
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary.replace(/\s+/g, " ")}`),
    );
  },

  sideways() {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [`scrolls sideways at ${clientWidth} pixels`] : [];
  },

  smallTargets() {
    const isBlock = (element) => getComputedStyle(element).display !== "inline";
    function isInRunningText(link) {
      if (!link.matches("a") || link.closest("svg") || isBlock(link)) return false;
      if (link.closest(".prose, article > :not(header)")) return true; // as its writer placed it
      let block = link;
      while (!isBlock(block)) block = block.parentElement;
      const words = block.cloneNode(true);
      for (const other of words.querySelectorAll("a, p, div")) other.remove();
      return /\p{L}/u.test(words.textContent);
    }

    const faults = [];
    for (const control of document.querySelectorAll("a[href], button, summary, input, select, textarea")) {
      const isForKeyboards = control.matches(".unseen, .skip");
      if (!control.checkVisibility() || isForKeyboards || isInRunningText(control)) continue;
      const target = (control.matches("[type=checkbox], [type=radio]") && control.closest("label")) || control;
      const { width, height } = target.getBoundingClientRect();
      const least = control.closest(".map svg") ? 24 : 44;
      if (Math.round(Math.min(width, height)) < least) {
        const where = `${target.parentElement.localName}.${target.parentElement.getAttribute("class") ?? ""}`;
        faults.push(`small target, ${Math.round(width)} by ${Math.round(height)}, in ${where}: ${target.outerHTML.slice(0, 120)}`);
      }
    }
    return faults;
  },
};
