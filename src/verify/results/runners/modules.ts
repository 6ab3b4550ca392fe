import Module from "node:module";

/** Lets `around` wrap the loading of each CommonJS file. It must call `load`. */
export function aroundLoad(
  around: (file: string, module: NodeJS.Module, load: () => void) => void,
): void {
  const prototype = Module.prototype as unknown as { load(file: string): void };
  const original = prototype.load;
  prototype.load = function (this: NodeJS.Module, file: string): void {
    around(file, this, () => original.call(this, file));
  };
}
