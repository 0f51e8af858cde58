// Keys are heard at the window, on their way down, where a notebook or a deck would otherwise take them.

const CELL_MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function onKey(root, event) {
  const { target, key } = event;
  const isOurs = root.contains(target) || root.matches('.lp-presenting, [data-keys="player"] *');
  if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
  const cell = target.closest?.(".lp-cell");
  if (cell && key in CELL_MOVES) {
    cell.board.focus(cell.row + CELL_MOVES[key][0], cell.col + CELL_MOVES[key][1]);
  } else if (cell && (key === "Home" || key === "End")) {
    const inRow = [...cell.board.cells.values()].filter(({ row }) => row === cell.row);
    cell.board.focus(cell.row, inRow.at(key === "Home" ? 0 : -1).col);
  } else if (root.closest('.lb-panel, [data-keys="page"]')) {
    return; // a panel presses the lb-key buttons itself
  } else if (key === "Escape" && root.matches(".lp-presenting")) {
    root.player.present();
  } else {
    const buttons = [...root.querySelectorAll(`.lb-key-${CSS.escape(key.toLowerCase())}`)];
    const button = buttons.find((one) => !one.closest("[hidden]"));
    if (!button || (target.matches?.("select") && !key.startsWith("Page"))) return;
    button.click();
  }
  event.preventDefault();
  event.stopPropagation();
}
