// Taps and keys go out as actions, one at a time, and views come back.

import { storage } from "./browser.js";
import { MOST_IN_A_DROP, needsFile, onDrop, openTab, pickFiles, readFiles, takesSeveral } from "./files.js";
import { forgetLink, linkInAddress, matchHistory, onBack } from "./history.js";
import { save } from "./saving.js";
import { show, showParting } from "./screen.js";
import { connect } from "./transport.js";

// A slow double tap, and a quick one: tapping Back again after that is meant.
const DOUBLE_TAP_MS = { slow: 600, quick: 300 };
const FINGERTIP_PX = 24;
// Nobody answers a question this soon after it appears: the tap was meant for the one before.
const UNSEEN_MS = { tap: 250, key: 150 };
const NOTICE_MS = 8000;
const TYPING_PAUSE_MS = 500;
const TURN_MS = 50;
const EDITING_KEYS = ["arrowleft", "arrowright", "home", "end"];

const byId = (id) => document.getElementById(id);
const pageId = Math.random().toString(36).slice(2);
const preferences = storage("localStorage");

let link = null;
let view = null;
let pending = null; // sent and not yet acknowledged
let waiting = []; // controls tapped meanwhile
const edited = new Set(); // a form's controls whose values have not been sent
let sent = 0;
let putting = null; // the control whose value is pending
let byKey = false;
let offline = false;
let freshAt = -Infinity;
let lastTap = { control: null, at: -Infinity, x: 0, y: 0, depth: 0 };
let pressedAt = 0;
let pointedAt = null;
let noticeTimer;
let typingTimer;

function start() {
  link = connect({
    received,
    opened: () => pending && link.send(pending),
    lost: () => setOffline(true),
    alive: () => setOffline(false),
  });
}

function stop(text, label) {
  link.close();
  view = null;
  waiting = [];
  setPending(null);
  notify("");
  holdHistory();
  showParting(text, label, start);
}

function received(message) {
  if (message.farewell) return stop(message.farewell);
  if (message.elsewhere) return stop(view.words.elsewhere, view.words.useHere);
  const before = view;
  const answered = message.replyTo === pending?.id ? pending : null;
  view = message;
  // Votes that come in change the page, but not what a tap on it means.
  if (view.fresh && view.revision !== before?.revision) freshAt = performance.now();
  if (view.depth !== before?.depth) edited.clear();
  show(view, before, byKey, (control) => edited.has(control) || (!answered && control === putting));
  if (view.download) save(view.download, view.savingWords);
  if (view.announce) byId("spoken").replaceChildren(paragraph(view.announce));
  if (byId("letter-keys")) byId("letter-keys").checked = !preferences.noLetterKeys;
  if (answered) {
    if (answered.link === linkInAddress()) forgetLink();
    setPending(null);
    notify(view.notice, NOTICE_MS);
    if (byId("field")?.value !== answered.text && view.depth === before?.depth) typed();
    const stayed = !view.notice && view.depth === before?.depth;
    waiting = waiting.filter((control) => stayed && control.isConnected);
    if (waiting.length && !pending) use(waiting.shift());
  }
  if (view.copied) navigator.clipboard.writeText(view.copied);
  if (view.newTab) openTab(view.newTab, view.words.openTab, notify);
  followLink();
  if (!pending) holdHistory();
}

// A class has no screen to go back to, and Back must not take anyone out of its exam.
function holdHistory() {
  matchHistory(view ? view.depth + view.staysPut : 0);
}

function followLink() {
  if (linkInAddress()) act("", false, { address: linkInAddress() });
}

function use(control) {
  if (!control.dataset.put) return act(control.dataset.action, false);
  if (pending) return waiting.includes(control) || waiting.push(control);
  edited.delete(control);
  act(control.dataset.put, false, { text: control.value });
  putting = control;
}

