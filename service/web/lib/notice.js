// What concerns the whole page. Both messages stay in view, however far it is scrolled.
import { byId } from "./dom.js";

let waits = 0;

/** Show some text or nodes, or with none, take the notice away. */
export function notify(...children) {
  byId("notice").hidden = !children.length;
  byId("notice-text").replaceChildren(...children);
}

export async function whileBusy(work) {
  const count = (change) => {
    waits += change;
    byId("busy").textContent = waits ? "Working…" : "";
  };
  count(1);
  try {
    return await work();
  } finally {
    count(-1);
  }
}

byId("dismiss").addEventListener("click", () => notify());
