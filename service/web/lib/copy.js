import { byId } from "./dom.js";

const [box, label, field] = ["copied-field", "copied-label", "copied"].map(byId);

/** Put text on the clipboard, and show it after some element in case the browser will not. */
export async function copy(text, after, remark = "") {
  const focused = document.activeElement;
  after.after(box);
  box.hidden = false;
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
  label.textContent = [isCopied ? "Copied" : "Copy this", remark].filter(Boolean).join(". ");
  box.scrollIntoView({ block: "nearest" });
}

export function forgetCopied() {
  box.hidden = true;
  field.value = "";
}
