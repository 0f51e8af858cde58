"""Opens a deck from file://, as an instructor does, and measures every state of every slide."""

SMALLEST_TEXT = 18  # in pixels of a 1280 x 720 slide; docs/slides.md states it
SMALLEST_LABEL = 15  # a trace's row and column numbers, and the tags in its squares

_FAULTS = """async ([smallestText, smallestLabel]) => {
  const faults = new Set();
  const text = new Range();
  const frame = () => new Promise(requestAnimationFrame);
  const name = (node) => `<${node.localName} class="${node.className}">`;
  // These keep their newest line in view, as a console does.
  const MAY_SCROLL = ".lp-output, .lp-table";

  function measure(slide) {
    const say = (what) => faults.add(`${slide.id}: ${what}`);
    const edge = slide.getBoundingClientRect(), scale = Reveal.getScale();
    for (const node of slide.querySelectorAll(":not(aside, aside *, noscript, .stop)")) {
      if (!node.checkVisibility({ visibilityProperty: true })) continue;
      const style = getComputedStyle(node);
      if (style.overflow !== "visible" && node.clientHeight > 1) {
        const isTooTall = node.scrollHeight > node.clientHeight + 1 && !node.matches(MAY_SCROLL);
        if (isTooTall || node.scrollWidth > node.clientWidth + 1) say(`${name(node)} overflows`);
      }
      if (![...node.childNodes].some((part) => part instanceof Text && part.data.trim())) continue;
      const size = parseFloat(style.fontSize);
      const least = node.closest(".lp-label, .lp-tag") ? smallestLabel : smallestText;
      if (size < least) say(`${name(node)} has type of under ${least}px`);
      text.selectNodeContents(node);
      const box = text.getBoundingClientRect();
      const past = Math.max(
        box.right - edge.right, box.bottom - edge.bottom, edge.left - box.left, edge.top - box.top);
      if (past > scale && !node.closest(MAY_SCROLL)) say(`${name(node)} is off the slide`);
    }
  }

  // The longest thing that the question can say back.
  function answerBadly(slide) {
    const question = slide.querySelector("[data-replies]");
    if (!question) return;
    const texts = (part) => (typeof part === "string" ? [part] : Object.values(part).flatMap(texts));
    for (const button of question.querySelectorAll("[data-line], [data-square]")) button.click();
    const replies = texts(JSON.parse(question.dataset.replies)).filter((text) => !text.includes("\\n"));
    const longest = replies.reduce((a, b) => (a.length > b.length ? a : b));
    question.querySelector("[role=status]").innerHTML = longest;
    measure(slide);
  }

  for (const [index, slide] of Reveal.getSlides().entries()) {
    Reveal.slide(index, 0, -1);
    await Promise.all([...slide.querySelectorAll("img")].map((image) => image.decode()));
    measure(slide);
    answerBadly(slide);
    while (Reveal.nextFragment()) measure(slide);
  }
  await frame();
  return [...faults];
}"""


def open_deck(browser, path, place=""):
    """Its `errors` collects the page's exceptions, and any request for another file."""
    page = browser.new_context(viewport={"width": 1280, "height": 720}, reduced_motion="reduce").new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    own = (path.as_uri(), "data:")
    page.on("request", lambda request: request.url.startswith(own) or page.errors.append(request.url))
    page.goto(path.as_uri() + place)
    page.wait_for_selector(".reveal.ready")
    return page


def faults(page):
    return page.evaluate(_FAULTS, [SMALLEST_TEXT, SMALLEST_LABEL]) + page.errors
