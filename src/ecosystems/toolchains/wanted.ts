/** A version of a toolchain that the repository asks for. */
export interface Wanted {
  tool: "node" | "python" | "go" | "rust" | "java" | "ruby" | "php" | "dotnet";
  /** As the repository writes them: `22`, `lts/*`, `>=3.10`, `stable`. Any one will do. */
  versions: string[];
  /** The file that asks for it. */
  from: string;
}
