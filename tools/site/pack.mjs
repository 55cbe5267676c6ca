// Runs pack.py under Pyodide, since only its own Python can compile for it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/work", ".");
python.runPython(readFileSync("pack.py", "utf8"));
