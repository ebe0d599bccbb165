// What concerns the whole page. Both messages stay in view, however far it is scrolled.
import { byId } from "./dom.js";

const waits = [];

/** Show some text or nodes, or with none, take the notice away. */
export function notify(...children) {
  byId("notice").hidden = !children.length;
  byId("notice-text").replaceChildren(...children);
}

export async function whileBusy(work, words = "Working…") {
  const say = () => (byId("busy").textContent = waits.at(-1) ?? "");
  waits.push(words);
  say();
  try {
    return await work();
  } finally {
    waits.splice(waits.indexOf(words), 1);
    say();
  }
}

byId("dismiss").addEventListener("click", () => notify());
