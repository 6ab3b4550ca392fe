import { EventEmitter } from "node:events";

/**
 * Shows `inspect` each event of the process just before it is emitted, until it returns true.
 * Listening to a runner's own emitter needs no flag and leaves the user's reporter in place.
 */
export function findEmitter(
  inspect: (emitter: EventEmitter, event: string | symbol, data: unknown) => boolean,
): void {
  const original = EventEmitter.prototype.emit;
  let found = false;

  function emit(this: EventEmitter, event: string | symbol, ...args: unknown[]): boolean {
    if (!found && inspect(this, event, args[0])) {
      found = true;
      if (EventEmitter.prototype.emit === emit) EventEmitter.prototype.emit = original;
    }
    return original.call(this, event, ...args);
  }

  EventEmitter.prototype.emit = emit;
}
