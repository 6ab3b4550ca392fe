// A checkout has what `git clone` gives, and no more of it is committed than git would commit.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openCheckout } from "../support/checkout.js";
import { addSubmodule, LFS_RULE, oidOf, pointerTo, startGitHost } from "../support/git-host.js";
import { commit, createRepository, git, scratch } from "../support/machine.js";

const TOKEN = "the-job-token";
const headOf = (folder) => git(folder, "rev-parse", "HEAD");
const local = (files) => createRepository(join(scratch(), "repo"), files);
const loginsAt = (host) => [...new Set(host.requests.map(({ authorization }) => authorization))];

function originAt({ url }) {
  return { url: `${url}/app.git`, address: `${url}/app`, token: async () => TOKEN };
}

describe("submodules and LFS files", () => {
  it("are there, unchanged and read-only, and only their own host gets the token", async () => {
    const other = await startGitHost();
    const own = await startGitHost({ token: TOKEN, storage: other });
    const deep = other.create("deep", { "c.txt": "deep\n" });
    const data = own.create("data", {
      ".gitattributes": LFS_RULE,
      "a.txt": "data\n",
      "b.bin": own.store("inner\n"),
    });
    addSubmodule(data, "deep", `${other.url}/deep`, headOf(deep));
    const app = own.create("app", {
      ".gitattributes": `${LFS_RULE}*.txt eol=crlf\n`,
      "big.bin": own.store("big\n"),
    });
    addSubmodule(app, "test/data", "../data.git", headOf(data));
    const read = "cat big.bin test/data/a.txt test/data/b.bin test/data/deep/c.txt";
    const setup = `git submodule --quiet update --init --recursive; git lfs pull >&2; ${read}`;

    const checkout = await openCheckout(originAt(own), { setup });

    expect(checkout.setupSaid).toBe("big\ndata\ninner\ndeep\n");
    expect(await checkout.run(`${read}; git status --short`)).toBe(checkout.setupSaid);
    expect(await checkout.run("git submodule status --recursive")).toMatch(/^( \w+ .*\n){2}$/);
    await checkout.run("touch big.bin test/data/a.txt; git reset --hard");
    expect(await checkout.modifiedFiles()).toEqual([]);
    expect(await checkout.edits()).toEqual({});

    await checkout.run("for f in big.bin new.bin test/data/deep/c.txt ok.js; do echo x > $f; done");
    expect(await checkout.modifiedFiles()).toEqual(["big.bin", "test/data/deep/c.txt"]);
    const edited = Object.keys(await checkout.edits());
    expect(edited).toEqual(["big.bin", "new.bin", "ok.js", "test/data"]);
    const all = [...edited, "test/data/new.txt", ".gitmodules", ".lfsconfig"];
    expect(all.filter((path) => !checkout.visible.unpushable(path))).toEqual(["ok.js"]);

    expect(checkout.visible.missing).toEqual([]);
    expect(loginsAt(other)).toEqual([undefined]);
    const secrets = `-e ${TOKEN} -e ${loginsAt(own)[0].split(" ")[1]}`;
    expect(await checkout.run(`grep -rl ${secrets} .. || true`)).toBe("");
  });

  it("are followed to another host without the token", async () => {
    const [own, other] = [await startGitHost({ token: TOKEN }), await startGitHost()];
    const data = other.create("data", { "a.txt": "data\n" });
    own.moved.set("old", `${other.url}/data`);
    const app = own.create("app", {
      ".gitattributes": LFS_RULE,
      ".lfsconfig": `[lfs]\nurl = ${other.url}/lfs\nfetchexclude = videos\n`,
      "big.bin": other.store("big\n"),
      "docs/videos/a.bin": pointerTo("not wanted"),
    });
    addSubmodule(app, "data", "../old", headOf(data));

    const checkout = await openCheckout(originAt(own), { setup: "cat big.bin data/a.txt" });

    expect(checkout.setupSaid).toBe("big\ndata\n");
    expect(checkout.visible.missing).toEqual([]);
    expect(loginsAt(other)).toEqual([undefined]);
  });

  it("are named with the remedy when they cannot be had, and never read from this machine", async () => {
    const own = await startGitHost({ token: TOKEN });
    const nearby = local({ "secret.txt": "" });
    own.lfs.set(oidOf("right"), "wrong");
    const app = own.create("app", {
      ".gitattributes": LFS_RULE,
      "lost.bin": pointerTo("lost"),
      "damaged.bin": pointerTo("right"),
      "huge.bin": pointerTo("huge").replace("size 4", `size ${2 ** 32}`),
    });
    const urls = { gone: "../gone", path: nearby, url: `file://${nearby}` };
    for (const [path, url] of Object.entries(urls)) addSubmodule(app, path, url, headOf(nearby));

    const checkout = await openCheckout(originAt(own));

    expect(checkout.visible.missing).toEqual([
      expect.stringMatching(/lack gone\. .* cannot fetch .*\/gone\. Check its address/),
      expect.stringMatching(/lack path\. .* no web address/),
      expect.stringMatching(/lack url\. .* no web address/),
      expect.stringMatching(/lack damaged\.bin\. .* differs from its pointer/),
      expect.stringMatching(/lack huge\.bin\. .*lfs\.fetchexclude/),
      expect.stringMatching(/lack lost\.bin\. .* does not exist.*git lfs push/),
    ]);
    const seen = await checkout.run("find gone path url; cat lost.bin; git status --short");
    expect(seen).toBe(`gone\npath\nurl\n${pointerTo("lost")}`);
    expect(await checkout.edits()).toEqual({});
  });

  it("stay hidden, with all their objects, if they hold a hidden path", async () => {
    const own = await startGitHost();
    const exam = own.create("exam", { "answers/a.txt": "42\n" });
    const app = own.create("app", { ".gitattributes": LFS_RULE, "key.bin": own.store("43\n") });
    addSubmodule(app, "exam", "../exam", headOf(exam));
    const hidden = ["exam/answers", "key.bin"];

    const checkout = await openCheckout(originAt(own), { hidden });

    const seen = await checkout.run("ls; git cat-file --batch-all-objects --batch");
    expect(seen).not.toMatch(/^(42|43|exam|key\.bin)$/m);
    const tree = checkout.whole;
    expect(await checkout.run("cat exam/answers/a.txt key.bin", { tree })).toBe("42\n43\n");

    own.lfs.clear();
    await expect(openCheckout(originAt(own), { hidden })).rejects.toThrow("lack key.bin");
  });
});

