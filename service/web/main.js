// The address chooses the view: #audit, #practice, or else a hand to check.
import "./audit.js";
import { enterCheck, keepHand, leaveCheck } from "./check.js";
import { byId } from "./dom.js";
import "./double-tap.js";
import { returnToFinding } from "./finding.js";
import { notify } from "./notice.js";
import { leavePicker } from "./picker.js";
import { enterPractice } from "./practice.js";

const VIEWS = ["check", "audit", "practice"];

function route() {
  const address = location.hash.slice(1);
  const chosen = VIEWS.includes(address) ? address : "check";
  for (const view of VIEWS) {
    byId(view).hidden = view !== chosen;
    byId(`show-${view}`).setAttribute("aria-current", view === chosen ? "page" : "false");
  }
  notify();
  if (chosen === "check") enterCheck(address);
  else leaveCheck();
  if (chosen === "audit") requestAnimationFrame(returnToFinding); // after the browser goes to #audit
  if (chosen === "practice") enterPractice();
}

// It follows links within the page too.
addEventListener("popstate", () => (leavePicker() ? keepHand() : route()));
route();
