// Carries a recording from the kernel to the player. It comes after the player's own script, in one module.

const QUIET = 1500; // milliseconds without a part, after which the missing ones are asked for

export default () => {
  const recording = new Recording();
  let [names, quiet] = [null, null];

  // The kernel sends every part unasked. Asking is for a reloaded page, or a kernel that was interrupted.
  function askWhenQuiet(model, delay) {
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      const isWhole = names?.every((name) => name in recording.parts);
      if (!isWhole) model.send({ have: Object.keys(recording.parts) });
    }, delay);
  }

  return {
    initialize({ model }) {
      model.on("msg:custom", (message) => {
        names = message.names ?? names;
        recording.add(message.name, JSON.parse(message.json));
        askWhenQuiet(model, QUIET);
      });
      return () => clearTimeout(quiet);
    },

    render({ model, el }) {
      const root = make("div", "lb-player");
      const host = {
        large: (on) => model.send({ large: on }),
        save: (view) => savePage(recording, names, view, root.player),
      };
      const begin = () => recording.parts.head && !root.player && new Player(root, recording, host);
      el.append(root);
      recording.addEventListener("part", begin);
      if (!begin()) askWhenQuiet(model, 50);
      return () => {
        recording.removeEventListener("part", begin);
        root.player?.close();
      };
    },
  };
};

function savePage(recording, names, view, player) {
  if (!names.every((name) => name in recording.parts)) return player.wait(() => savePage(recording, names, view, player));
  player.draw();
  const { page, head, ...rest } = recording.parts;
  const json = JSON.stringify({ ...rest, head: { ...head, view: { start: head.view.start, ...view } } });
  // It goes between single quotes, in an attribute.
  const escaped = json.replace(/[<>&']/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  const link = Object.assign(make("a"), { download: "trace.html" });
  link.href = URL.createObjectURL(new Blob([page[0], escaped, page[1]], { type: "text/html" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