describe("tags and the address", () => {
  function tagged(folder) {
    git(folder, "tag", "--annotate", "--message", "One", "v1.0");
    git(folder, "checkout", "--quiet", "-b", "later");
    const later = commit(folder, { "fix.js": "the answer" });
    git(folder, "tag", "--annotate", "--message", "Two", "v2.0");
    git(folder, "checkout", "--quiet", "main");
    commit(folder, { "b.js": "" });
    git(folder, "tag", "light");
    return later;
  }

  it("are as in a clone, at no further request", async () => {
    const own = await startGitHost();
    const app = own.create("app", { "a.js": "" });
    await openCheckout(originAt(own));
    const untagged = own.requests.splice(0).length;
    tagged(app);
    const address = own.url.replace("//", "//me:secret@");
    const setup = "git describe --tags; git describe --abbrev=0; git config remote.origin.url";

    const checkout = await openCheckout({ ...originAt(own), address }, { setup });

    expect(checkout.setupSaid).toBe(`light\nv1.0\n${own.url}\n`);
    expect(own.requests).toHaveLength(untagged);
  });

  it("leave out a tag of another branch that Ralph has fetched", async () => {
    const app = local({ "a.js": "" });
    const later = tagged(app);

    const checkout = await openCheckout({ url: app }, { alsoFetch: ["refs/heads/later"] });

    expect(await checkout.clone.repo.git(["tag"])).toContain("v2.0");
    expect(await checkout.run("git tag; git fsck --no-dangling")).toBe("light\nv1.0\n");
    expect(await checkout.run("git cat-file --batch-all-objects --batch")).not.toContain(later);
  });

  it("leave out every tag when a path is hidden", async () => {
    const app = local({ "a.js": "" });
    tagged(app);

    const checkout = await openCheckout({ url: app }, { hidden: ["a.js"] });

    expect(await checkout.run("git tag; git log --format=%s")).toBe("The work so far\n");
  });
});

