const slides = [...document.querySelectorAll("section")];
let at = 0;
function show(wanted) {
  at = Math.max(0, Math.min(slides.length - 1, wanted));
  slides.forEach((slide, i) => slide.classList.toggle("shown", i === at));
  document.querySelector("footer span").textContent = `${at + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${at + 1}`);
  fit(slides[at]);
}
// Sized with everything revealed, so that nothing jumps when it is.
function fit(slide) {
  const held = [...slide.querySelectorAll("details:not([open])")];
  held.forEach((part) => (part.open = true));
  let size = 100;
  do slide.style.fontSize = `${size}%`;
  while (slide.offsetHeight > innerHeight + 1 && (size -= 4) > 50);
  held.forEach((part) => (part.open = false));
  scrollTo(0, 0);
}
function forward() {
  const held = slides[at].querySelector("details:not([open])");
  held ? (held.open = true) : show(at + 1);
}
const back = () => show(at - 1);
const KEYS = { ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back,
  Home: () => show(0), End: () => show(slides.length) };
addEventListener("keydown", (event) => {
  if (KEYS[event.key] && !event.altKey) { event.preventDefault(); KEYS[event.key](); }
});
document.body.classList.add("live");
show((Number(location.hash.slice(1)) || 1) - 1);
