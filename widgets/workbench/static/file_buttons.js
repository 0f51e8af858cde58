function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "text/x-python" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export default {
  render({ model, el }) {
    const button = (textContent, onclick) => {
      const className = "lb-button jupyter-button";
      el.append(Object.assign(document.createElement("button"), { className, textContent, onclick }));
    };
    const open = async () => {
      await window.loopboard?.openBeside(model.get("path"));
      // The notebook has become narrower, and its text longer.
      setTimeout(() => el.closest(".lb-panel").scrollIntoView({ block: "nearest" }), 400);
    };
    if (model.get("path") && window.loopboard) button("Open the file", open);

    let isWaiting = false; // another tab may show this button too
    button(model.get("label"), async () => {
      if (isWaiting) return;
      isWaiting = true;
      const saved = !model.get("path") || ((await window.loopboard?.saveAll()) ?? false);
      model.send({ action: "hand_in", arguments: [saved] });
    });

    model.on("msg:custom", (message, buffers) => {
      if (message.open && document.hasFocus()) open();
      if (!message.names || !isWaiting) return;
      isWaiting = false;
      message.names.forEach((name, index) => download(name, buffers[index]));
    });
  },
};
