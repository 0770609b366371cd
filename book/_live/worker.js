// Runs Python away from the page, so that the page can end it at any time.
const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
let received = 0;

async function download(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const parts = [];
  const reader = response.body.getReader();
  for (let part; !(part = await reader.read()).done; ) {
    parts.push(part.value);
    received += part.value.length;
    self.postMessage({ megabytes: (received / 1e6).toFixed(1) });
  }
  return new Blob(parts);
}

// Returns the files, and downloads only those that the browser has not kept from an earlier visit.
async function obtain(urls, name, family) {
  const cache = await self.caches?.open(name).catch(() => null);
  const blobs = await Promise.all(
    urls.map(async (url) => {
      const kept = await cache?.match(url);
      if (kept) return kept.blob();
      const blob = await download(url);
      await cache?.put(url, new Response(blob)).catch(() => null); // the disk may be full
      return blob;
    }),
  );
  for (const { url } of (await cache?.keys()) ?? []) if (!urls.includes(url)) await cache.delete(url);
  for (const other of cache ? await self.caches.keys() : []) {
    if (other.startsWith(family) && other !== name) await self.caches.delete(other);
  }
  return blobs;
}

async function boot([loader, runtime, wasm, library, lock, archive], folder) {
  const address = (blob, type) => URL.createObjectURL(new Blob([blob], { type }));
  const module = (blob) => import(address(blob, "text/javascript"));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([loader, runtime].map(module));
  const online = self.fetch;
  const wasmAddress = address(wasm, "application/wasm");
  self.fetch = (url, ...rest) => online(`${url}`.endsWith(".wasm") ? wasmAddress : url, ...rest);
  // Pyodide only logs a failure to compile, and then waits for ever.
  const broken = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
  });
  const options = { indexURL: folder, stdLibURL: address(library), lockFileContents: await lock.text() };
  const pyodide = await Promise.race([loadPyodide({ ...options, createPyodideModule }), broken]);
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  return pyodide.pyimport("knights.browser.requests");
}

async function start({ root, pyodide, archive, version }) {
  const family = `knights ${root} `;
  const blobs = await obtain([...FILES.map((file) => pyodide + file), archive], family + version, family);
  self.postMessage({ megabytes: 0 });
  try {
    return await boot(blobs, pyodide);
  } catch (error) {
    await self.caches?.delete(family + version); // one of the files may be damaged
    throw error;
  }
}

let python;
let turn = Promise.resolve();

async function serve({ site, warm, request }) {
  if (site) {
    python = await start(site);
    python.use_language(site.language);
    self.postMessage({ ready: true });
  } else if (warm) python.warm_up(warm);
  else {
    const send = (event) => self.postMessage({ event: JSON.parse(event) });
    self.postMessage({ answer: JSON.parse(python.handle(JSON.stringify(request), send)) });
  }
}

self.onmessage = ({ data }) => {
  turn = turn
    .then(() => serve(data))
    .catch((error) => {
      const overflow = /call stack|too much recursion/i.test(error);
      self.postMessage({ failure: String(error), overflow });
    });
};
