// Where a repository comes from, and which addresses its token may go to.

/** A URL with its token, or the path of a local repository. */
export interface Origin {
  url: string;
  /** Called before each fetch or push, since a token may expire during a run. */
  token?: () => Promise<string>;
  /** What checkouts show as `remote.origin.url`. Relative submodules and LFS start from it. */
  address?: string;
  /** The git directories of the user's clone. What they hold is not downloaded. */
  gitDirs?: string[];
}
