// Picks each slide's type size and arrangement by trying them, since only the browser knows its fonts.

const SIZES = [36, 34, 32, 30, 28, 26, 24, 22]; // past the last, a slide scrolls
const COMFORTABLE = 26; // a slide gives up what is optional before it goes below this
const LARGEST_WITH_A_TRACE = 28;
const ARRANGEMENTS = ["side", "tall", "stacked"]; // see trace.css
const GOOD_CELL = 2.3, LEAST_CELL = 1.45; // in em; a good one has room for the number of its visit

const spillsAcross = (box) => box.scrollWidth > box.clientWidth + 1;
const spills = (box) => box.scrollHeight > box.clientHeight + 1 || spillsAcross(box);
const setType = (slide, size) => slide.style.setProperty("--type", `${size}px`);

function fitStill(slide) {
  const boxes = all(slide, ".content, .content pre");
  const fitsAt = (size) => (setType(slide, size), !boxes.some(spills));
  if (SIZES.filter((size) => size >= COMFORTABLE).some(fitsAt)) return;
  slide.classList.add("is-tight");
  if (SIZES.some(fitsAt)) return;
  slide.classList.add("is-wrapped");
  SIZES.filter((size) => size <= COMFORTABLE).some(fitsAt);
}

// `goTo` moves the trace to a step. It must fit at each one.
function fitTrace(slide, player, goTo) {
  const trace = slide.querySelector(".trace"), steps = fullestSteps(slide, player), { lists } = player;
  const sizes = SIZES.filter((size) => size <= LARGEST_WITH_A_TRACE);
  const arrange = ([size, arrangement]) => {
    setType(slide, size);
    trace.dataset.arrangement = arrangement;
    trace.style.setProperty("--lb-player-height", `${trace.clientHeight}px`);
  };
  const wraps = (line) => line.offsetHeight > 1.9 * parseFloat(getComputedStyle(line).fontSize);
  const isCramped = () =>
    all(slide, ".trace, .lp-body, .lp-code, .lp-state, .lp-variables, .lp-lists").some(spills)
    || all(slide, ".lp-table").some(spillsAcross);
  const isCutShort = () => all(slide, ".lp-output, .lp-table").some(spills);
  const holds = (layout, mustBeRoomy) => {
    arrange(layout);
    lists.resize(mustBeRoomy ? GOOD_CELL : LEAST_CELL);
    if (!slide.matches(".is-wrapped") && all(slide, ".lp-line").some(wraps)) return false;
    return steps.every((step) => (goTo(step), !isCramped() && !(mustBeRoomy && isCutShort())));
  };
  // The largest type that fits, or one a little smaller if that gives large boards and all of the output.
  const search = () => {
    const layouts = sizes.flatMap((size) => ARRANGEMENTS.map((each) => [size, each]));
    const first = layouts.findIndex((layout) => holds(layout, false));
    if (first < 0) return undefined;
    return layouts.slice(first).find((layout) => layout[0] >= layouts[first][0] - 4 && holds(layout, true)) ?? layouts[first];
  };

  lists.fit = () => {}; // its own search for a cell size, at each try, would make the slide slow to open
  trace.classList.add("is-fitting");
  goTo(steps[0]); // its boards have all appeared
  let found = search();
  if (!found && dropComments(slide)) found = search();
  if (!found) slide.classList.add("is-wrapped");
  arrange(found ?? search() ?? [SIZES.at(-1), "tall"]);
  goTo(0);
  trace.classList.remove("is-fitting");
  delete lists.fit;
  lists.fit(true);
}

// The last stop, and those with the most to show.
function fullestSteps(slide, player) {
  const stops = [0, ...all(slide, ".stop").map((stop) => Number(stop.dataset.step))];
  const bulk = (step, part) => JSON.stringify(player.recording.frame(step)[part] ?? "").length;
  const fullest = (part) => stops.reduce((a, b) => (bulk(b, part) >= bulk(a, part) ? b : a));
  return [...new Set([stops.at(-1), ...["vars", "say", "notes", "lists"].map(fullest)])];
}

// The trace's sentence tells each line anyway.
function dropComments(slide) {
  const comments = all(slide, ".lp-line .lp-comment").filter((comment) => comment.previousSibling);
  for (const comment of comments) {
    if (comment.previousSibling instanceof Text) comment.previousSibling.data = comment.previousSibling.data.trimEnd();
    comment.remove();
  }
  return comments.length > 0;
}
