// Carries a recording from the kernel to the player. It comes after the player's own script, in one module.

const QUIET = 1500; // milliseconds without a part, after which the missing ones are asked for

export default () => {
  const recording = new Recording();
  let [names, heard, quiet] = [null, 0, null];
  const isWhole = () => names?.every((name) => name in recording.parts);

  // The kernel sends every part unasked. Asking is for a reloaded page, or a kernel that was interrupted.
  function askWhenQuiet(model, delay) {
    clearTimeout(quiet);
    quiet = setTimeout(() => isWhole() || model.send({ have: Object.keys(recording.parts), heard }), delay);
  }

  return {
    initialize({ model }) {
      model.on("msg:custom", (message) => {
        heard = message.number;
        if (!message.name) return askWhenQuiet(model, 0);
        names = message.names ?? names;
        recording.add(message.name, JSON.parse(message.json));
        askWhenQuiet(model, QUIET);
      });
      return () => clearTimeout(quiet);
    },

    render({ model, el }) {
      const root = make("div", "lb-player");
      let toSave = null; // the view that was asked for, while parts are still to come
      const host = {
        large: (on) => el.closest(".lb-panel").classList.toggle("lb-large", on),
        save(view) {
          if (isWhole()) return savePage(recording, view);
          toSave = view;
          root.player.say(root.player.words.saving, "hint");
        },
      };
      const catchUp = () => {
        if (recording.parts.head && !root.player) new Player(root, recording, host);
        if (!isWhole()) return;
        root.classList.add("lb-kernel-free");
        if (!toSave) return;
        savePage(recording, toSave);
        toSave = null;
        root.player.draw();
      };
      el.append(root);
      recording.addEventListener("part", catchUp);
      catchUp();
      if (!root.player) askWhenQuiet(model, 50);
      return () => {
        recording.removeEventListener("part", catchUp);
        root.player?.close();
      };
    },
  };
};

function savePage(recording, view) {
  const { page, head, ...rest } = recording.parts;
  const json = JSON.stringify({ ...rest, head: { ...head, view: { start: head.view.start, ...view } } });
  // It goes between single quotes, in an attribute.
  const escaped = json.replace(/[<>&']/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  const link = Object.assign(make("a"), { download: "trace.html" });
  link.href = URL.createObjectURL(new Blob([page[0], escaped, page[1]], { type: "text/html" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
