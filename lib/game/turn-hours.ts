import { z } from "zod";

export const turnHours = z
  .int()
  .min(1, "must be at least 1")
  .max(24 * 30, "can be at most 30 days")
  .nullable();
