// Replaces the Python sources in some folders with their bytecode, which halves the time to start,
// and leaves out their docstrings and assertions.
// It takes the browser's own Python to write bytecode that it can read.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: runtime });
folders.forEach((folder, number) => python.mountNodeFS(`/build/${number}`, folder));
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in sorted(Path("/build").rglob("*.py")):
    shown = "/".join(source.parts[3:])
    compile(source, source.with_suffix(".pyc"), shown, True, 2, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
    # AnyIO reads this source in order to import lazily, and one of its parts cannot be imported here.
    if shown != "anyio/__init__.py":
        source.unlink()
`);
