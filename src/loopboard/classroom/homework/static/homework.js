// The views and the poll; and for a live page, keeping up with the files that `loopboard homework` writes.
const STALE_AFTER = 8000;
const IS_SANDBOXED = location.protocol.startsWith("http") && origin === "null"; // as Jupyter serves a file
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

// All that the reader has chosen. It is kept in the address, so it outlasts a reload.
const state = { view: document.body.dataset.view, question: "", revealed: "", find: "", open: [], top: 0 };
try {
  Object.assign(state, JSON.parse(decodeURIComponent(location.hash.slice(1))));
} catch {
  // It is a plain address.
}

function remember() {
  state.top = scrollY;
  const address = `#${encodeURIComponent(JSON.stringify(state))}`;
  try {
    history.replaceState(null, "", address);
  } catch {
    location.replace(address); // a sandboxed page may not touch its history
  }
}

function change(changes) {
  Object.assign(state, changes);
  draw();
  remember();
}

function draw() {
  document.body.dataset.view = state.view;
  for (const button of all("[data-show]")) button.setAttribute("aria-pressed", button.dataset.show === state.view);
  for (const row of all("tr[data-name]")) row.hidden = !row.dataset.name.toLowerCase().includes(state.find.toLowerCase());
  for (const time of all("time")) setText(time, ago(Date.parse(time.dateTime)));
  if (state.view === "poll") drawPoll();
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function ago(then) {
  const minutes = Math.floor((Date.now() - then) / 60000);
  if (Number.isNaN(minutes)) return "";
  if (minutes < 1) return "just now";
  if (minutes < 120) return `${minutes} min ago`;
  return minutes < 2880 ? `${Math.floor(minutes / 60)} hours ago` : `${Math.floor(minutes / 1440)} days ago`;
}

function drawPoll() {
  const polls = all(".poll");
  const shown = polls.find((poll) => poll.dataset.question === state.question) ?? all(".poll[data-latest]")[0];
  for (const id of ["earlier", "later", "reveal"]) byId(id).hidden = !shown;
  if (!shown) return;
  state.question = shown.dataset.question;
  const isRevealed = state.revealed === state.question;
  setText(byId("reveal"), isRevealed ? "Hide the answer" : "Show the answer");
  for (const poll of polls) {
    poll.hidden = poll !== shown;
    const template = poll.querySelector("template");
    const showsAnswer = poll === shown && isRevealed;
    if (!showsAnswer) poll.querySelector(".revealed")?.remove();
    else if (!poll.querySelector(".revealed")) poll.append(template.content.cloneNode(true));
    poll.querySelectorAll("li").forEach((item, place) => {
      item.classList.toggle("right", showsAnswer && template.dataset.right === String(place));
    });
  }
  fit(shown);
}

// The largest type at which the question, and its controls, fit on the screen.
function fit(poll) {
  const room = innerHeight - (poll.getBoundingClientRect().top + scrollY) - byId("reveal").offsetHeight - 30;
  for (let size = Math.max(18, innerHeight / 24); size >= 15; size -= 1) {
    poll.style.fontSize = `${size}px`;
    for (const across of poll.querySelector("ol.cells") ? [3, 4] : [0]) {
      poll.style.setProperty("--across", across);
      if (poll.offsetHeight <= room && poll.scrollWidth <= poll.clientWidth) return;
    }
  }
}

function turn(step) {
  const names = all(".poll").map((poll) => poll.dataset.question);
  change({ question: names[names.indexOf(state.question) + step] ?? state.question, revealed: "" });
}

// A sandboxed page may open no other tab, and a reload would cut the link short.
let reloadsFrom = 0;
function leaveBy(link) {
  reloadsFrom = Date.now() + 5000;
  link.target = "";
  remember();
}

const reveal = () => change({ revealed: state.revealed === state.question ? "" : state.question });
const KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

byId("earlier").onclick = () => turn(-1);
byId("later").onclick = () => turn(1);
byId("reveal").onclick = reveal;
addEventListener("resize", draw);
addEventListener("input", (event) => change({ find: event.target.value }));
addEventListener("click", (event) => {
  if (event.target.href && IS_SANDBOXED && !event.ctrlKey && !event.metaKey) leaveBy(event.target);
  const { show, poll } = event.target.dataset;
  if (show || poll) {
    scrollTo(0, 0);
    change(show ? { view: show } : { view: "poll", question: poll, revealed: "" });
  }
});
addEventListener("keydown", (event) => {
  if (state.view !== "poll" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in KEYS) turn(KEYS[event.key]);
  else if (event.key.toLowerCase() === "r") reveal();
  else return;
  event.preventDefault();
});

const openDetails = () => all("details[open]").map((details) => details.id);

function reopen(ids) {
  for (const id of ids) byId(id)?.setAttribute("open", "");
}

// A page opened from a file may load a script beside it, but may not fetch anything.
function load(name) {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: `${name}?${Date.now()}` });
    script.onload = script.onerror = (event) => {
      script.remove();
      resolve(event.type === "load");
    };
    document.head.append(script);
  });
}

function keepUp(beat) {
  const shown = {};
  let version = beat.version;
  let isACopy = false;
  // Staleness goes by this computer's own clock, which the one that writes the files may not agree with.
  const hear = (news) => {
    beat = news;
    if (state.beat === news.at) return;
    const isOld = !state.beat && Date.now() - news.at > 60000;
    Object.assign(state, { beat: news.at, heard: isOld ? news.at : Date.now() });
  };
  window.loopboardBeat = hear;
  window.loopboardParts = (news) => {
    const [top, open, present] = [scrollY, openDetails(), all("details").map((details) => details.id)];
    const focused = document.activeElement.closest("details")?.id;
    for (const [id, html] of Object.entries(news.parts)) {
      if (shown[id] !== html) byId(id).innerHTML = shown[id] = html;
    }
    for (const id of present) byId(id)?.toggleAttribute("open", open.includes(id));
    byId(focused)?.querySelector("summary").focus({ preventScroll: true });
    version = news.version;
    draw();
    scrollTo(scrollX, top);
  };

  function sayIfStale() {
    const since = new Date(state.heard).toLocaleString();
    const why = beat.stopped ? "has been stopped" : "isn't writing to its folder";
    const words = isACopy
      ? "This page can't keep up here. Right-click its file, and choose “Open in New Browser Tab”."
      : `Out of date: loopboard homework --watch ${why}. This is the room at ${since}.`;
    byId("stale").hidden = !isACopy && !beat.stopped && Date.now() - state.heard < STALE_AFTER;
    setText(byId("stale"), words);
    draw(); // it takes room from the poll
  }

  async function look() {
    const wasLoaded = !state.reloads && (await load("live/beat.js"));
    if (beat.version !== version) await load(`live/${document.body.dataset.page}.js`);
    if (wasLoaded || location.protocol === "file:") setTimeout(look, 700);
    else if (location.protocol === "blob:") isACopy = true; // as in JupyterLab's own viewer
    else setTimeout(reload, 1500);
  }

  // A hub serves a user's file only to a page that is being opened.
  function reload() {
    if (Date.now() < reloadsFrom) return void setTimeout(reload, 500);
    Object.assign(state, { open: openDetails(), reloads: true });
    remember();
    location.reload();
  }

  hear(beat);
  sayIfStale();
  setInterval(sayIfStale, 1000);
  look();
}

if (byId("find")) byId("find").value = state.find;
reopen(state.open);
draw();
if (state.top) scrollTo(0, state.top);
const firstBeat = JSON.parse(document.body.dataset.beat);
if (firstBeat) keepUp(firstBeat);
