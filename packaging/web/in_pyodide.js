// Runs a script in Pyodide, with a folder as its /build. Only that Python can make its bytecode.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// The same bytes each time, and without the columns that only a traceback would use.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Uncaught, it would come with the megabyte of Pyodide's one line.
  console.error(error.message);
  process.exit(1);
}
