/** These are the values of PlayerAction in game/player_action.h, by the place of a key. */
const keyActions = Object.entries({
  ArrowLeft: 0, KeyA: 0, ArrowRight: 1, KeyD: 1, Space: 2, ArrowUp: 2, ArrowDown: 3, KeyS: 3, KeyF: 4,
});
/** These are the values of Session::Pointer in ../session.h. */
const pointerEvents = { mouseMove: 0, mouseDown: 1, mouseUp: 2, mouseAim: 3, mouseLeave: 4, touchDown: 5, touchMove: 6, touchUp: 7 };

/** @param {GameModule} game @param {MenuView} menus */
function followKeys(game, menus) {
  /** @param {KeyboardEvent} event */
  const follow = (event) => {
    const isDown = event.type === 'keydown';
    const key = keyActions.findIndex(([code]) => code === event.code);
    const isTyping = event.target instanceof HTMLTextAreaElement || (event.target instanceof HTMLInputElement && event.target.type === 'text');
    if (isDown && (event.ctrlKey || event.metaKey || event.altKey || event.isComposing)) return;
    if (game.isPlaying() && key >= 0) {
      event.preventDefault();
      if (!event.repeat) game.setKey(key, keyActions[key][1], isDown);
    } else if (!isDown) {
      return;
    } else if (event.repeat && ['Space', 'Enter'].includes(event.code) && !isTyping) {
      event.preventDefault(); // A key that was held for the game must not answer a card.
    } else if (event.code === 'Escape' && !event.repeat) {
      game.goBack();
    } else if (isTyping) {
      return;
    } else if (event.code === 'KeyP' && !event.repeat) {
      if (game.isPlaying()) game.pauseGame();
      else game.resumeGame();
    } else if (event.code === 'KeyM' && !event.repeat) {
      game.toggleMute();
    } else if (event.code === 'Enter' && game.isPlaying()) {
      event.preventDefault();
      game.moveOn();
    } else if (event.code.startsWith('Arrow') && !game.isPlaying()) {
      event.preventDefault();
      menus.steer(event.code);
    }
  };
  addEventListener('keydown', follow);
  addEventListener('keyup', follow);
}

/** @param {GameModule} game @param {HTMLCanvasElement} canvas */
function followPointer(game, canvas) {
  /** @param {PointerEvent} event @param {number} ofMouse @param {number} ofTouch */
  const point = (event, ofMouse, ofTouch) => {
    const scale = canvas.width / canvas.clientWidth;
    const aims = (event.buttons & 2) !== 0 && ofMouse !== pointerEvents.mouseUp;
    const mouseEvent = aims ? pointerEvents.mouseAim : ofMouse;
    if (event.isPrimary) game.point(event.pointerType === 'mouse' ? mouseEvent : ofTouch, event.clientX * scale, event.clientY * scale);
  };
  addEventListener('pointermove', (event) => point(event, pointerEvents.mouseMove, pointerEvents.touchMove));
  addEventListener('pointerdown', (event) => {
    const isOnGame = event.target === canvas;
    point(event, isOnGame ? pointerEvents.mouseDown : pointerEvents.mouseMove, isOnGame ? pointerEvents.touchDown : pointerEvents.touchMove);
    if (isOnGame) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointerup', (event) => point(event, pointerEvents.mouseUp, pointerEvents.touchUp));
  canvas.addEventListener('pointercancel', () => game.pauseGame());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  document.documentElement.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'mouse') point(event, pointerEvents.mouseLeave, pointerEvents.touchMove);
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    game.turnAim(5 * Math.sign(event.deltaX + event.deltaY));
  }, { passive: false });
}

/** Reads the first gamepad, in the standard layout. Call poll() in each frame while one is there. */
class PadReader {
  /** @param {GameModule} game @param {MenuView} menus @param {Speaker} speaker */
  constructor(game, menus, speaker) {
    this.game = game;
    this.menus = menus;
    this.speaker = speaker;
    /** @type {Record<string, boolean>} */
    this.before = {};
    this.wasConnected = false; // Asking before then is an error in some frames.
    addEventListener('gamepadconnected', () => { this.wasConnected = true; });
  }

  /** Returns whether there is a gamepad. */
  poll() {
    const pad = this.wasConnected ? navigator.getGamepads().find(Boolean) : undefined;
    if (!pad) return false;
    /** @param {number} index */
    const isDown = (index) => index < pad.buttons.length && pad.buttons[index].pressed;
    /** @param {number} index */
    const tilt = (index) => Math.sign(pad.axes[index]) * Math.max(Math.abs(pad.axes[index]) - 0.2, 0) / 0.8 || 0;
    const x = Number(isDown(15)) - Number(isDown(14)) || tilt(0);
    const y = Number(isDown(13)) - Number(isDown(12)) || tilt(1);
    /** @type {Record<string, boolean>} */
    const now = {
      south: isDown(0), east: isDown(1), north: isDown(3), start: isDown(9),
      ArrowLeft: x < -0.6, ArrowRight: x > 0.6, ArrowUp: y < -0.6, ArrowDown: y > 0.6,
    };
    const pressed = Object.keys(now).filter((name) => now[name] && !this.before[name]);
    if (this.game.isPlaying()) {
      this.game.setPad(x, tilt(2), now.south, Boolean(this.before.south), isDown(2), isDown(4) || isDown(5));
      if (pressed.includes('north')) this.game.moveOn();
      if (pressed.includes('start')) this.game.pauseGame();
    } else if (pressed.includes('south')) {
      this.speaker.wake();
      this.menus.press();
    } else if (pressed.includes('start')) {
      this.game.resumeGame();
    } else if (pressed.includes('east')) {
      this.game.goBack();
    } else if (pressed.length > 0 && pressed[0].startsWith('Arrow')) {
      this.menus.steer(pressed[0]);
    }
    this.before = now;
    return true;
  }
}
