import { Folder } from "../../src/ecosystems/folder.ts";

/** The root of a repository that holds these files, with no git behind it. */
export function folderOf(files) {
  const isUnder = (file, path) => path === "." || file === path || file.startsWith(`${path}/`);
  return new Folder({
    paths: Object.keys(files),
    read: async (path) => files[path],
    mentions: async (pattern, paths) =>
      Object.entries(files).some(
        ([file, text]) =>
          paths.some((path) => isUnder(file, path)) && new RegExp(pattern, "m").test(text),
      ),
  });
}
