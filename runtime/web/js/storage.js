/** Keeps texts in the browser. What the browser refuses lasts until the page is closed. */
class Shelf {
  constructor() {
    /** @type {Map<string, string>} */
    this.refused = new Map();
  }

  /**
   * Even naming localStorage throws where it is blocked.
   * @template Result
   * @param {(storage: Storage) => Result} use @param {Result} otherwise
   */
  static attempt(use, otherwise) {
    try {
      return use(localStorage);
    } catch (error) {
      return otherwise;
    }
  }

  /** @param {string} key */
  load(key) {
    const held = this.refused.get(key);
    return held !== undefined ? held : Shelf.attempt((storage) => storage.getItem(key), null) || '';
  }

  /**
   * Returns whether the browser took it.
   * @param {string} key @param {string} value
   */
  store(key, value) {
    const isKept = Shelf.attempt((storage) => {
      storage.setItem(key, value);
      return true;
    }, false);
    if (isKept) this.refused.delete(key);
    else this.refused.set(key, value);
    return isKept;
  }

  /** @param {string} start */
  keysFrom(start) {
    const keys = new Set([...Shelf.attempt((storage) => Object.keys(storage), []), ...this.refused.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }
}

/**
 * Offers a report as a download, and returns its name.
 * @param {string[]} nameParts @param {string} text
 */
function downloadReport(nameParts, text) {
  const time = new Date().toLocaleString('sv').slice(0, 16).replace(':', '.'); // Swedish dates are in ISO's order.
  const cleaned = nameParts.map((part) => [...part.replace(/[\\/:*?"<>|.\s]+/g, ' ').trim()].slice(0, 40).join(''));
  const name = [...cleaned.filter(Boolean), time].join(' - ') + '.bricks-report';
  const packed = new Blob([text]).stream().pipeThrough(new window.CompressionStream('gzip'));
  new Response(packed, { headers: { 'Content-Type': 'application/octet-stream' } }).blob().then((blob) => {
    Object.assign(element('a', ''), { href: URL.createObjectURL(blob), download: name }).click();
  });
  return name;
}
