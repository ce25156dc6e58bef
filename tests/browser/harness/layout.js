// What is wrong with the layout of the screen on show. Playwright calls this; see layout.py.
(inView) => {
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button]";
  // A soft hyphen ends a word here, since it marks a place where the word may be split.
  const WORD = /[\p{L}\p{N}][\p{L}\p{N}’'·]+/gu;
  const SLACK = 1.5;
  const root = document.documentElement;
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, looksOf(element)).get(element);
  const frame = () => new Promise(requestAnimationFrame);
  const brief = (text) => JSON.stringify(text.trim().replace(/\s+/g, " ").slice(0, 40));
  const nameOf = (element) =>
    [element.localName, ...element.classList].slice(0, 3).join(".") +
    ` ${brief(element.getAttribute("aria-label") ?? element.closest("label")?.textContent ?? element.textContent)}`;

  /** Reading a computed style is slow, so each property is read once for each look at the screen. */
  function looksOf(element) {
    const computed = getComputedStyle(element);
    return new Proxy({}, { get: (known, property) => (known[property] ??= computed[property]) });
  }

  function isShown(element) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    const { width, height } = element.getBoundingClientRect();
    if (width === 0 && height === 0) return false;
    for (let at = element; at; at = at.parentElement) if (style(at).clipPath === "inset(50%)") return false;
    return true;
  }

  /** The element and the boxes around it that can clip it, inmost first. */
  function* surroundings(element) {
    let skipping = false;
    for (let at = element; at && at !== root; at = at.parentElement) {
      const { position, transform } = style(at);
      if (skipping && position === "static" && transform === "none") continue;
      yield at;
      if (position === "fixed") return;
      skipping = position === "absolute";
    }
    yield root;
  }

  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", offset: "scrollLeft" },
    { from: "top", to: "bottom", overflow: "overflowY", offset: "scrollTop" },
  ];
  const screen = () => new DOMRect(0, 0, root.clientWidth, root.clientHeight);
  const boxOf = (element) => (element === root ? screen() : element.getBoundingClientRect());
  const clips = (element, axis) => element === root || style(element)[axis.overflow] !== "visible";
  const scrolls = (element, axis) =>
    element === root
      ? axis.from === "top" && !/hidden|clip/.test(style(root).overflowY)
      : /auto|scroll/.test(style(element)[axis.overflow]);
  const spills = (inner, outer, { from, to }, slack = SLACK) =>
    inner[from] < outer[from] - slack || inner[to] > outer[to] + slack;

  /** The box that hides a part of `rect` however one scrolls, if any does. */
  function cutter(rect, element, slackY = SLACK) {
    for (const axis of AXES) {
      const slack = axis.from === "top" ? slackY : SLACK;
      let cut = spills(rect, screen(), axis, slack) && root;
      for (const around of surroundings(element)) {
        if (scrolls(around, axis)) {
          cut = rect[axis.from] + around[axis.offset] < boxOf(around)[axis.from] - slack && around;
          break;
        }
        if (clips(around, axis) && spills(rect, boxOf(around), axis, slack)) return around;
      }
      if (cut) return cut;
    }
    return null;
  }

  /** The button, card or bubble that text seems to be written on. */
  function surfaceOf(element) {
    for (let at = element; at && at !== document.body; at = at.parentElement) {
      const { backgroundColor, borderLeftWidth, position, overflowX } = style(at);
      if (overflowX !== "visible") return null;
      if (backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(borderLeftWidth) > 0) return at;
      if (position === "absolute" || position === "fixed") return null;
    }
    return null;
  }

  function* textFaults(scope) {
    const range = document.createRange();
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data: text, parentElement: parent } = walker.currentNode;
      // The figures in a drawing are part of it.
      if (!text.trim() || parent.closest("svg, select, textarea") || !isShown(parent)) continue;
      range.selectNodeContents(walker.currentNode);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      for (const line of lines) {
        // A line's box is higher than its letters.
        const cut = cutter(line, parent, line.height / 4);
        // A name may end in an ellipsis, if enough is left to know it by.
        const shortened = cut && parent.closest("bdi") && style(cut).textOverflow === "ellipsis";
        if (cut && !(shortened && boxOf(cut).right - line.left >= 2 * line.height))
          yield `cut off: ${nameOf(parent)}`;
        const surface = !cut && surfaceOf(parent);
        if (surface && spills(line, boxOf(surface), AXES[0])) yield `sticks out of its box: ${nameOf(parent)}`;
      }
      // Keys and addresses have no words.
      if (lines.length < 2 || parent.closest("code")) continue;
      for (const { 0: word, index } of text.matchAll(WORD)) {
        range.setStart(walker.currentNode, index + (text[index - 1] === "\u00ad" ? 1 : 0));
        range.setEnd(walker.currentNode, index + word.length);
        const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (parts.some((part) => part.top - parts[0].top > part.height / 2))
          yield `split: ${brief(word)} in ${nameOf(parent)}`;
      }
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  ruler.textRendering = "geometricPrecision";

  /** The text of a menu's choice and of a placeholder isn't in the document, so it is measured. */
  function fieldIsCut(field) {
    const text = field.selectedOptions?.[0]?.label ?? (field.localName === "input" && !field.value && field.placeholder);
    if (!text) return false;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style(field);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return ruler.measureText(text).width > room + SLACK;
  }

  const PROBES = [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8]];

  /** What a tap would hit in place of the control, on the part of it that is scrolled into view. */
  function coverOf(control) {
    if (style(control).pointerEvents === "none") return null;
    const [box] = control.getClientRects();
    const around = [...surroundings(control)];
    for (const [across, down] of PROBES) {
      const point = new DOMRect(box.left + across * box.width, box.top + down * box.height);
      if (around.some((at) => AXES.some((axis) => clips(at, axis) && spills(point, boxOf(at), axis, -1))))
        continue;
      const hit = document.elementFromPoint(point.x, point.y);
      if (hit && !control.contains(hit) && !hit.contains(control)) return hit.closest(CONTROLS) ?? hit;
    }
    return null;
  }

  const isInView = (control) =>
    [...surroundings(control), root].every((at) =>
      AXES.every((axis) => !clips(at, axis) || !spills(boxOf(control), boxOf(at), axis)),
    );

  /** A bar from side to side is only the edge of what scrolls behind it. */
  const isInBar = (element) =>
    [...surroundings(element)].some(
      (at) => style(at).position === "sticky" && at.offsetWidth >= at.parentElement.clientWidth,
    );

  function* controlFaults(scope) {
    const controls = [...scope.querySelectorAll(CONTROLS)].filter((it) => isShown(it) && !it.closest("[inert]"));
    const scrollers = [root, ...document.querySelectorAll("body *")].filter(
      (it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth,
    );
    const rewind = () => scrollers.forEach((it) => it.scrollTo({ left: 0, top: 0, behavior: "instant" }));
    rewind();
    const main = inView ? [...scope.querySelectorAll(inView)].filter(isShown) : [];
    if (inView && main.length === 0) yield `missing: ${inView}`;
    for (const control of main) if (!isInView(control)) yield `out of view: ${nameOf(control)}`;
    const further = [];
    for (const control of controls) {
      const cover = coverOf(control);
      const behindBar = cover && isInBar(cover) && !main.includes(control);
      if (cover && !behindBar) yield `covered: ${nameOf(control)} by ${nameOf(cover)}`;
      if (fieldIsCut(control)) yield `cut off: ${nameOf(control)}`;
      if (cutter(boxOf(control), control)) yield `off screen: ${nameOf(control)}`;
      else if (behindBar || !isInView(control)) further.push(control);
    }
    for (const control of further) {
      control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      const cover = coverOf(control);
      if (cover) yield `covered: ${nameOf(control)} by ${nameOf(cover)}`;
    }
    rewind();
  }

  function* faults() {
    styles.clear();
    const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
    for (const box of [root, ...document.querySelectorAll("dialog:modal, .table")]) {
      if (box.scrollWidth > box.clientWidth) yield `scrolls sideways: ${box.localName}`;
      if (box !== dialog && document.querySelector(".table") && box.scrollHeight > box.clientHeight)
        yield `the table scrolls: ${box.localName}`;
    }
    yield* controlFaults(dialog ?? document.body);
    yield* textFaults(dialog ?? document.body);
  }

  async function speak(language) {
    const key = "ratz.settings";
    const stored = JSON.parse(localStorage[key] ?? '{"version": 1}');
    localStorage[key] = JSON.stringify({ ...stored, data: { ...stored.data, language } });
    dispatchEvent(new StorageEvent("storage", { key }));
    const deadline = performance.now() + 60_000;
    while (root.lang !== language) {
      if (performance.now() > deadline) throw new Error(`the page did not switch to ${language}`);
      await new Promise((done) => setTimeout(done));
    }
  }

  async function comeToRest() {
    await document.fonts.ready;
    await frame();
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
      else animation.cancel();
    }
  }

  // Unhinted letters are as wide on every machine. A page this faint is laid out but not painted, which is slow.
  // So is laying out a board, which nobody looks at behind a dialog.
  const measuring = new CSSStyleSheet();
  measuring.replaceSync("* { text-rendering: geometricPrecision } html { opacity: 0.0001 }");
  if (document.querySelector("dialog:modal") && !document.querySelector(".table-board dialog"))
    measuring.insertRule(".table-board { content-visibility: hidden }");
  document.adoptedStyleSheets = [measuring];
  const spoken = root.lang;

  return {
    async look(language) {
      if (language && language !== root.lang) await speak(language);
      else await frame(); // The size has changed.
      await comeToRest();
      if ([...faults()].length === 0) return [];
      // What measures itself takes a few frames to follow a change of size.
      for (let count = 0; count < 3; count++) await comeToRest();
      return [...new Set(faults())];
    },
    async end() {
      if (spoken !== root.lang) await speak(spoken);
      document.adoptedStyleSheets = [];
    },
  };
}
