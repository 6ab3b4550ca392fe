// What Ralph asks of a person: a decision in a blocked run, or a brainstorm before any work.
import { completeProfile } from "../contract/profile.ts";
import type { Question } from "../contract/question.ts";
import { openQuestions, type State } from "../contract/state.ts";
import type { Part, Section } from "./layout.ts";
import {
  bold,
  bullet,
  code,
  codeBlock,
  fewNames,
  paragraphs,
  present,
  quote,
  text,
} from "./markdown.ts";
import { nameOf } from "./tasks.ts";

const MOST_OPTIONS = 20;

export function questionsSection(state: State): Section {
  const questions = openQuestions(state);
  return {
    title: questions.length === 1 ? "A question for you" : "Questions for you",
    priority: "question",
    spaced: true,
    entries: questions.map(ask),
  };
}

export function brainstormParts(state: State): Part[] {
  const { restatement = "", turns = [] } = state.brainstorm ?? {};
  const isBriefReady = state.ending?.awaits === "go";
  const earlier: Section = {
    title: "What you have said",
    priority: "detail",
    folded: isBriefReady,
    entries: turns.map(({ question, answer }) => bullet(turn(question, answer))),
  };
  if (isBriefReady) return [briefSection(state), planSection(state), termsSection(state), earlier];
  return [
    { title: "How Ralph reads the issue", priority: "tasks", entries: [quote(restatement)] },
    earlier,
    questionsSection(state),
  ];
}

function ask({ question, task }: State["unanswered"][number]): string {
  const { decision, rule, source, options, diff } = question;
  const context = present([
    task && `**Blocked task:** ${code(task)}`,
    rule && `**Obstacle:** ${text(rule, 1000)}`,
    source && `**Source:** ${text(source)}`,
  ]);
  const numbered = options
    .slice(0, MOST_OPTIONS)
    .map((option, index) => `${index + 1}. ${text(option, 600)}`);
  return paragraphs(
    context.map(bullet).join("\n"),
    `❓ ${bold(text(decision, 1000) || "How should Ralph go on?")}`,
    diff && codeBlock("diff", diff),
    numbered.join("\n"),
  );
}

function turn(question: Question | undefined, answer: string): string {
  // A bare number means little once its options are no longer shown.
  const chosen = question?.options[Number(answer) - 1] ?? answer;
  const asked = question ? text(question.decision, 600) : "A change to the brief";
  return `${asked} → ${bold(text(chosen, 600))}`;
}

function briefSection({ brief }: State): Section {
  const listed = (label: string, items: string[] = []): string[] =>
    items.map((item) => bullet(`**${label}:** ${text(item, 600)}`));
  return {
    title: "The brief",
    priority: "question",
    entries: [
      ...listed("Intent", present([brief?.intent])),
      ...listed("In scope", brief?.scope),
      ...listed("Assumption", brief?.assumptions),
      ...listed("Edge case", brief?.edge_cases),
      ...listed("Constraint", brief?.constraints),
    ],
  };
}

function planSection({ tasks }: State): Section {
  return {
    title: "Tasks",
    priority: "tasks",
    entries: tasks.map((task) => {
      const criteria = task.success_criteria.map((criterion) => `  ${bullet(text(criterion))}`);
      return [bullet(nameOf(task)), ...criteria].join("\n");
    }),
  };
}

function termsSection({ profile, skills, terms, brainstorm }: State): Section {
  const { priority, audience, lifespan } = completeProfile(profile, terms?.profile);
  const attempts = brainstorm?.attempts ?? terms?.attempts;
  const names = (items: string[]): string => fewNames(items, 20) || "none";
  return {
    title: "Terms",
    priority: "question",
    entries: present([
      `**Profile:** priority \`${priority}\`, audience \`${audience}\`, lifespan \`${lifespan}\``,
      `**Skills:** ${names(skills)}`,
      terms && `**Scope:** may write ${names(terms.write)}`,
      attempts !== undefined && `**Attempt limit:** ${attempts} for each task`,
    ]).map(bullet),
  };
}
