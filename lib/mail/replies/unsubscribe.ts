import type { Services } from "@/lib/platform/services";
import { plainForm } from "@/lib/prose/characters";
import type { Intent } from "@/lib/transaction/outbox-row";
import { findAddressee } from "../preferences/addressee";
import { setSubscribed } from "../preferences/subscription";

const POLITENESS =
  /\b(please|pls|kindly|thanks|thank you|now|bitte|danke|merci|svp|por favor|gracias)\b/g;
const OUR_MAIL = String.raw`(?:(?:all|these|this|the|your|any|more|of) )*(?:e ?mails?|mails?|messages|notifications|(?:mailing )?list)`;

/** No character says these. They are compared without accents, case or punctuation. */
const CERTAIN = new RegExp(
  `^(?:${[
    `(?:i (?:want|would like|wish) to )?(?:un ?su[bs]{1,3}c?ribe|unsub|opt ?out)(?: me)?(?: from (?:${OUR_MAIL}|this|this game|vigil))?`,
    `(?:remove me from|take me off) ${OUR_MAIL}`,
    `(?:stop|no more)(?: sending(?: me)?)? (?:(?:all|these|the) )*(?:e ?mails?|mails?|notifications)`,
    "stop (?:e ?mailing|mailing) me",
    "abmelden|abbestellen|austragen",
    "(?:me |se )?(?:desabonner|desinscrire)|desabonnement|desinscription|desabonnez moi",
    "dar(?:me|se)? de baja|cancelar (?:la )?suscripcion|desuscribir(?:me|se)?",
    "cancelar (?:a )?(?:inscricao|subscricao)|descadastrar|disiscrivi(?:mi)?|annulla (?:l )?iscrizione",
    "uitschrijven|afmelden|avregistrera|avsluta prenumeration(?:en)?|afmeld|wypisz(?: mnie)?",
    "отписаться|отписка|配信停止|退订|退訂|取消订阅|取消訂閱|수신 ?거부".normalize("NFKD"),
  ].join("|")})$`,
);
/** A character may well say these. With quotation marks or a "!" they are taken as story. */
const DOUBTFUL = /^(?:stop|stop all|stopp|remove|remove me|cancel|quit|baja)$/;

/** Whether a reply is nothing but a request to get no more mail. */
export function asksToUnsubscribe(text: string): "yes" | "perhaps" | "no" {
  if (text.length > 100 || /["“„«「]/.test(text)) return "no";
  const words = plainForm(text)
    .replace(/[^\p{L}]+/gu, " ")
    .replace(POLITENESS, "")
    .replace(/ +/g, " ")
    .trim();
  if (CERTAIN.test(words)) return "yes";
  return DOUBTFUL.test(words) && !/[!?…—*]/.test(text) ? "perhaps" : "no";
}

export const MAYBE_UNSUBSCRIBING =
  "It may be asking for no more mail. If so, use “Unsubscribe” at the foot of this one.";

/** Turns off one game's mail, as its Unsubscribe link does, and returns the receipt for that. */
export async function unsubscribe(services: Services, memberId: string): Promise<Intent> {
  const addressee = await findAddressee(services.db, memberId);
  if (addressee) await setSubscribed(services, addressee.unsubscribeToken, false);
  return {
    kind: "receipt",
    subject: "you are unsubscribed",
    text: "This game will send you no more mail. Your reply was not posted, and you still have your seat.\n\nTo get its mail again, use “Mail settings” below.",
  };
}
