const MOST = 1000;

/**
 * Spares GitHub the requests, and a runner the job, of a delivery that this process has just had.
 * Nothing depends on it: every handler is safe to repeat, on any copy of the App.
 */
export class Recent {
  private readonly works = new Map<string, Promise<void>>();

  async once(key: string, work: () => Promise<void>): Promise<void> {
    const working = this.works.get(key) ?? work();
    this.works.set(key, working);
    if (this.works.size > MOST) this.works.delete(this.works.keys().next().value ?? "");
    try {
      await working;
    } catch (error) {
      this.works.delete(key);
      throw error;
    }
  }
}
