export const MAX_PICTURE_BYTES = 4_000_000;
export const MAX_PICTURE_PIXELS = 50_000_000;
/** An interlaced picture is decoded whole. This admits the largest one of 8 bits a channel. */
export const MAX_DECODED_BYTES = MAX_PICTURE_PIXELS * 4;
/** The longer side of a picture as it is kept. */
export const PICTURE_SIDE = 1600;

export const TOO_MANY_BYTES = `A picture can be at most ${MAX_PICTURE_BYTES / 1e6} MB.`;

/** A portrait is cropped to a small square. */
export type PictureUse = "post" | "portrait";
