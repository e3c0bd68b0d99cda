// Keys, selection, and decisions that leave the page where it is. Everything also works without this.
"use strict";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const waiting = () => all(".item:not(.done, .busy)");
const boxes = (within) => all("input[name=pick]:enabled", within);
const selected = () => boxes().filter((box) => box.checked);
const REFRESH_AFTER_MS = 400;
const NOTICE_MS = 8000;

const underWay = new Set();
let noticeTimer;
let refreshTimer;
let lastBox;

// Keys never act on an item that has been scrolled out of sight.
function focused() {
  const item = document.activeElement.closest(".item");
  const box = item?.getBoundingClientRect();
  return box && box.bottom > 0 && box.top < innerHeight ? item : null;
}

function say(text, failed) {
  const notice = one("#notice");
  notice.textContent = text;
  notice.classList.toggle("warn", failed);
  fadeNotice();
}

// It lies over the page, so it goes after a while. A warning stays.
function fadeNotice() {
  const notice = one("#notice");
  notice.classList.remove("read");
  clearTimeout(noticeTimer);
  if (!notice.matches(".warn")) noticeTimer = setTimeout(() => notice.classList.add("read"), NOTICE_MS);
}

function moveTo(element) {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

function step(direction) {
  const items = all(".item");
  const inView = items.find((item) => item.getBoundingClientRect().top >= 0);
  moveTo(focused() ? items[items.indexOf(focused()) + direction] : inView);
}

// Decided items are gone when the queue is loaded again, so the place to return to moves up.
function withPlace(address, item) {
  const url = new URL(address);
  if (item && one("#bulk") && url.searchParams.has("then")) {
    const gone = all(".item.done, .item.busy").filter((other) => isBefore(other, item)).length;
    const page = url.searchParams.get("then").split("#")[0];
    url.searchParams.set("then", `${page}#at${all(".item").indexOf(item) + 1 - gone}`);
  }
  return url.href;
}

function isBefore(first, second) {
  return Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);
}

// The item keeps its place and size, so the second half of a double click cannot land on the next one.
async function decideInPlace(form, item) {
  const setBusy = (busy) => {
    item.classList.toggle("busy", busy);
    all("button, input", item).forEach((control) => (control.disabled = busy));
    showSelection();
  };
  const action = withPlace(form.action, item);
  const next = waiting().find((other) => isBefore(item, other));
  const byKeyboard = item.matches(":focus-visible") || one(":focus-visible", item);
  setBusy(true);
  if (byKeyboard) moveTo(next ?? item);
  else (next ?? item).focus({ preventScroll: true });
  let failure;
  try {
    const answer = await fetch(action, { method: "POST", headers: { Accept: "text/plain" }, keepalive: true });
    if (answer.redirected) return location.assign(answer.url); // to a preview
    const text = await answer.text();
    if (answer.ok) say(text, false);
    else failure = text;
  } catch {
    failure = "The server did not answer, so this may not be decided. Is `mind ui` still running?";
  }
  item.classList.toggle("failed", Boolean(failure));
  one(".problem", item).textContent = failure ?? "";
  if (failure) {
    say(failure, true);
    return setBusy(false);
  }
  one(".outcome", item).textContent = form.dataset.outcome;
  item.classList.replace("busy", "done");
  document.body.classList.add("decided");
  if (!waiting().length && focused()) moveTo(one("#rest"));
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(refreshCounts, REFRESH_AFTER_MS);
}

async function refreshCounts() {
  const answer = await fetch(location.href);
  if (!answer.ok) return;
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of all("[data-live]")) {
    part.replaceChildren(...(fresh.getElementById(part.id)?.childNodes ?? []));
  }
}

function showSelection() {
  const count = selected().length;
  for (const box of all("input.every")) {
    const under = boxes(box.closest(".group") ?? document);
    box.checked = under.length > 0 && under.every((each) => each.checked);
    box.indeterminate = !box.checked && under.some((each) => each.checked);
  }
  if (!one("#bulk")) return;
  one("#selected").textContent = `${count} selected`;
  all("#bulk button[formaction]").forEach((button) => (button.disabled = !count));
}

function toggle(some) {
  const checked = !some.every((box) => box.checked);
  some.forEach((box) => (box.checked = checked));
  showSelection();
}

document.addEventListener("click", (event) => {
  const target = event.target;
  const link = target.closest("a[href]");
  if (link?.search.includes("then=")) {
    link.href = withPlace(link.href, link.closest(".item") ?? one(".item", link.closest(".group") ?? link));
  } else if (target.matches("input.every")) {
    toggle(boxes(target.closest(".group") ?? document));
  } else if (target.matches("input[name=pick]")) {
    const ends = [boxes().indexOf(lastBox), boxes().indexOf(target)].sort((a, b) => a - b);
    if (event.shiftKey && ends[0] >= 0) {
      boxes().slice(ends[0], ends[1] + 1).forEach((box) => (box.checked = target.checked));
    }
    lastBox = target;
    showSelection();
  }
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.dataset.outcome) {
    event.preventDefault();
    const decision = decideInPlace(form, form.closest(".item"));
    underWay.add(decision);
    await decision;
    underWay.delete(decision);
  } else if (form.method === "post") {
    // A second press must not replace the answer to the first with "nothing was done".
    event.preventDefault();
    if (form.classList.contains("busy")) return;
    form.classList.add("busy");
    await Promise.all(underWay);
    if (form.id === "bulk") form.action = withPlace(event.submitter.formAction, selected()[0]?.closest(".item"));
    form.submit();
  }
});

function press(key, within) {
  const control = within && one(`[data-key="${key}"]`, within);
  // Vouching for a suspect memory, or for an action, takes a second key.
  if (control?.hasAttribute("data-careful")) control.focus();
  else control?.click();
}

const current = () => focused() ?? one(".subject");
const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  a: () => press("a", current()),
  r: () => press("r", current()),
  o: () => press("o", current()),
  u: () => press("u", document),
  x: () => focused() && toggle(boxes(focused())),
  X: () => focused() && toggle(boxes(focused().closest(".group") ?? document)),
  "*": () => toggle(boxes()),
  A: () => press("A", document),
  R: () => press("R", document),
  "/": () => (one("input[type=search]") ? one("input[type=search]").focus() : press("/", document)),
  "?": () => one("#keys").togglePopover(),
};

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox])");
  if (typing && event.key === "Escape") event.target.blur();
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  // Caps Lock must not turn a decision on one item into a decision on all that are selected.
  const key = event.getModifierState("CapsLock") && !event.shiftKey ? event.key.toLowerCase() : event.key;
  if (!Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  if (!event.repeat || "jk".includes(key)) KEYS[key]();
});

// A notice is about one moment, so a reload must not repeat it.
if (one("#notice").dataset.address) {
  history.replaceState(null, "", one("#notice").dataset.address + location.hash);
}
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.documentElement.classList.add("scripted");
if (!location.hash) one("#marked")?.scrollIntoView({ block: "nearest" });
fadeNotice();
showSelection();
