const LABEL = "Download my work";

function download(bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  link.download = "loopboard-work.zip";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export default {
  render({ model, el }) {
    const button = document.createElement("button");
    button.className = "lb-button lb-primary lb-key-enter jupyter-button";
    button.textContent = LABEL;
    el.append(button);

    let click = null; // the one that is waiting for the kernel; another tab may show this button too
    button.addEventListener("click", async () => {
      if (click) return;
      click = Math.random();
      button.textContent = "Packing… (it waits for any running cell)";
      const saved = (await window.loopboard?.saveAll()) ?? false;
      model.send({ click, saved });
    });
    model.on("msg:custom", (answer, buffers) => {
      if (answer.click !== click) return;
      click = null;
      button.textContent = LABEL;
      if (buffers?.length) download(buffers[0]);
    });
  },
};
