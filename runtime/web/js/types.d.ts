// The scripts of this folder are joined into one, in the order of their names.

/** Describes what ../exports.cpp gives the page. */
interface GameModule {
  memory: WebAssembly.Memory;
  _initialize(): void;
  /** The pack's bytes must be waiting. */
  start(packLength: number, prefersReducedMotion: boolean): void;
  resize(width: number, height: number): void;
  /** Returns whether another frame is wanted. */
  advance(milliseconds: number): number;
  /** Returns the address of RGBA pixels. */
  thumbnail(level: number, width: number, height: number): number;
  /** The value's bytes must be waiting. */
  choose(control: number, valueLength: number): void;
  isPlaying(): number;
  pauseGame(): void;
  leave(): void;
  resumeGame(): void;
  goBack(): void;
  moveOn(): void;
  toggleMute(): void;
  setKey(key: number, action: number, down: boolean): void;
  point(event: number, x: number, y: number): void;
  turnAim(degrees: number): void;
  setPad(x: number, aim: number, south: boolean, wasSouth: boolean, west: boolean, shoulder: boolean): void;
}

/** These two are what ../menu.cpp writes. */
interface MenuControl {
  type: 'button' | 'level' | 'choice' | 'range' | 'line' | 'note';
  name: string;
  text: string;
  value: string;
  choices: string[];
}
interface Menu {
  look: string;
  pauseLabel: string;
  heading: string;
  byline: string;
  paragraphs: string[];
  stars: number;
  figures: [string, string][];
  controls: MenuControl[];
  status: string;
}

interface GlyphPath {
  data: string;
  isFilled: boolean;
  squeeze: number;
  x: number;
  y: number;
}

interface Pixels {
  width: number;
  height: number;
  bytes: Uint8Array | Uint8ClampedArray;
}

/** Holds a text's forms for one and for many, by language, context and English text. */
type Texts = Record<string, Record<string, Record<string, string[]>>>;

// The oldest TypeScript that we use lacks these.
interface Navigator {
  readonly userActivation: UserActivation;
}
interface UserActivation {
  readonly hasBeenActive: boolean;
}
interface Window {
  CompressionStream: new (format: string) => TransformStream;
  DecompressionStream: new (format: string) => TransformStream;
}
