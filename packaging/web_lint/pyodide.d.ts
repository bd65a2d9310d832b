// What offline/worker.js uses of Pyodide, and of territoires_gui/offline/host.py.
declare namespace Pyodide {
  interface Files {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array): void;
    readFile(path: string): Uint8Array;
    readdir(path: string): string[];
    lookupPath(path: string, options: {}): { node: object };
    stat(path: string): { mode: number; ino: number; size: number; mtime: Date; ctime: Date };
    isDir(mode: number): boolean;
  }
  interface Browser {
    folder: string;
    separator: string;
    after(ms: number, timer: number): void;
    day(year: number, month: number, day: number, language: string): string;
    tenths(value: number, language: string): string;
  }
  interface Host {
    speak(language: string): void;
    launch(onTheTable: string): void;
    submit(intent: string): string;
    ring(timer: number): void;
    view(fault?: string): string;
  }
}

declare module "*/pyodide.mjs" {
  export function loadPyodide(options: { indexURL: string; env: object }): Promise<{
    FS: Pyodide.Files;
    runPython(code: string): void;
    unpackArchive(archive: ArrayBuffer, format: "zip"): void;
    pyimport(name: "territoires_gui.web_app"): { start(browser: Pyodide.Browser): Pyodide.Host };
  }>;
}

// packaging/build_web.py writes it above offline/service_worker.js.
declare const SITE: {
  edition: string;
  files: { path: string; type: string; integrity: string; size: number }[];
};
