"use client";

import dynamic from "next/dynamic";

/*
 * Every table loads all the client components that the registry reaches. Server components import
 * the Removal Challenge's from here, so that only a page that shows one loads them.
 */

export const Board = dynamic(() => import("./leaves").then((it) => it.Board));
export const Deck = dynamic(() => import("./leaves").then((it) => it.Deck));
export const FateForm = dynamic(() => import("./leaves").then((it) => it.FateForm));
export const GiveForm = dynamic(() => import("./leaves").then((it) => it.GiveForm));
export const LayForm = dynamic(() => import("./leaves").then((it) => it.LayForm));
export const MeaningForm = dynamic(() => import("./leaves").then((it) => it.MeaningForm));
export const Odds = dynamic(() => import("./leaves").then((it) => it.Odds));
export const OwnFate = dynamic(() => import("./leaves").then((it) => it.OwnFate));
export const SpendForm = dynamic(() => import("./leaves").then((it) => it.SpendForm));
export const TradeForm = dynamic(() => import("./leaves").then((it) => it.TradeForm));
