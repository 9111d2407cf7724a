/** Gives the module its texts and numbers in the player's language. */
class Translator {
  /** @param {Texts} texts */
  constructor(texts) {
    this.texts = texts;
    this.language = 'en';
    this.numbers = new Intl.NumberFormat('en');
  }

  /**
   * An empty code stands for the first of the browser's languages that we have.
   * @param {string} code
   */
  setLanguage(code) {
    const wanted = [code, ...navigator.languages.map((each) => each.split('-')[0])];
    this.language = wanted.find((each) => Object.keys(this.texts).includes(each)) || 'en';
    this.numbers = new Intl.NumberFormat(this.language);
    document.documentElement.lang = this.language;
  }

  /** @param {string} context @param {string} text @param {number} count */
  translate(context, text, count) {
    const forms = this.texts[this.language][context][text];
    return count < 0 ? forms[0] : forms[count === 1 ? 0 : 1].replace('%Ln', this.numbers.format(count));
  }
}
