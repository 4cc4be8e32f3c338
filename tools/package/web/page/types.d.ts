/** What the page and Python say to each other. tab.py and page.js list the kinds. */
type Message = { kind: string; files?: [path: string, data: Uint8Array | null][] } & Record<
  string,
  unknown
>;
type Send = (message: Message) => void;

/** A file or folder in Emscripten's memory. */
interface FileNode {
  id: number;
  mode: number;
  mtime: number;
  usedBytes: number;
  contents: Record<string, FileNode>;
}

interface Disk {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  readFile(path: string): Uint8Array;
  utime(path: string, read: number, written: number): void;
  lookupPath(path: string): { node: FileNode };
  isDir(mode: number): boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: Python's objects have no types here
type PythonObject = any;

interface Pyodide {
  FS: Disk;
  toPy(value: unknown): PythonObject;
  pyimport(name: string): PythonObject;
}

interface Navigator {
  keyboard?: { lock?(keys: string[]): Promise<void> };
}

// The build adds these three beside the scripts.
declare module "*/build.js" {
  export const sizes: Record<string, number>;
  export const lock: object;
}
declare module "*/pyodide.js" {
  export function loadPyodide(options: object): Promise<Pyodide>;
}
declare module "*/pyodide.asm.js" {
  const create: unknown;
  export default create;
}
