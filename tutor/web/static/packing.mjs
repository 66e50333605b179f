/** node packing.mjs RUNTIME APP: has Pyodide run packing.py on a copy of the app. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process, { argv } from "node:process";
import { pathToFileURL } from "node:url";

// Node would otherwise print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [runtime, app] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { TABLETOP_TUTOR_HOME: "/tmp/home", PYTHONHASHSEED: "0" } });

function copyIn(from, to) {
  pyodide.FS.mkdirTree(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copyIn(join(from, entry.name), `${to}/${entry.name}`);
    else pyodide.FS.writeFile(`${to}/${entry.name}`, readFileSync(join(from, entry.name)));
  }
}

copyIn(app, "/app");
pyodide.FS.writeFile("/tmp/python_stdlib.zip", readFileSync(join(runtime, "python_stdlib.zip")));
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/app")
from tutor.web.static.packing import pack
pack("/tmp")
`);
for (const name of ["app.zst", "library.bin"]) writeFileSync(join(app, "..", name), pyodide.FS.readFile(`/tmp/${name}`));
