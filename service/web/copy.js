import { byId } from "./dom.js";

/** Put text on the clipboard, and show it in case the browser will not. */
export async function copy(text) {
  const [field, focused] = [byId("copied"), document.activeElement];
  byId("copied-field").hidden = false;
  field.value = text;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP there is no clipboard object, but the older way still works.
    field.focus();
    field.select();
    isCopied = document.execCommand("copy");
    if (isCopied) focused.focus();
  }
  byId("copied-label").textContent = isCopied ? "Copied" : "Copy this";
  byId("copied-field").scrollIntoView({ block: "nearest" });
}

export function forgetCopied() {
  byId("copied-field").hidden = true;
  byId("copied").value = "";
}