describe("line ends", () => {
  it("are converted on the way out and back, by git's rules", async () => {
    const app = local({
      "old.txt": "a\r\n",
      "old.md": "a\r\n",
      "run.bat": "a\n",
      "id.c": "$Id$\n",
    });
    const rules = "* text=auto\n*.bat text eol=crlf\n*.txt text eol=lf\n*.c ident\n";
    git(app, "update-index", "--assume-unchanged", "old.txt");
    commit(app, { ".gitattributes": `${rules}*.rc working-tree-encoding=UTF-16\n` });
    expect(git(app, "ls-files", "--eol", "old.txt")).toMatch(/^i\/crlf/);

    const checkout = await openCheckout({ url: app }, { setup: "cat run.bat old.txt id.c" });

    expect(checkout.setupSaid).toMatch(/^a\r\na\r\n\$Id: \w+ \$\n$/);
    await checkout.run("touch old.txt old.md id.c; printf 'a\\n' > run.bat");
    expect(await checkout.modifiedFiles()).toEqual([]);
    expect(await checkout.edits()).toEqual({});

    await checkout.run(
      "for f in run.bat new.bat old.md no-mark.rc; do printf 'b\\r\\n' >> $f; done",
    );
    expect(await checkout.modifiedFiles()).toEqual(["old.md", "run.bat"]);
    expect(await checkout.edits()).toEqual({
      "new.bat": "b\n",
      "no-mark.rc": "b\r\n",
      "old.md": "a\r\nb\r\n",
      "run.bat": "a\nb\n",
    });
  });

  it("never make the controller run a program that the checkout names", async () => {
    const app = local({ ".gitattributes": "* text filter=mark diff=mark\n", "a.js": "a\n" });
    addSubmodule(app, "empty", "/nowhere", headOf(app));
    const checkout = await openCheckout({ url: app });
    const marks = scratch();

    await checkout.run(`git init --quiet empty
      for repository in . empty; do
        for key in filter.mark.clean filter.mark.smudge diff.mark.textconv core.fsmonitor; do
          git -C $repository config $key "touch ${marks}/$key; cat"
        done
      done
      printf 'b\\r\\n' > a.js`);

    expect(await checkout.modifiedFiles()).toEqual(["a.js"]);
    expect(await checkout.edits()).toEqual({ "a.js": "b\n" });
    expect(await checkout.run(`ls ${marks}`)).toBe("");
  });
});

describe.each(["blob:none", "tree:0"])("a clone with --filter=%s", (filter) => {
  it("gives the history that it has, and downloads only what a checkout lacks", async () => {
    const app = local({ "src/a.js": "first\n" });
    git(app, "config", "uploadpack.allowFilter", "true");
    git(app, "tag", "v1");
    git(app, "branch", "old", commit(app, { "src/a.js": "second\n" }));
    commit(app, { "src/a.js": "third\n" });
    const url = join(scratch(), ".git");
    git(app, "clone", "--quiet", `--filter=${filter}`, `file://${app}`, join(url, ".."));
    const origin = { url, gitDirs: [url] };
    const old = { ref: "refs/remotes/origin/old", setup: "cat src/a.js" };

    git(url, "remote", "set-url", "origin", join(app, "gone"));
    const setup = "cat src/a.js; git describe --tags --abbrev=0; git status --short";
    expect((await openCheckout(origin, { setup })).setupSaid).toBe("third\nv1\n");
    await expect(openCheckout(origin, old)).rejects.toThrow("This partial clone lacks files");

    git(url, "remote", "set-url", "origin", `file://${app}`);
    expect((await openCheckout(origin, old)).setupSaid).toBe("second\n");
  });
});
