// Puts a view on the page. Elements that stay are kept, and with them focus, typing and scrolling.

const WORTH_SCROLLING_PX = 16;
const TWO_LINES_PX = 56;
const ZOOMED = 1.05;
const SLIDE_SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65];

const root = document.getElementById("view");
const find = (selector) => root.querySelector(selector);
const hasKeyboard = matchMedia("(hover: hover)");

// `unsent` says of a form's control whether it holds a value that the view cannot know yet.
export function show(view, before, byKey, unsent) {
  const page = document.documentElement;
  page.lang = view.language;
  page.dataset.theme = view.theme;
  page.classList.toggle("still", !view.animated);
  document.title = view.title ? `${view.title} – Oczko` : "Oczko";

  const focused = document.activeElement;
  const pointedAt = nameOf(find("[aria-current]"));
  const byTool = Boolean(find(".tools .pending"));
  fill(root, view.html);
  for (const control of root.querySelectorAll("[data-put]")) {
    if (!unsent(control) && control.value !== control.dataset.value) control.value = control.dataset.value;
  }
  root.querySelectorAll("textarea").forEach(fitText);
  measureDock();
  showPreview();
  fitSlides();

  const arrived = view.depth !== before?.depth || view.title !== before.title;
  const opened = arrived && view.language === (before ?? view).language;
  const current = find("[aria-current]");
  const field = find("#field");
  const moved = view.revision !== root.dataset.revision;
  root.dataset.revision = view.revision;
  if (field && (opened || (moved && !field.dataset.onChange))) field.value = field.defaultValue;

  if (opened || (view.fresh && !current)) scrollTo(0, 0);
  // A search box does not raise a phone's keyboard unasked, nor take the focus back from its list.
  const wantsTyping = field?.dataset.onChange ? opened && hasKeyboard.matches : opened || moved;
  const leads = nameOf(current) !== pointedAt || (moved && (view.typing || focused.closest("[data-select]")));
  if (field && wantsTyping) {
    field.focus();
    if (!hasKeyboard.matches) keepFieldInSight();
    if (opened) field.setSelectionRange(field.value.length, field.value.length);
  } else if (opened) {
    if (before) find("h1").focus({ preventScroll: true });
  } else if (current && byKey && focused !== field && current !== focused && leads) {
    current.focus({ preventScroll: true });
    if (!("live" in current.dataset)) current.select?.();
  } else if (!focused.isConnected) {
    (find(".choices") ?? find(".buttons") ?? find("h1")).focus({ preventScroll: true });
  }
  // Home opens at its top, where the next step is.
  if (current && (opened ? !find(".home") : nameOf(current) !== pointedAt)) {
    current.parentElement.closest("li, td, .choices").scrollIntoView({ block: "nearest" });
  } else if (view.fresh && !opened && !current) {
    bringUp(find(".panel .note"));
  } else if (byTool && !opened && !current) {
    // What a button adds to the note would otherwise appear below the edge of a phone.
    find(".panel .note")?.scrollIntoView({ block: "nearest" });
  }
  markWhatIsOutOfSight();
}

// An iPhone lays its keyboard over the page, where other phones make the page shorter.
function measureDock() {
  const page = document.documentElement;
  const { height, offsetTop, scale } = visualViewport;
  const typing = document.activeElement.matches("input, textarea") && scale < ZOOMED;
  const keyboard = typing ? Math.max(Math.round(page.clientHeight - height - offsetTop), 0) : 0;
  page.style.setProperty("--keyboard", `${keyboard}px`);
  page.style.setProperty("--dock", `${keyboard + (find(".dock")?.offsetHeight ?? 0)}px`);
}

function keepFieldInSight() {
  measureDock();
  if (document.activeElement.matches("input")) document.activeElement.scrollIntoView({ block: "nearest" });
}

visualViewport.addEventListener("resize", keepFieldInSight);
visualViewport.addEventListener("scroll", measureDock);

function nameOf(control) {
  return control?.dataset.action ?? control?.dataset.put;
}

// Nobody scrolls a wall, so a long text or a full table shrinks, to what a room can still read.
function fitSlide(page) {
  shrink(page.querySelector(".large .felt"), (scale) => page.style.setProperty("--slide-table", scale));
  const last = page.querySelector(".large .panel")?.lastElementChild;
  shrink(last, (scale) => page.style.setProperty("--slide-text", `${scale}em`));
}

