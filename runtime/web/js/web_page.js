/**
 * Returns the bytes of one of the page's blocks of base64.
 * @param {Element} block
 */
function bytesOf(block) {
  const text = atob(block.textContent || '');
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {string} id */
function unpacked(id) {
  const packed = new Blob([bytesOf(/** @type {Element} */ (document.getElementById(id)))]);
  return new Response(packed.stream().pipeThrough(new window.DecompressionStream('gzip')));
}

/** Ties the module to the page. It gives the module the functions that ../imports.h declares. */
class Host {
  /** @param {Texts} texts @param {(index: number) => Blob} assetAt @param {(HTMLImageElement | undefined)[]} pictures */
  constructor(texts, assetAt, pictures) {
    this.game = /** @type {GameModule} */ ({});
    this.pictures = pictures;
    this.canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('game'));
    this.screen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', { alpha: false }));
    this.translator = new Translator(texts);
    this.scratchpad = new Scratchpad();
    this.speaker = new Speaker(assetAt);
    this.shelf = new Shelf();
    this.menus = new MenuView(
      (control, value) => this.game.choose(control, this.offerText(value)),
      (level, canvas) => {
        const image = this.imageAt(this.game.thumbnail(level, canvas.width, canvas.height), canvas);
        /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')).putImageData(image, 0, 0);
      });
    /** @type {Uint8Array | Uint8ClampedArray} */
    this.waiting = new Uint8Array();
    this.isFrameDue = false;
    /** @type {PadReader | undefined} */
    this.pad = undefined;
  }

  /**
   * The module's addresses are unsigned, but arrive as signed numbers.
   * @param {number} address
   */
  memoryFrom(address) {
    return new Uint8Array(this.game.memory.buffer, address >>> 0);
  }

  /** @param {number} address */
  textAt(address) {
    const bytes = this.memoryFrom(address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} address @param {HTMLCanvasElement} canvas */
  imageAt(address, { width, height }) {
    return new ImageData(new Uint8ClampedArray(this.game.memory.buffer, address >>> 0, 4 * width * height), width);
  }

  /** @param {string} text */
  offerText(text) {
    this.waiting = new TextEncoder().encode(text);
    return this.waiting.length;
  }

  /** @param {Pixels} pixels @param {number} size */
  offerPixels(pixels, size) {
    this.waiting = pixels.bytes;
    new Int32Array(this.game.memory.buffer, size >>> 0, 2).set([pixels.width, pixels.height]);
  }

  /** @param {number} asset @returns {Pixels} */
  decodePicture(asset) {
    const picture = this.pictures[asset];
    if (!picture) return { width: 0, height: 0, bytes: new Uint8Array() };
    const scale = Math.max(picture.width, picture.height) > 4096 ? 0.5 : 1; // A phone allows no larger canvas.
    const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
    return this.scratchpad.picture(width, height, () => this.scratchpad.pen.drawImage(picture, 0, 0, width, height));
  }

  /** @returns {Record<string, (...values: number[]) => unknown>} */
  imports() {
    const { translator, scratchpad, shelf } = this;
    return {
      hostTake: (bytes) => this.memoryFrom(bytes).set(this.waiting),
      hostTranslate: (context, text, count) => this.offerText(translator.translate(this.textAt(context), this.textAt(text), count)),
      hostNumberText: (number) => this.offerText(translator.numbers.format(number)),
      hostUpperCase: (text) => this.offerText(this.textAt(text).toLocaleUpperCase(translator.language)),
      hostLanguage: () => this.offerText(translator.language),
      hostSetLanguage: (code) => translator.setLanguage(this.textAt(code)),
      hostDrawText: (text, pixels, width, fit, mostLines, size) =>
        this.offerPixels(scratchpad.text(this.textAt(text), pixels, width, fit, mostLines), size),
      hostDrawGlyph: (paths, side, degrees, size) =>
        this.offerPixels(scratchpad.glyph(JSON.parse(this.textAt(paths)), side, degrees), size),
      hostDecodePicture: (asset, size) => this.offerPixels(this.decodePicture(asset), size),
      hostShowPixels: (pixels, left, top, width, height) =>
        this.screen.putImageData(this.imageAt(pixels, this.canvas), 0, 0, left, top, width, height),
      hostShowMenu: (json) => {
        this.menus.show(JSON.parse(this.textAt(json)));
        if (this.menus.root.hidden) this.canvas.focus();
        this.requestFrames();
      },
      hostToggleFullScreen: () => {
        if (document.fullscreenElement) document.exitFullscreen();
        else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
      },
      hostPlaySound: (samples, count, rate, volume) =>
        this.speaker.play(samples, new Float32Array(this.game.memory.buffer, samples >>> 0, count), rate, volume),
      hostSetMusic: (asset, volume) => this.speaker.setMusic(asset, volume),
      hostLoad: (key) => this.offerText(shelf.load(this.textAt(key))),
      hostStore: (key, value) => shelf.store(this.textAt(key), this.textAt(value)),
      hostListKeys: (start) => this.offerText(shelf.keysFrom(this.textAt(start)).map((key) => key + '\n').join('')),
      hostSaveReport: (title, tester, text) =>
        this.offerText(downloadReport([this.textAt(title), this.textAt(tester)], this.textAt(text))),
      hostMilliseconds: () => Date.now(),
      hostRandom: () => crypto.getRandomValues(new Uint32Array(1))[0],
    };
  }

  /** Frames run only while something moves, or while a gamepad must be read. */
  requestFrames() {
    if (this.isFrameDue) return;
    this.isFrameDue = true;
    /** @type {number | undefined} */
    let before;
    /** @param {number} now */
    const frame = (now) => {
      const hasPad = this.pad !== undefined && this.pad.poll();
      const wantsMore = this.game.advance(before === undefined ? 0 : now - before);
      before = now;
      this.isFrameDue = hasPad || wantsMore !== 0;
      if (this.isFrameDue) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  /** The painter fills every pixel itself, so a very fine screen gets somewhat fewer than it has. */
  resize() {
    const mostPixels = 2560 * 1440;
    const { clientWidth, clientHeight } = this.canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(mostPixels / Math.max(clientWidth * clientHeight, 1)));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * scale), 120));
    if (width === this.canvas.width && height === this.canvas.height && this.pad) return;
    Object.assign(this.canvas, { width, height });
    this.game.resize(width, height);
  }

  /** @param {GameModule} game @param {Uint8Array} pack */
  start(game, pack) {
    this.game = game;
    game._initialize();
    this.waiting = pack;
    game.start(pack.length, matchMedia('(prefers-reduced-motion: reduce)').matches);
    this.resize();
    this.pad = new PadReader(game, this.menus, this.speaker);
    followKeys(game, this.menus);
    followPointer(game, this.canvas);
    this.menus.pauseButton.onclick = () => game.pauseGame();
    addEventListener('resize', () => this.resize());
    addEventListener('gamepadconnected', () => this.requestFrames());
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.speaker.wake(), true);
    addEventListener('blur', () => game.pauseGame());
    // The browser keeps the Esc that ends full screen to itself.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || game.pauseGame());
    addEventListener('gamepaddisconnected', () => game.pauseGame());
    addEventListener('pagehide', () => game.leave());
    this.canvas.addEventListener('contextrestored', () => game.resize(this.canvas.width, this.canvas.height));
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return;
      game.leave();
      this.speaker.music.pause();
    });
  }
}

