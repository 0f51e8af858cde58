// Takes the room's answer to a question. Every reply was worked out in Python, and is looked up here.

const all = (root, selector) => [...root.querySelectorAll(selector)];
const agreeing = (ours, theirs) => {
  const at = theirs.findIndex((item, i) => item !== ours[i]);
  return at < 0 ? theirs.length : at;
};

// Each kind gives `paint`, `clear`, and `verdict`: [true, false or null for unsure, a sentence].
const KINDS = {
  "is-route"(question, replies, changed) {
    let route = [];
    const squares = all(question, "[data-square]");
    for (const button of squares) {
      button.onclick = () => {
        if (route.at(-1) === button.dataset.square) route.pop();
        else route.push(button.dataset.square);
        changed();
      };
    }
    return {
      clear: () => (route = []),
      paint(revealed) {
        const shown = revealed ? replies.right : route;
        for (const button of squares) {
          const turns = shown.flatMap((square, i) => (square === button.dataset.square ? [i + 1] : []));
          button.querySelector("b").textContent = turns.join(",");
        }
      },
      verdict() {
        const agreed = agreeing(replies.right, route);
        if (!route.length) return [null, ""];
        return replies.known[route.join(" ")] ?? (agreed === route.length ? [null, replies.short] : [false, replies.strays[agreed]]);
      },
    };
  },

  "is-order"(question, replies, changed) {
    let picked = [];
    const lines = all(question, "[data-line]");
    for (const button of lines) {
      button.onclick = () => {
        picked = picked.includes(button) ? picked.filter((other) => other !== button) : [...picked, button];
        changed();
      };
    }
    return {
      clear: () => (picked = []),
      paint() {
        for (const button of lines) button.setAttribute("aria-pressed", picked.includes(button));
        question.querySelector(".built").innerHTML = picked.map((button) => button.querySelector("code").innerHTML).join("\n");
      },
      verdict() {
        const order = picked.map((button) => button.dataset.line);
        if (order.length < lines.length) return [null, replies.short];
        return replies.known[order.join("\n")] ?? [null, replies.strays[agreeing(replies.right, order)]];
      },
    };
  },

  "is-table"(question, replies, changed) {
    const inputs = all(question, "input");
    let typed = inputs.map(() => "");
    // As in the notebook: quotes, spaces in a list and the capital of True aren't what is being asked.
    const bare = (text) => text.trim().replaceAll("'", '"').replace(/\s*([,[\]()])\s*/g, "$1");
    const means = (text, value) =>
      ["True", "False"].includes(value) ? bare(text).toLowerCase() === value.toLowerCase()
        : bare(text) === bare(value) || `"${text.trim()}"` === value;
    inputs.forEach((input, i) => {
      input.oninput = () => {
        typed[i] = input.value;
        changed();
      };
      input.onkeydown = ({ key }) => key === "Enter" && question.querySelector(".check").click();
    });
    return {
      clear: () => (typed = inputs.map(() => "")),
      paint() {
        inputs.forEach((input, i) => {
          input.readOnly = input.closest("tr").classList.contains("visible");
          const text = input.readOnly ? replies.boxes[i].right : typed[i];
          if (input.value !== text) input.value = text;
          input.removeAttribute("aria-invalid");
        });
      },
      verdict() {
        const at = inputs.findIndex((input, i) => input.value.trim() && !means(input.value, replies.boxes[i].right));
        const filled = inputs.filter((input) => input.value.trim()).length;
        if (at < 0) return filled === inputs.length ? [true, replies.passed] : [null, filled ? replies.short : ""];
        const { wrong } = replies.boxes[at];
        inputs[at].setAttribute("aria-invalid", true);
        return [false, wrong[Object.keys(wrong).find((value) => value && means(inputs[at].value, value)) ?? ""]];
      },
    };
  },
};

function longestReply(replies) {
  const texts = (part) => (typeof part === "string" ? [part] : Object.values(part).flatMap(texts));
  const shown = (html) => html.replace(/<[^>]*>/g, "").length;
  return texts({ ...replies, right: [] }).reduce((a, b) => (shown(b) > shown(a) ? b : a));
}

// Gives the function that repaints the question, for when a fragment of its answer comes or goes.
function setUpQuestion(question) {
  const status = question.querySelector("[role=status]");
  const say = ([isRight, html]) => {
    status.className = { true: "is-good", false: "is-bad" }[isRight] ?? "";
    status.innerHTML = ({ true: "✓ ", false: "✗ " }[isRight] ?? "") + html;
  };
  const repaint = () => {
    const answers = all(question, ".answer");
    const revealed = answers.length > 0 && answers.every((part) => part.classList.contains("visible"));
    question.classList.toggle("is-revealed", revealed);
    kind?.paint(revealed);
    if (status) say([null, ""]);
  };
  const name = Object.keys(KINDS).find((each) => question.classList.contains(each));
  const replies = JSON.parse(question.dataset.replies ?? "null");
  const kind = replies && KINDS[name](question, replies, repaint);
  if (kind) {
    question.querySelector(".room").innerHTML = `✗ ${longestReply(replies)}`;
    question.querySelector(".check").onclick = () => say(kind.verdict());
    question.querySelector(".clear").onclick = () => (kind.clear(), repaint());
  }
  for (const option of all(question, ".option")) {
    option.querySelector("button").onclick = () => option.classList.toggle("is-picked");
  }
  return repaint;
}
