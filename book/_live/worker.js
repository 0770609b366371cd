// Runs Python away from the page, so that the page can end it at any time.
let handle;

async function start({ pyodide: folder, archive }) {
  const report = (progress) => self.postMessage({ progress });
  report("python");
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: folder });
  report("package");
  const response = await fetch(archive);
  if (!response.ok) throw new Error(`${archive}: ${response.status}`);
  pyodide.unpackArchive(await response.arrayBuffer(), "zip");
  pyodide.setStdin({ error: true });
  return pyodide.pyimport("knights.browser.requests").handle;
}

self.onmessage = async ({ data: { sources, request } }) => {
  try {
    handle ??= await start(sources);
    self.postMessage({ running: true });
    self.postMessage({ answer: JSON.parse(handle(JSON.stringify(request))) });
  } catch (error) {
    self.postMessage({ failure: String(error), loaded: Boolean(handle) });
  }
};