function act(action, fromKey, { files, focus, address, text = byId("field")?.value ?? "" } = {}) {
  if (!view || pending) return;
  if (needsFile(action) && !files) {
    return pickFiles(takesSeveral(action), (picked) => sendFiles(action, picked));
  }
  sent += 1;
  byKey = fromKey;
  const id = `${pageId}-${sent}`;
  setPending({ id, action, revision: view.revision, text, files, focus, link: address });
  link.send(pending);
  if (offline) notify(view.words.unsent);
}

async function sendFiles(action, picked) {
  const files = await readFiles(picked, view.largestFile);
  // A tap that comes too soon can be made again, but files would seem to have been taken.
  while (pending) await new Promise((again) => setTimeout(again, TURN_MS));
  act(action, false, { files });
}

function dropped(files) {
  const action = document.querySelector('[data-action^="file:"], [data-action^="files:"]')?.dataset.action;
  if (!view) return;
  if (!action) notify(view.words.noDrop, NOTICE_MS);
  else if (files.length > 1 && !takesSeveral(action)) notify(view.words.oneFile, NOTICE_MS);
  else if (!files.length) notify(view.words.noFiles, NOTICE_MS);
  else if (files.length > MOST_IN_A_DROP) notify(view.words.tooMany, NOTICE_MS);
  else sendFiles(action, files);
}

function setPending(tap) {
  pending = tap;
  putting = null;
  byId("view").setAttribute("aria-busy", Boolean(tap));
  for (const control of document.querySelectorAll("[data-action]")) {
    control.classList.toggle("pending", control.dataset.action === tap?.action);
  }
}

function typed() {
  const action = byId("field")?.dataset.onChange;
  if (action) act(action, false);
}

function setOffline(now) {
  if (now === offline) return;
  offline = now;
  document.documentElement.classList.toggle("offline", offline);
  const words = view?.words ?? byId("notice").dataset;
  if (offline) notify(pending ? words.unsent : words.offline);
  else notify("");
}

function notify(content, lasting) {
  clearTimeout(noticeTimer);
  byId("notice").replaceChildren(...(content ? [content] : []));
  if (content && lasting) noticeTimer = setTimeout(() => notify(""), lasting);
}

function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}

function isSecondTap(tap) {
  const { control } = tap;
  const since = tap.at - lastTap.at;
  if (since >= DOUBLE_TAP_MS.slow) return false;
  // The arrow, which is no control, has just moved the whole page.
  if (!lastTap.control) return true;
  if (control.matches("[data-answers]") && freshAt >= lastTap.at) return true;
  if (control === lastTap.control) {
    if (decides(control) || tap.depth > lastTap.depth) return true;
    // A plain button, such as the one that raises the bet, is meant to be tapped again and again.
    return !control.matches(".plain") && since < DOUBLE_TAP_MS.quick;
  }
  // Another control is another choice, unless it has just come under the finger.
  const sameSpot = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGERTIP_PX;
  const firstStays = lastTap.control.contains(document.elementFromPoint(lastTap.x, lastTap.y));
  return sameSpot && !firstStays;
}

function decides(control) {
  return Boolean(control?.matches("[data-answers], .primary"));
}

addEventListener("pointerdown", (event) => {
  pressedAt = event.timeStamp;
  pointedAt = event.target.closest("[data-action]");
});

addEventListener("click", (event) => {
  const control = event.target.closest("[data-action]");
  const tap = { control, at: pressedAt, x: event.clientX, y: event.clientY, depth: view?.depth };
  if (event.target.matches(".below")) {
    // The arrow may go, and a second tap would fall on the answer under it.
    lastTap = tap;
    return scrollBy(0, innerHeight / 2);
  }
  if (!control) return;
  event.preventDefault();
  // Leaving a field for a button sends the field first.
  if (putting) return waiting.includes(control) || waiting.push(control);
  if (event.detail === 0 || control !== pointedAt) {
    const unseen = control.matches("[data-answers]") && event.timeStamp - freshAt < UNSEEN_MS.key;
    return unseen || act(control.dataset.action, true);
  }
  if (isSecondTap(tap) || (decides(control) && tap.at - freshAt < UNSEEN_MS.tap)) return;
  if (!pending) act(control.dataset.action, false);
  // Chips and ticks come faster than a slow phone replies. An answer never waits for its question.
  else if (!decides(lastTap.control) && !control.matches("[data-answers]")) waiting.push(control);
  else return;
  lastTap = tap;
});

