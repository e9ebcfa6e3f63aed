import type { ComponentProps, ReactNode } from "react";

interface Captioned {
  label: ReactNode;
  hint?: ReactNode;
}

export function Caption({ label, hint }: Captioned) {
  return (
    <>
      <span className="block font-semibold">{label}</span>
      {hint && <span className="block text-sm text-soft">{hint}</span>}
    </>
  );
}

/** A caption over one control, such as an `<input className="control">`. */
export function Labelled({ children, ...caption }: Captioned & { children: ReactNode }) {
  return (
    <label className="block">
      <Caption {...caption} />
      <span className="mt-1.5 block">{children}</span>
    </label>
  );
}

export function TextField({ label, hint, ...input }: Captioned & ComponentProps<"input">) {
  return (
    <Labelled label={label} hint={hint}>
      <input className="control" autoComplete="off" {...input} />
    </Labelled>
  );
}

export function SelectField({ label, hint, ...select }: Captioned & ComponentProps<"select">) {
  return (
    <Labelled label={label} hint={hint}>
      <select className="control" {...select} />
    </Labelled>
  );
}

export function CheckField({ label, hint, ...input }: Captioned & ComponentProps<"input">) {
  return (
    <label className="flex items-start gap-3 py-1.5">
      <input type="checkbox" className="mt-0.5 size-5 shrink-0" {...input} />
      <span className="min-w-0">
        {label}
        {hint && <span className="block text-sm text-soft">{hint}</span>}
      </span>
    </label>
  );
}

/** A caption over several controls. */
export function Group({ children, ...caption }: Captioned & { children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5">
        <Caption {...caption} />
      </legend>
      {children}
    </fieldset>
  );
}

/** A radio button or checkbox drawn as a tile, big enough for a thumb. */
export function Tile({ children, className = "", ...input }: ComponentProps<"input">) {
  return (
    <label
      className={`relative flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-lg border border-edge px-3 py-1.5 leading-snug has-checked:border-flame has-checked:bg-amber/15 has-checked:shadow-[inset_0_0_0_1px_var(--color-flame)] has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-flame has-disabled:opacity-50 ${className}`}
    >
      <input
        type="radio"
        className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
        {...input}
      />
      {children}
    </label>
  );
}
