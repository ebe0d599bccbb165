import { startChecking } from "./check.js";
import { byId } from "./dom.js";
import { startPractice } from "./practice.js";

const SECTIONS = ["check", "practice"];

function show(chosen) {
  for (const section of SECTIONS) {
    byId(section).hidden = section !== chosen;
    byId(`show-${section}`).setAttribute("aria-pressed", section === chosen);
  }
  if (chosen === "practice") startPractice();
}

for (const section of SECTIONS) byId(`show-${section}`).addEventListener("click", () => show(section));
addEventListener("hashchange", () => show("check"));
startChecking();