addEventListener("keydown", (event) => {
  const modified = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  if (!view || modified || event.metaKey || event.isComposing) return;
  const key = event.key.toLowerCase();
  if (key === "tab") pointedAt = null;
  const control = event.target.closest("button, a, [type=checkbox]");
  const presses = key === "enter" || key === " ";
  const input = event.target.closest("[data-put]");
  // Leaving the screen would lose what has just been typed.
  if (key === "escape" && edited.has(input) && "live" in input.dataset) return use(input);
  if (input?.matches("textarea") && !/^(escape|f\d+)$/.test(key)) return;
  if (input?.matches("input")) {
    if (key === "enter") return use(input);
    if (key.length === 1 || EDITING_KEYS.includes(key)) return;
  } else if (input && key === " ") return;
  if (presses && event.repeat && event.target !== byId("field")) return event.preventDefault();
  // Enter presses the control that has the focus, unless the mouse merely left the focus there.
  const isCursor = control?.matches(".cell[aria-current], .choice[aria-current]");
  if (presses && control && !((control === pointedAt || isCursor) && view.keys[key])) return;
  if (key.length === 1 && !presses && preferences.noLetterKeys) return;
  const found = view.keys[key];
  const row = event.target.closest("[data-select]");
  // A value changes only where the focus is.
  if (!found || (found.action.startsWith("change") && !row)) return;
  event.preventDefault();
  if (event.repeat && !key.startsWith("arrow")) return;
  if (found.answers && event.timeStamp - freshAt < UNSEEN_MS.key) return;
  act(found.action, true, { focus: row?.matches(".selected") ? "" : row?.dataset.select });
});

// As in a word processor. The stars are Markdown's, and must touch their words.
addEventListener("keydown", (event) => {
  const area = event.target;
  const stars = { b: "**", i: "*" }[event.key?.toLowerCase()];
  if (!stars || !(event.ctrlKey || event.metaKey) || event.altKey || !area.matches("textarea")) return;
  event.preventDefault();
  const selected = area.value.slice(area.selectionStart, area.selectionEnd);
  const marked = selected.replace(/\S(.*\S)?/g, (words) => stars + words + stars);
  if (selected) document.execCommand("insertText", false, marked);
});

function edit(control) {
  edited.add(control);
  clearTimeout(typingTimer);
  if (!("live" in control.dataset)) return;
  typingTimer = setTimeout(() => edited.has(control) && use(control), TYPING_PAUSE_MS);
}

addEventListener("input", (event) => {
  if (event.target.dataset.put) edit(event.target);
  else if (event.target.id !== "letter-keys") typed();
  else preferences.noLetterKeys = event.target.checked ? "" : "yes";
});

addEventListener("change", (event) => edited.has(event.target) && use(event.target));

function sendTyping() {
  [...edited].filter((control) => "live" in control.dataset).forEach(use);
}

// A phone may end a hidden page without a word.
document.addEventListener("visibilitychange", () => document.hidden && sendTyping());

// A closing tab drops its requests, so the browser asks first while typing is on its way.
addEventListener("beforeunload", (event) => {
  sendTyping();
  if ([putting, ...waiting].some((control) => control && "live" in control.dataset)) event.preventDefault();
});

onBack(() => (view?.keys.escape ? act("back", false) : holdHistory()), followLink);
onDrop(dropped);
start();
