// A repository of shell scripts, whose suite takes milliseconds.
export const SUM = {
  "add.sh": "exit 1\n",
  "zero.sh": "echo 0\n",
  "check.sh": 'for file in test/*.sh; do sh "$file" || exit 1; done\n',
  "test/zero.sh": '[ "$(sh zero.sh)" = 0 ]\n',
};

export const CHECKS = {
  setup: "true",
  checks: { test: { run: "sh check.sh", protect: ["check.sh"] } },
  budget: { "proof-time": "0s" },
};

export const ADD = { "add.sh": "echo $(($1 + $2))\n" };
export const ADD_TEST = { "test/add.sh": '[ "$(sh add.sh 1 2)" = 3 ]\n' };
