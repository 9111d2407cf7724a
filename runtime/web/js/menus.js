/**
 * A pack's texts reach the page only through this function, and so stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Shows the module's menus as ordinary HTML, which a screen reader and the keyboard can work. */
class MenuView {
  /**
   * @param {(control: number, value: string) => void} choose
   * @param {(level: number, canvas: HTMLCanvasElement) => void} paintThumbnail
   */
  constructor(choose, paintThumbnail) {
    this.choose = choose;
    this.root = /** @type {HTMLElement} */ (document.getElementById('menu'));
    this.pauseButton = /** @type {HTMLElement} */ (document.getElementById('pause'));
    this.heading = '';
    // Only the thumbnails that come into view are painted, so a pack of hundreds of levels opens at once.
    this.thumbnails = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        const canvas = /** @type {HTMLCanvasElement} */ (target);
        this.thumbnails.unobserve(canvas);
        setTimeout(() => paintThumbnail(Number(canvas.dataset.level), canvas));
      }
    });
  }

  /** @param {Menu} menu */
  show(menu) {
    const isSameMenu = menu.heading === this.heading;
    const focused = document.activeElement ? document.activeElement.id : '';
    this.heading = menu.heading;
    this.thumbnails.disconnect();
    this.root.className = menu.look;
    this.root.hidden = menu.look === '';
    this.pauseButton.hidden = menu.look !== '';
    this.pauseButton.setAttribute('aria-label', menu.pauseLabel);
    this.root.replaceChildren();
    if (menu.controls.length === 0) return;

    const controls = element('div', 'controls');
    const levels = element('div', 'levels');
    menu.controls.forEach((control, index) => {
      if (control.name === 'fullScreen' && !document.fullscreenEnabled) return;
      if (control.type === 'level') levels.append(this.levelButton(control, index, levels.childElementCount));
      else controls.append(this.controlOf(control, index));
    });
    const status = element('p', 'status', menu.status);
    status.setAttribute('role', 'status');
    const panel = element('section', 'panel', element('h1', '', menu.heading), ...this.textsOf(menu), controls, status);
    panel.setAttribute('aria-label', menu.heading);
    this.root.append(panel, ...(levels.childElementCount > 0 ? [levels] : []));
    const kept = isSameMenu || focused === 'language' ? this.focusable().find((each) => each.id === focused) : undefined;
    if (!kept) this.root.scrollTop = 0;
    (kept || this.focusable()[0]).focus({ preventScroll: !kept }); // A long text is read from its start.
  }

  /** @param {Menu} menu */
  textsOf(menu) {
    /** @type {HTMLElement[]} */
    const parts = [element('p', 'byline', menu.byline), ...menu.paragraphs.map((text) => element('p', '', text))];
    if (menu.stars >= 0) {
      const stars = element('div', 'stars', ...[0, 1, 2].map((i) => element('span', i < menu.stars ? 'won' : '', '★')));
      stars.setAttribute('role', 'img');
      stars.setAttribute('aria-label', `★ ${menu.stars}/3`);
      parts.push(stars);
    }
    if (menu.figures.length > 0)
      parts.push(element('dl', '', ...menu.figures.flatMap(([name, value]) => [element('dt', '', name), element('dd', '', value)])));
    return parts;
  }

  /** @param {MenuControl} control @param {number} index @param {number} level */
  levelButton(control, index, level) {
    const picture = Object.assign(element('canvas', ''), { width: 252, height: 207 });
    picture.dataset.level = String(level);
    this.thumbnails.observe(picture);
    const button = element('button', '', picture, element('span', '', control.text), element('span', '', control.value));
    return Object.assign(button, { id: control.name, onclick: () => this.choose(index, '') });
  }

  /** @param {MenuControl} control @param {number} index */
  controlOf(control, index) {
    if (control.type === 'button')
      return Object.assign(element('button', '', control.text), { id: control.name, onclick: () => this.choose(index, '') });
    const fields = {
      choice: () => element('select', '', ...control.choices.map((text, i) => new Option(text, String(i)))),
      range: () => Object.assign(element('input', ''), { type: 'range', step: 5 }),
      line: () => Object.assign(element('input', ''), { type: 'text', maxLength: 40 }),
      note: () => Object.assign(element('textarea', ''), { maxLength: 2000 }),
    };
    const field = fields[/** @type {keyof fields} */ (control.type)]();
    Object.assign(field, { id: control.name, value: control.value, oninput: () => this.choose(index, field.value) });
    return element('label', '', element('span', '', control.text), field);
  }

  focusable() {
    return /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll('button, select, input, textarea')]);
  }

  /**
   * Returns the nearest control in a direction. At the edge, it goes on with the next one in their order.
   * @param {Element | null} from @param {number} dx @param {number} dy
   */
  neighbourOf(from, dx, dy) {
    const all = this.focusable();
    const own = (from || this.root).getBoundingClientRect();
    const distances = all.map((each) => {
      const box = each.getBoundingClientRect();
      const gapX = Math.max(box.left - own.right, own.left - box.right);
      const gapY = Math.max(box.top - own.bottom, own.top - box.bottom);
      const [ahead, aside] = dx === 0 ? [gapY, gapX] : [gapX, gapY];
      const isOnThatSide = (box.left - own.left) * dx + (box.top - own.top) * dy > 0 && ahead >= 0;
      return isOnThatSide && (dx === 0 || aside < 0) ? ahead + Math.max(aside, 0) / 4 : Infinity;
    });
    const nearest = Math.min(...distances);
    const next = (all.findIndex((each) => each === from) + dx + dy + all.length) % all.length;
    return all[nearest < Infinity ? distances.indexOf(nearest) : next];
  }

  /** @param {HTMLSelectElement} select @param {number} step */
  static turn(select, step) {
    select.selectedIndex = (select.selectedIndex + step + select.length) % select.length;
    select.dispatchEvent(new Event('input'));
  }

  /**
   * On a card, left and right change a choice or a range. Otherwise the arrows lead from control to control.
   * @param {string} arrow
   */
  steer(arrow) {
    const focused = document.activeElement;
    const dx = Number(arrow === 'ArrowRight') - Number(arrow === 'ArrowLeft');
    const dy = Number(arrow === 'ArrowDown') - Number(arrow === 'ArrowUp');
    const changes = dx !== 0 && this.root.classList.contains('card');
    if (changes && focused instanceof HTMLSelectElement) {
      MenuView.turn(focused, dx);
    } else if (changes && focused instanceof HTMLInputElement && focused.type === 'range') {
      focused.stepUp(dx);
      focused.dispatchEvent(new Event('input'));
    } else if (this.focusable().length > 0) {
      this.neighbourOf(focused, dx, dy).focus();
    }
  }

  press() {
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement) focused.click();
    else if (focused instanceof HTMLSelectElement) MenuView.turn(focused, 1);
  }
}
