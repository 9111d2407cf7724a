/** Plays the module's sounds and the pack's music. It is silent until the player has touched the page. */
class Speaker {
  /** @param {(index: number) => Blob} assetAt */
  constructor(assetAt) {
    this.assetAt = assetAt;
    /** @type {{context: AudioContext, effects: AudioNode} | undefined} */
    this.output = undefined;
    /** @type {Map<number, AudioBuffer>} */
    this.sounds = new Map();
    this.music = new Audio();
    this.music.loop = true;
    this.musicAsset = -1;
  }

  /** Browsers allow sound only from within a click or a key press. */
  wake() {
    if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
    if (!this.output) {
      const context = new AudioContext();
      const effects = context.createDynamicsCompressor(); // Many sounds at once must not clip.
      effects.connect(context.destination);
      this.output = { context, effects };
    }
    this.output.context.resume();
  }

  /** @param {number} id @param {Float32Array} samples @param {number} rate @param {number} volume */
  play(id, samples, rate, volume) {
    if (!this.output || this.output.context.state !== 'running') return;
    const { context, effects } = this.output;
    let buffer = this.sounds.get(id);
    if (!buffer) {
      buffer = context.createBuffer(1, samples.length, rate);
      buffer.getChannelData(0).set(samples);
      this.sounds.set(id, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: volume })).connect(effects);
    source.start();
  }

  /** @param {number} asset @param {number} volume */
  setMusic(asset, volume) {
    if (asset !== this.musicAsset && asset >= 0) {
      URL.revokeObjectURL(this.music.src);
      this.music.src = URL.createObjectURL(this.assetAt(asset));
    }
    this.musicAsset = asset;
    this.music.volume = Math.min(volume, 1);
    if (volume > 0 && !document.hidden) this.music.play().catch(() => {}); // The game goes on without it.
    else this.music.pause();
  }
}
