const MOST = 1000;

/**
 * Skips a delivery that this process has just handled, which saves API requests and a job. Nothing
 * depends on it: every handler is safe to repeat, on any copy of the App.
 */
export class Recent {
  private readonly deliveries = new Map<string, Promise<void>>();

  async once(key: string, work: () => Promise<void>): Promise<void> {
    const working = this.deliveries.get(key) ?? work();
    this.deliveries.set(key, working);
    if (this.deliveries.size > MOST) {
      this.deliveries.delete(this.deliveries.keys().next().value ?? "");
    }
    try {
      await working;
    } catch (error) {
      this.deliveries.delete(key);
      throw error;
    }
  }
}
