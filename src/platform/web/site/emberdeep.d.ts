// What the WebAssembly module offers. bindings/bindings.cpp defines it.
import type { FileStore } from "./file_store.js";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ListedRun {
  label: string;
  /** Empty if its save cannot be read. */
  id: string;
  /** Empty if the run has ended. */
  save: string;
}

/** What the game asks of the page. */
export interface Page {
  /** Asks for one call of `wake`, in place of any that is still to come. */
  wakeIn(milliseconds: number): void;
  report(news: string): void;
  /** One line of reader mode. */
  say(line: string): void;
}

export interface Game {
  showWindow(query: URLSearchParams, byTouch: boolean): void;
  showReader(query: URLSearchParams): void;
  wake(): void;
  press(event: KeyboardEvent): boolean;
  hear(line: string): void;
  paste(text: string): void;
  startSound(): void;
  /** Those on the canvas, with their middles in its pixels. */
  buttons(): { name: string; x: number; y: number }[];
  close(): void;
  runs(): ListedRun[];
  exportSave(file: string): NamedBytes;
  exportRecording(id: string): NamedBytes;
  open(files: NamedBytes[]): void;
}

export interface Module {
  Game: new (store: FileStore, page: Page) => Game;
  simulate(seed: string, heroClass: string): string;
}

export default function createModule(options?: {
  wasmBinary?: ArrayBuffer;
  canvas?: HTMLCanvasElement;
  createContext?(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null;
}): Promise<Module>;
