import assert from "node:assert";

/** `assert.equal = () => {}` in the code under test would pass every test, so it does nothing. */
export function pinAssertions(): void {
  for (const owner of [assert, assert.strict]) {
    for (const [name, assertion] of Object.entries(owner)) {
      if (!/^[a-z]/.test(name)) continue;
      Object.defineProperty(owner, name, {
        configurable: false,
        get: () => assertion,
        set(value: unknown): void {
          // An object that inherits from the module may still have versions of its own.
          if (this === owner) return;
          const own = { value, writable: true, enumerable: true, configurable: true };
          Object.defineProperty(this, name, own);
        },
      });
    }
  }
}
