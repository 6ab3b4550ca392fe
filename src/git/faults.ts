// Sorts what git says when a fetch or a push fails. A server has more ways to stumble than anyone
// can list, so only the permanent reasons are listed, and the rest is retried.

/** An App's token may push a workflow file only as some branch has it already. */
export const WORKFLOW_REFUSAL = /refusing to allow .* to create or update workflow/;

// The first that matches counts: GitHub ends several refusals with "hook declined", or with 403.
const PERMANENT: [said: RegExp, remedy: string][] = [
  [
    WORKFLOW_REFUSAL,
    "The token may not change files in .github/workflows. Push that change yourself, then retry.",
  ],
  [
    /Push cannot contain secrets|GH009:/,
    "GitHub's push protection found a secret. Allow it at the link that GitHub gives, or retry with guidance to leave it out.",
  ],
  [
    /GH013:|push declined due to repository rule violations/,
    "A ruleset forbids this push. Under Settings > Rules, exclude Ralph's branch from it, then retry.",
  ],
  [
    /GH00[36]:|protected branch hook declined/,
    "The branch is protected. Under Settings > Branches, leave it out of the rule, then retry.",
  ],
  [
    /GH001:|pack exceeds maximum allowed size|(error:|HTTP) 413/,
    "The push is too large. If a build made the large files, list them in .gitignore, then retry.",
  ],
  [
    /GH007:/,
    "A commit would publish a private email address. Allow that in the email settings of the token's owner, or use another token.",
  ],
  [/GH008:/, 'A commit names a Git LFS file that GitHub lacks. Upload it with "git lfs push".'],
  [/hook declined\)/, "A hook of the repository refused the push. Do what it asks, then retry."],
  [
    /exists; cannot create|\((directory file|refname) conflict\)/,
    "Git cannot hold a branch and a folder of branches under one name. Rename the branch that is in the way, then retry.",
  ],
  [
    /branch is currently checked out/,
    "The run's branch is checked out. Switch to another branch, then retry.",
  ],
  [/shallow update not allowed/, 'The history is incomplete. Run "git fetch --unshallow".'],
  [
    /deny updating a hidden ref/,
    "The repository hides this ref. Take it out of receive.hideRefs and transfer.hideRefs.",
  ],
  [
    /insufficient permission for adding|unable to create temporary object directory|Unable to create '.*': (Permission denied|Read-only)/,
    "Git cannot write to the repository's folder. Check its permissions, and that its disk has room.",
  ],
  [/repository was archived/, "It is archived. Unarchive it under Settings, then retry."],
  [
    /has an IP allow list enabled/,
    "Use a runner whose address is on the organization's IP allow list.",
  ],
  [/SAML (SSO|enforcement)/, "Authorise the token for the organization's single sign-on."],
  [
    /(tunnel failed, response|HTTP code) 40[37]|error: 407/,
    "The proxy refused. Check the login in HTTPS_PROXY, or list the host in NO_PROXY.",
  ],
  [
    /SSL certificate (problem|OpenSSL verify)|server (certificate )?verification failed/,
    "Git does not trust the server's certificate. Name its authority's file in GIT_SSL_CAINFO.",
  ],
  [
    /error: 401|Authentication failed|could not read Username/,
    "The token has expired or is wrong. What was pushed is safe.",
  ],
  [/error: 403/, 'Give the job the permission "contents: write".'],
  [
    /error: 404|repository '.*' not found|Repository not found/,
    'It is gone, or the token cannot see it. Give the job the permission "contents: write".',
  ],
  [/error: 30\d/, "It has moved. Use its new address."],
  [/does not appear to be a git repository/, "Check that the repository is still there."],
  [/transport '.*' not allowed/, "Git's config forbids this kind of address. See protocol.allow."],
];

/** Undefined for a fault that may pass, and for one that Ralph does not know. */
export function remedyForGit(said: string): string | undefined {
  return PERMANENT.find(([pattern]) => pattern.test(said))?.[1];
}

/** Permanent for a commit that was asked for by its id. A ref may only have moved meanwhile. */
export function lacksCommit(said: string): boolean {
  return /not our ref|does not allow request for unadvertised object/.test(said);
}
