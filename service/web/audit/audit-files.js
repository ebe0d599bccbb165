// The files that are chosen or dropped. Each is a source: a `name` and a `file`.
const MAX_MIB = 8; // the limit of POST /v1/audit

const byName = new Intl.Collator("en", { numeric: true }).compare;
const isHidden = (path) => path.includes("/.");

/** In the order of their names, which is mostly the order of play. */
const sorted = (sources) =>
  sources.filter(({ name }) => !isHidden(name)).sort((a, b) => byName(a.name, b.name));

export const named = (files) =>
  sorted(files.map((file) => ({ name: file.webkitRelativePath || file.name, file })));

export async function filesDropped({ items }) {
  const found = [...items]
    .filter(({ kind }) => kind === "file")
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? within(entry) : named([item.getAsFile()]);
    });
  return sorted((await Promise.all(found)).flat());
}

async function within(entry) {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) return [{ name, file: await new Promise(entry.file.bind(entry)) }];
    const [reader, sources] = [entry.createReader(), []];
    for (;;) {
      const some = await new Promise(reader.readEntries.bind(reader)); // a hundred or so at a time
      if (!some.length) return sources;
      sources.push(...(await Promise.all(some.map(within))).flat());
    }
  } catch {
    return [{ name, file: null }];
  }
}

/** Why a file is not worth sending to the service, or null if it is. */
export async function whyNotSent(file) {
  if (!(await isReadable(file))) return "The browser cannot read it. Choose it again.";
  if (file.size <= MAX_MIB * 2 ** 20) return null;
  return `It is over the limit of ${MAX_MIB} MiB. The command omaha-hilo audit takes larger files.`;
}

/** A file that has moved or changed would otherwise seem a failure of the service. */
const isReadable = async (file) =>
  Boolean(
    await file
      ?.slice(0, 1)
      .arrayBuffer()
      .catch(() => null),
  );
