import type { Result } from "@/lib/result";
import { awardUnasked, judgeClaims, withdrawAward } from "./awards";
import { claimAward, objectToClaim } from "./claims";
import type { Command } from "./command";
import { housekeeping } from "./housekeeping";
import { createInvitationLink, inviteByMail, revokeInvitation } from "./invite";
import { makeMove } from "./make-move";
import { closeBook, pass } from "./pass";
import { closeScene, openScene } from "./scenes";
import { takeBack } from "./take-back";
import { writePost, writeTalk } from "./write-post";

/** Every command that a page may send, by name. Each checks its own input and caller. */
export const commands = {
  ...housekeeping,
  awardUnasked,
  claimAward,
  closeBook,
  closeScene,
  createInvitationLink,
  inviteByMail,
  judgeClaims,
  makeMove,
  objectToClaim,
  openScene,
  pass,
  revokeInvitation,
  takeBack,
  withdrawAward,
  writePost,
  writeTalk,
};

export type CommandName = keyof typeof commands;
export type InputOf<Name extends CommandName> = Omit<Parameters<(typeof commands)[Name]>[2], "key">;
export type ValueOf<Name extends CommandName> =
  Awaited<ReturnType<(typeof commands)[Name]>> extends Result<infer Value> ? Value : never;

export function findCommand(name: string): Command<object, unknown> | undefined {
  if (!Object.hasOwn(commands, name)) return undefined;
  return commands[name as CommandName] as Command<object, unknown>;
}
