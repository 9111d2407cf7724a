/** Makes the masks and pictures that the module's painter asks for. */
class Scratchpad {
  constructor() {
    this.canvas = document.createElement('canvas');
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', { willReadFrequently: true }));
  }

  /** @param {number} width @param {number} height @param {() => void} draw @returns {Pixels} */
  picture(width, height, draw) {
    this.canvas.width = width;
    this.canvas.height = height;
    draw();
    return { width, height, bytes: this.pen.getImageData(0, 0, width, height).data };
  }

  /** @param {number} width @param {number} height @param {() => void} draw @returns {Pixels} */
  mask(width, height, draw) {
    const rgba = this.picture(width, height, draw).bytes;
    return { width, height, bytes: new Uint8Array(width * height).map((_, i) => rgba[4 * i + 3]) };
  }

  /** @param {GlyphPath[]} paths @param {number} side @param {number} degrees */
  glyph(paths, side, degrees) {
    const pen = this.pen;
    return this.mask(side, side, () => {
      pen.lineWidth = 3;
      pen.lineCap = pen.lineJoin = 'round';
      const frame = new DOMMatrix().translate(side / 2, side / 2).rotate(degrees).scale(side / 24).translate(-12, -12);
      for (const path of paths) {
        pen.setTransform(frame.translate(path.x, path.y).scale(path.squeeze, 1));
        if (path.isFilled) pen.fill(new Path2D(path.data), 'evenodd');
        else pen.stroke(new Path2D(path.data));
      }
    });
  }

  /** @param {string} text */
  widthOf(text) {
    return this.pen.measureText(text).width;
  }

  /**
   * Breaks between words, or inside one that is too long for a line.
   * @param {string} text @param {number} width
   */
  wrapped(text, width) {
    return text.split('\n').flatMap((paragraph) => {
      const lines = [''];
      for (const word of paragraph.split(/(?= )/)) {
        for (const part of this.widthOf(word) > width ? [...word] : [word]) {
          const last = lines.length - 1;
          if (lines[last] && this.widthOf(lines[last] + part) > width) lines.push(part.trimStart());
          else lines[last] += part;
        }
      }
      return lines;
    });
  }

  /** @param {string} text @param {number} width */
  elided(text, width) {
    const letters = [...text];
    if (this.widthOf(text) <= width) return text;
    while (letters.length > 0 && this.widthOf(letters.join('') + '…') > width) letters.pop();
    return letters.join('') + '…';
  }

  /**
   * The parameters are those of TextStyle in render/text.h.
   * @param {string} text @param {number} pixels @param {number} width @param {number} fit @param {number} mostLines
   */
  text(text, pixels, width, fit, mostLines) {
    const [elide, wrapCentred] = [0, 2];
    const font = `bold ${Math.max(pixels, 1)}px Quicksand, sans-serif`;
    const room = width || 8192;
    const shown = text.slice(0, 1000);
    this.pen.font = font;
    const lines = fit === elide ? [this.elided(shown, room)] : this.wrapped(shown, room).slice(0, mostLines);
    const widest = Math.ceil(Math.max(...lines.map((line) => this.widthOf(line)))) + 1;
    const lineHeight = Math.ceil(1.25 * Math.max(pixels, 1));
    return this.mask(widest, lines.length * lineHeight, () => {
      this.pen.font = font;
      this.pen.textAlign = fit === wrapCentred ? 'center' : 'left';
      lines.forEach((line, i) => this.pen.fillText(line, fit === wrapCentred ? widest / 2 : 0, i * lineHeight + pixels));
    });
  }
}
