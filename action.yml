name: Ralph
description: Label an issue, get a pull request that carries its own proof.
branding:
  icon: check-circle
  color: green

inputs:
  command:
    description: '"prove" reports what the tests of the pull request show, with no model and a read-only token. Leave it out for labels and comments.'
  github-token:
    description: The token for the API and for pushes.
    default: ${{ github.token }}
  api-key:
    description: The model provider's key. A cloud's sign-in, a local model and the agent "command" need none.
  auth-token:
    description: Sent to the model provider as a bearer token, in place of "api-key".
  headers:
    description: 'Lines of "Name: value", sent to the model provider with every request.'
  provider:
    description: anthropic, openai, bedrock, vertex or foundry. By default, the maker of the agent's model.
  agent:
    description: claude, codex, pi or command.
    default: claude
  model:
    description: The model to use, in place of the agent's default.
  base-url:
    description: The model provider's endpoint, in place of the usual one.
  agent-command:
    description: The shell command to run, for the agent "command".
  sandbox:
    description: bubblewrap or none.
    default: bubblewrap
  app-url:
    description: The address of a Ralph App to get tokens from. The job then needs "id-token" set to write.
  timeout-minutes:
    description: The job's own time limit. Shortly before it, the run moves to a new job.
    default: "360"

outputs:
  outcome:
    description: accepted, no-change, partial, failed, blocked, paused, error, reproduced, not-reproduced or ignored. For prove, also proven, unproven or broken.
  branch:
    description: The run's branch, once it exists.
  pull-request:
    description: The number of the pull request, once it exists.
  evidence:
    description: The path of a JSON file that binds the branch's head to its outcome and evidence digests, for a later step to sign. Empty if the job ran no loop, or the run has no commit.

runs:
  using: node24
  main: dist/action.js