function fitSlides() {
  fitSlide(root);
  const frame = find("iframe");
  const inner = frame?.contentDocument.getElementById("view");
  if (!inner) return;
  frame.style.setProperty("scale", frame.parentElement.clientWidth / frame.offsetWidth);
  fitSlide(inner);
}

// A frame has a window of its own, so a phone's or a projector's styles really apply in it.
function showPreview() {
  const frame = find("iframe");
  if (!frame) return;
  const page = frame.contentDocument;
  if (!page.getElementById("view")) {
    // An empty frame has no doctype, without which tables get other fonts.
    page.write("<!doctype html><body><div id=view inert></div>");
    page.close();
    page.body.append(document.querySelector(".art").cloneNode(true));
    for (const { href } of document.styleSheets) {
      page.head.append(Object.assign(page.createElement("link"), { rel: "stylesheet", href }));
    }
    page.addEventListener("load", fitSlides, true);
  }
  page.documentElement.lang = frame.dataset.language;
  page.documentElement.className = "in-preview";
  page.documentElement.dataset.theme = document.documentElement.dataset.theme;
  fill(page.getElementById("view"), frame.dataset.html);
}

function fitText(area) {
  const top = scrollY;
  area.style.height = "auto";
  area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  if (scrollY !== top) scrollTo(0, top);
}

addEventListener("input", (event) => event.target.matches("textarea") && fitText(event.target));

function shrink(element, scaleBy) {
  if (!element) return;
  for (const scale of SLIDE_SCALES) {
    scaleBy(scale);
    const shownIn = element.ownerDocument.defaultView;
    if (element.getBoundingClientRect().bottom + shownIn.scrollY <= floor(shownIn)) return;
  }
}

addEventListener("resize", fitSlides);
// A photograph may turn out to stand on its side.
root.addEventListener("load", fitSlides, true);

// A phone has no scroll bar, and a page may look as if it ended at the buttons.
function markWhatIsOutOfSight() {
  const panel = find(".panel")?.getBoundingClientRect();
  const hidden = panel ? panel.bottom - floor() : 0;
  document.documentElement.classList.toggle("more-below", hidden > WORTH_SCROLLING_PX);
  const tableTop = find(".felt")?.getBoundingClientRect().top ?? 0;
  document.documentElement.classList.toggle("table-cut-off", tableTop < -WORTH_SCROLLING_PX);
}

addEventListener("scroll", markWhatIsOutOfSight);
addEventListener("resize", markWhatIsOutOfSight);

// On a short screen the table may fill the window, and the verdict must not hide below it.
function bringUp(note) {
  if (!note?.firstElementChild) return;
  const box = note.firstElementChild.getBoundingClientRect();
  const sharesColumn = (find(".dock") ?? note).getBoundingClientRect().right > box.left;
  // A dealer's question is followed by what the player has just done.
  const second = note.children[1]?.getBoundingClientRect();
  const wanted = second?.height <= TWO_LINES_PX ? second.bottom : box.top + TWO_LINES_PX;
  if (sharesColumn && wanted > floor()) scrollBy(0, wanted + WORTH_SCROLLING_PX / 2 - floor());
}

function floor({ document, innerHeight } = window) {
  return Math.min(document.querySelector(".dock")?.getBoundingClientRect().top ?? innerHeight, innerHeight);
}

// The last thing that a page shows. With a `label`, it has a button.
export function showParting(text, label, pressed) {
  root.replaceChildren(document.getElementById("parting").content.cloneNode(true));
  document.title = "Oczko";
  const [first, ...rest] = text.split("\n");
  find("h1").textContent = first;
  find(".lines").textContent = rest.join("\n");
  find("h1").focus();
  if (label) Object.assign(find("button"), { textContent: label, onclick: pressed });
  else find("button").remove();
}

function fill(parent, html) {
  morphChildren(parent, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}

function identity(node) {
  return `${node.nodeName} ${node.dataset?.part ?? node.dataset?.action ?? ""}`;
}

function morphChildren(parent, model) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(identity(node))) spare.set(identity(node), []);
    spare.get(identity(node)).push(node);
  }
  const children = [...model.childNodes].map((node) => {
    // A card that has just been dealt is a new element, so that its animation starts.
    const kept = node.classList?.contains("dealt") ? null : spare.get(identity(node))?.shift();
    return kept ? morph(kept, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  // Moving an element would take the focus from it, so the others are placed around that one.
  let next = parent.firstChild;
  for (const node of children) {
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function morph(node, model) {
  if (node.isEqualNode(model)) return node;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.data = model.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    // Only this script sets a style.
    if (!model.hasAttribute(name) && name !== "style") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
  return node;
}
