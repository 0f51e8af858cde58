const CTRL_C = "\x03";

export default {
  render({ model, el }) {
    const send = (action, ...values) => model.send({ action, arguments: values });
    const gone = new AbortController();
    const listen = (target, kind, listener) =>
      target.addEventListener(kind, listener, { capture: true, signal: gone.signal });

    const form = el.appendChild(document.createElement("form"));
    const box = form.appendChild(document.createElement("input"));
    Object.assign(box, { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false });
    box.ariaLabel = "Type a line for your program";
    const showAsking = () => {
      box.placeholder = model.get("asking") ? "Type here, then press Enter" : "The program isn't asking";
      form.classList.toggle("lb-idle", !model.get("asking"));
    };
    model.on("change:asking", showAsking);
    showAsking();

    // Slow work waits for a pause in the typing, so that it doesn't hold a turn up.
    let timer;
    let inSight = false;
    const waitForPause = () => {
      clearTimeout(timer);
      if (inSight && model.get("pause")) timer = setTimeout(() => send("work"), model.get("pause"));
    };
    model.on("change:pause", waitForPause);
    listen(box, "input", waitForPause);
    listen(form, "submit", (event) => {
      event.preventDefault();
      send("type", box.value);
      box.value = "";
      waitForPause();
    });
    // On the window, because the panel stops keys there.
    listen(window, "keydown", (event) => {
      if (event.target !== box || !event.ctrlKey || event.key !== "c" || box.value) return;
      send("type", CTRL_C);
    });

    // A lesson may hold many workbenches. Only those in sight follow the file.
    const look = () => {
      if (inSight) send("look");
      waitForPause();
    };
    const save = () => window.loopboard?.saveAll(); // whoever comes back from the editor expects their edit
    const sight = new IntersectionObserver((entries) => {
      inSight = entries.at(-1).isIntersecting;
      look();
    });
    const waiting = setInterval(() => {
      const panel = el.closest(".lb-panel");
      if (!panel) return;
      clearInterval(waiting);
      sight.observe(panel);
      panel.addEventListener("pointerenter", save, { signal: gone.signal });
    }, 20);
    listen(window, "loopboard-saved", look);
    window.addEventListener("focus", look, { signal: gone.signal }); // after an edit in another program
    listen(box, "focus", save);

    model.on("msg:custom", () => {
      const panel = el.closest(".lb-panel");
      if (!panel?.contains(document.activeElement)) return;
      box.focus({ preventScroll: true });
      panel.querySelector(".lb-status").scrollIntoView({ block: "nearest" });
    });
    return () => {
      gone.abort();
      sight.disconnect();
      clearInterval(waiting);
      clearTimeout(timer);
    };
  },
};
