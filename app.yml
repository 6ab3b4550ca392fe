# The manifest from which `ralph serve` registers a Ralph App. It adds the addresses.
name: Ralph
description: Label an issue, get a pull request that carries its own proof.
public: false

default_events:
  - issues # the label
  - issue_comment # commands
  - pull_request # the label, and pushes that make an acceptance stale
  - pull_request_review # requests for changes
  - check_run # the Retry button, and red CI
  - workflow_run # jobs that end before their work does, and red CI
  - status # red CI
  - push # a base that moves into conflict

# Never `workflows`: nothing that Ralph pushes may change what runs with your secrets.
default_permissions:
  metadata: read # who has write access
  contents: write # the branch and the state of a run
  issues: write # comments and reactions
  pull_requests: write # the pull request
  checks: write # the check run
  statuses: read # CI that reports as a commit status
  actions: write # dispatching the workflow
