/** A condition, from its name, on two lines: "Succeed" over "Stay". Leaving is in the alarm colour. */
export function Meaning({ name }: { name: string }) {
  const [result, fate] = name.split("/");
  return (
    <span className="meaning text-center">
      {result} <b className={`block ${fate === "Stay" ? "text-good" : "text-alarm"}`}>{fate}</b>
    </span>
  );
}
