// ipywidgets holds typing back while the kernel is busy, so a click on Check could overtake the last keys.
// What is on the screen is therefore sent just ahead of the click.
export default {
  render({ model, el }) {
    const sendFields = ({ target }) => {
      const panel = el.closest(".lb-panel");
      if (!target.matches?.(".lb-key-enter") || target.closest(".lb-panel") !== panel) return;
      model.send({ texts: [...panel.querySelectorAll(".lb-cells input")].map((field) => field.value) });
    };
    window.addEventListener("click", sendFields, true);
    return () => window.removeEventListener("click", sendFields, true);
  },
};
