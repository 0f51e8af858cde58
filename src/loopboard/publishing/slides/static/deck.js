// reveal.js moves through the deck. This joins it to the traces and questions, and picks each slide's type size.

const LARGEST_TYPE = 36;
const LARGEST_WITH_A_TRACE = 28;
const SMALLEST_TYPE = 22; // past this a slide scrolls
const STOPS_TRIED = 5; // of a trace, in choosing its type
const repaints = new Map(all(document, ".question").map((question) => [question, setUpQuestion(question)]));
const fitted = new WeakSet();
let isDriving = false; // the trace is being moved from here, not by its own buttons

const playerOn = (slide) => slide.querySelector(".lb-player")?.player;
const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function drive(player, step) {
  isDriving = true;
  if (player.round) {
    if (step < player.position && (player.round.asked || player.round.shown)) player.predictAgain();
    while (player.position < step && player.step());
    document.activeElement?.blur();
  } else {
    player.go(step);
  }
  isDriving = false;
}

// A trace must fit as it grows. Its output and its table may scroll, since they keep to their newest line.
function isCramped(slide, player) {
  const wraps = (line) => line.offsetHeight > 1.9 * parseFloat(getComputedStyle(line).fontSize);
  const steps = all(slide, ".stop").map((stop) => Number(stop.dataset.step));
  const sampled = steps.reverse().filter((_, i) => i % Math.ceil(steps.length / STOPS_TRIED) === 0);
  return sampled.some((step) => {
    drive(player, step);
    return all(slide, ".trace, .lp-code, .lp-variables, .lp-lists").some(spills)
      || all(slide, ".lp-line").some(wraps) || all(slide, ".lp-untagged .lp-board").length > 0;
  });
}

function fit(slide) {
  const content = slide.querySelector(".content"), trace = slide.querySelector(".trace"), player = playerOn(slide);
  if (fitted.has(slide) || !content.clientHeight) return;
  fitted.add(slide);
  for (let size = player ? LARGEST_WITH_A_TRACE : LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 2) {
    slide.style.setProperty("--type", `${size}px`);
    trace?.style.setProperty("--lb-player-height", `${trace.clientHeight}px`);
    if (![content, ...all(content, "pre")].some(spills) && !(player && isCramped(slide, player))) break;
  }
  if (player) drive(player, 0);
}

function followFragments() {
  const slide = Reveal.getCurrentSlide(), player = playerOn(slide);
  fit(slide);
  for (const question of all(slide, ".question")) repaints.get(question)();
  if (player && !isDriving) drive(player, Number(all(slide, ".stop.visible").at(-1)?.dataset.step ?? 0));
}

// After the trace's own buttons, the clicker goes on from where they left it.
document.addEventListener("lb-step", ({ target, detail }) => {
  if (isDriving || !Reveal.isReady() || !Reveal.getCurrentSlide().contains(target)) return;
  const passed = all(Reveal.getCurrentSlide(), ".stop").filter((stop) => Number(stop.dataset.step) <= detail.position);
  isDriving = true;
  Reveal.navigateFragment(passed.length ? Number(passed.at(-1).dataset.fragmentIndex) : -1);
  isDriving = false;
});

// reveal.js ignores keys while a box has the focus, and Space would both press a button and move on.
addEventListener("keydown", (event) => {
  if (event.key === "PageDown" || event.key === "PageUp") document.activeElement?.blur();
  if (event.key === " " && event.target.closest?.(".slides button")) event.stopPropagation();
}, true);

for (const name of ["ready", "slidechanged", "fragmentshown", "fragmenthidden"]) Reveal.on(name, followFragments);
Reveal.on("overviewshown", () => Reveal.getSlides().forEach(fit));
Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0,
  maxScale: 8,
  minScale: 0.1,
  center: false,
  display: "flex",
  hash: true,
  navigationMode: "linear",
  transition: "none",
  backgroundTransition: "none",
  slideNumber: "c/t",
  controlsTutorial: false,
  scrollActivationWidth: null,
  plugins: window.RevealNotes ? [RevealNotes] : [],
});
