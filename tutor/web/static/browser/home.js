/** The app's home folder, kept in the browser's storage and shared by every tab. */

/** @typedef {{entries: Record<string, {timestamp: Date}>}} Listing */

/** Milliseconds to pause before each new try. iOS drops the connection of a tab that is in the background. */
const PAUSES = [0, 300];
/** Milliseconds to wait for another tab's turn to end. It never will, if the browser has frozen that tab. */
const PATIENCE = 8000;

/** @param {Listing} listing */
const stampOf = ({ entries }) => Object.entries(entries).map(([path, { timestamp }]) => `${path} ${Number(timestamp)}`).sort().join();

export class Home {
  static FOLDER = "/tabletop-tutor";

  /** @param {any} files Emscripten's file system. */
  constructor(files) {
    this.storage = files.filesystems.IDBFS;
    /** Whether the browser's storage has all that this tab has done. */
    this.isKept = true;
    /** Whether another tab's files have replaced work of this one's. The app does that work again, and clears this. */
    this.wasReplaced = false;
    this.isLockStuck = false;
    /** The stamps of this tab's files and of the stored ones, when they last matched. */
    this.agreed = { here: "", stored: "" };
    files.mkdirTree(Home.FOLDER);
  }

  /**
   * Emscripten's own `syncfs` copies in the direction that it is told, even over newer files, so its steps are used.
   * @param {"getLocalSet" | "getRemoteSet" | "reconcile"} step
   * @param {object[]} values
   * @returns {Promise<Listing>}
   */
  run(step, ...values) {
    return new Promise((done, fail) => {
      this.storage[step](...values, (/** @type {unknown} */ error, /** @type {Listing} */ found) => (error ? fail(error) : done(found)));
    });
  }

  /** Copies from the side that has changed. If both have, what is stored wins, and files that only this tab has are kept. */
  async match() {
    const mount = { mountpoint: Home.FOLDER };
    const [here, stored] = [await this.run("getLocalSet", mount), await this.run("getRemoteSet", mount)];
    const now = { here: stampOf(here), stored: stampOf(stored) };
    const [isNewHere, isNewThere] = [now.here !== this.agreed.here, now.stored !== this.agreed.stored];
    if (isNewHere && isNewThere && now.here !== now.stored) {
      const shared = Object.entries(here.entries).filter(([path]) => path in stored.entries);
      this.wasReplaced = true;
      await this.run("reconcile", stored, { ...here, entries: Object.fromEntries(shared) });
      this.agreed = { here: now.stored, stored: now.stored };
    } else if (isNewHere) {
      await this.run("reconcile", here, stored);
      this.agreed = { here: now.here, stored: now.here };
    } else if (isNewThere) {
      // Even half of a reading is no work of this tab's.
      await this.run("reconcile", stored, here).finally(async () => (this.agreed.here = stampOf(await this.run("getLocalSet", mount))));
      this.agreed.stored = now.stored;
    }
  }

  /**
   * Once it has failed, it is tried again with each message, and nobody waits for it.
   * @returns {Promise<boolean>}
   */
  async sync(pauses = this.isKept ? PAUSES : []) {
    try {
      await this.match();
      return true;
    } catch {
      // The next try opens a new connection.
      this.storage.quit();
      if (!pauses.length) return false;
      await new Promise((done) => setTimeout(done, pauses[0]));
      return this.sync(pauses.slice(1));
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
    /** @param {Lock | null} [lock] */
    const whole = async (lock) => {
      hasBegun = true;
      this.isLockStuck = !lock;
      this.isKept = await this.sync();
      const result = work();
      this.isKept = await this.sync();
      return result;
    };
    const how = this.isLockStuck ? { ifAvailable: true } : { signal: AbortSignal.timeout(PATIENCE) };
    // There are no locks on a page that is not secure, nor where storage is refused.
    const locked = navigator.locks?.request(Home.FOLDER, how, whole).catch((error) => (hasBegun ? Promise.reject(error) : whole()));
    return locked ?? whole();
  }
}
