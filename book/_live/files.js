// Files that the reader opens and saves.

export function offer(filename, text, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = filename;
  link.click();
}

// Returns what a JSON file holds, or null if it is not one.
export async function jsonIn(file, maxBytes) {
  try {
    const bytes = new Uint8Array(await file.slice(0, maxBytes).arrayBuffer());
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)] ?? "utf-8";
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

// `use(file)` returns what to tell the reader, or throws an error that does.
export function whenChosen(button, chooser, status, use) {
  button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (!chooser.files.length) return;
    status.textContent = await use(chooser.files[0]).catch((error) => error.message);
    chooser.value = "";
  });
}