async function openPage() {
  const assets = [...document.querySelectorAll('.asset')];
  /** @param {Element} block */
  const typeOf = (block) => block.getAttribute('data-type') || '';
  /** @param {number} index */
  const assetAt = (index) => new Blob([bytesOf(assets[index])], { type: typeOf(assets[index]) });
  /** @type {Promise<HTMLImageElement | undefined>[]} */
  const pictures = assets.map((block, index) => new Promise((resolve) => {
    if (!typeOf(block).startsWith('image/')) return resolve(undefined);
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(undefined), src: URL.createObjectURL(assetAt(index)) });
  }));
  const compiled = unpacked('module').arrayBuffer().then(WebAssembly.compile);
  if (document.getElementById('font'))
    document.fonts.add(await new FontFace('Quicksand', await unpacked('font').arrayBuffer(), { weight: 'bold' }).load());
  const host = new Host(await unpacked('texts').json(), assetAt, await Promise.all(pictures));
  // The C library could write an error's text to a file. The page has none.
  const system = new Proxy({}, { get: () => () => 0 });
  const instance = await WebAssembly.instantiate(await compiled, { host: host.imports(), wasi_snapshot_preview1: system });
  host.start(/** @type {GameModule} */ (/** @type {unknown} */ (instance.exports)), new Uint8Array(await unpacked('pack').arrayBuffer()));
}

function showTrouble() {
  /** @type {HTMLElement} */ (document.getElementById('trouble')).hidden = false;
}

addEventListener('error', showTrouble);
openPage().catch((error) => {
  showTrouble();
  throw error;
});
