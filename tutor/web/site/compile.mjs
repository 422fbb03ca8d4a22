// Packs each bundle as byte code for Pyodide's own Python, which then starts without compiling anything.
// Usage: node compile.mjs WORK

import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would quote Pyodide's source, which is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(`error: ${error.message.trim().split("\n").pop()}`);
  process.exit(1);
});

const work = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(work, "package", "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", work);
pyodide.runPython(`
import io, marshal, sys, tarfile, warnings, zipfile
from gzip import compress
from importlib.util import MAGIC_NUMBER
from pathlib import Path

warnings.simplefilter("ignore")
sys.dont_write_bytecode = True
UNUSED = {"tests", "examples", "bin", "include", "f2py", "_pyrepl", "unittest", "xmlrpc", "wsgiref", "pdb.py", "pydoc.py"}
READS_ITS_DOCSTRINGS = {"looptutor", "numpy", "pyodide", "_pyodide"}

def packed(contents, is_compiled):
    for path, content in sorted(contents):
        parts = path.split("/")
        if UNUSED.intersection(parts) or path.endswith((".pyi", ".a", "/", "RECORD")):
            continue
        if path.endswith(".py") and is_compiled(path):
            code = compile(content, path, "exec", dont_inherit=True, optimize=2 * (parts[0] not in READS_ITS_DOCSTRINGS))
            path, content = path + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        yield path, content

for name in ("tutor", "networkx", "chardet", "numpy"):
    root, stream = Path("/build", name), io.BytesIO()
    files = [(str(path.relative_to(root)), path.read_bytes()) for path in root.rglob("*") if path.is_file()]
    with tarfile.open(fileobj=stream, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for path, content in packed(files, bool):
            (entry := tarfile.TarInfo(path)).size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    Path(f"/build/files/{name}.bundle").write_bytes(compress(stream.getvalue(), 6, mtime=0))

# Byte code is larger than source, so only the standard modules that a first hint needs are compiled.
sys.path.append("/build/tutor")
import looptutor.tutor.web.in_worker, looptutor.tutor.app.play.play
needed = {str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in list(sys.modules.values())}
with zipfile.ZipFile("/build/package/python_stdlib.zip") as old, zipfile.ZipFile("/build/files/python_stdlib.zip", "w") as new:
    for path, content in packed([(name, old.read(name)) for name in old.namelist()], needed.__contains__):
        new.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)
`);
