// reveal.js moves through the deck. This joins it to the traces and questions.

const repaints = new Map(all(document, ".question").map((question) => [question, setUpQuestion(question)]));
const fitted = new WeakSet();
let isDriving = false; // the trace is being moved from here, not by its own buttons

const playerOn = (slide) => slide.querySelector(".lb-player")?.player;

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

function fit(slide) {
  const player = playerOn(slide);
  if (fitted.has(slide) || !slide.clientHeight) return;
  fitted.add(slide);
  if (player) fitTrace(slide, player, (step) => drive(player, step));
  else fitStill(slide);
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
