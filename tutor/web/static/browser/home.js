/** The app's home folder, kept in the browser's storage and shared by every tab. */

export class Home {
  static FOLDER = "/tabletop-tutor";

  /** @param {any} files Emscripten's file system. */
  constructor(files) {
    this.files = files;
    this.isLost = false;
    this.onLost = () => {};
    files.mkdirTree(Home.FOLDER);
    files.mount(files.filesystems.IDBFS, {}, Home.FOLDER);
  }

  /** @param {() => void} tell Is called once, if the browser has refused to store or comes to. */
  whenLost(tell) {
    this.onLost = tell;
    if (this.isLost) tell();
  }

  /** @param {boolean} isReading */
  async sync(isReading) {
    if (this.isLost) return;
    try {
      await new Promise((done, fail) => this.files.syncfs(isReading, (/** @type {unknown} */ error) => (error ? fail(error) : done(0))));
    } catch {
      // Reading again would put back older progress over what could not be written.
      this.isLost = true;
      this.onLost();
    }
  }

  /**
   * One tab at a time takes in what the others have saved, works, and saves.
   * @template T
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  async use(work) {
    let hasBegun = false;
    const whole = async () => {
      hasBegun = true;
      await this.sync(true);
      const result = work();
      await this.sync(false);
      return result;
    };
    // There are no locks on a page that is not secure, nor where storage is refused.
    const locked = navigator.locks?.request(Home.FOLDER, whole).catch((error) => (hasBegun ? Promise.reject(error) : whole()));
    return locked ?? whole();
  }
}
