import { handOver, nameDeputy, takeOver } from "./hand-over";
import { extendTurn, nudge, setPace, takeDefault } from "./pace";
import { comeBack, goAway } from "./presence";
import { renameSelf, retitleGame } from "./rename";
import { offerSeat, removeMember, retireSeat, stopWaiting } from "./seats";

/** The commands about a table's pace and people, for the registry. */
export const housekeeping = {
  comeBack,
  extendTurn,
  goAway,
  handOver,
  nameDeputy,
  nudge,
  offerSeat,
  removeMember,
  renameSelf,
  retireSeat,
  retitleGame,
  setPace,
  stopWaiting,
  takeDefault,
  takeOver,
};
