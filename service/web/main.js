// The address chooses the view: #audit, #practice, or else a hand to check.
import "./audit/audit.js";
import { enterCheck, keepHand, leaveCheck } from "./check/check.js";
import { byId } from "./lib/dom.js";
import "./lib/double-tap.js";
import { returnToFinding } from "./audit/finding.js";
import { notify } from "./lib/notice.js";
import { leavePicker } from "./check/picker.js";
import { enterPractice } from "./practice/practice.js";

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
